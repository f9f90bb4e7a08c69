// Dynamic programming over the groups of a plan. Choices that leave the same subproblem are merged, as in Knuth's
// DLX6. Unlike his, the order is fixed, so a state is a few words and only two layers are needed at a time.
import type { StepBudget } from '../../core/step-budget.js';
import type { Task } from '../../core/task.js';
import type { Component, Model } from '../problem/model.js';
import { Layer } from './layer.js';
import { orderOptions } from './order.js';
import { type Check, planOf, type Step, type Use } from './plan.js';

/** What is known about a set of partial solutions: their number, a random one, or the cheapest. */
export interface Summary<Value> {
  /** For the set that holds only the empty choice. */
  start: Value;
  /** For the same set, with an option added to each member. */
  extend(value: Value, option: number): Value;
  /** For the union of two sets with no member in common. */
  merge(a: Value, b: Value): Value;
}

/** A list of options that shares its tail with other lists. */
export type Chain = { option: number; rest: Chain } | undefined;

export function optionsIn(chain: Chain): number[] {
  const options: number[] = [];
  for (let link = chain; link; link = link.rest) options.push(link.option);
  return options;
}

export const MAX_TABLE_BYTES = 256 << 20;
/** A count and its slots. It also grows by about a bit a step. A value with a chain takes about twice as much. */
const BYTES_PER_COUNT = 100;

/** A layer whose states from `next` on have yet to go through step number `depth`. */
interface Pending<Value> {
  layer: Layer<Value>;
  depth: number;
  next: number;
}

/**
 * The summary of all the solutions of a component, or undefined if it has none. A layer that would pass the cap on
 * memory is taken to the end in several parts. That merges less, so it is slower, but the result is the same.
 */
export function* summarize<Value>(
  model: Model,
  component: Component,
  summary: Summary<Value>,
  stepBudget: StepBudget,
  maxBytes = MAX_TABLE_BYTES,
): Task<Value | undefined> {
  if (component.options.length === 0) return model.min[component.items[0]] > 0 ? undefined : summary.start;
  const { steps, words } = yield* planOf(
    model,
    yield* orderOptions(model, component, stepBudget),
    stepBudget,
  );
  const state = new Int32Array(words);
  const first = new Layer<Value>(words, 1);
  first.add(state, summary.start, summary.merge);
  const stack: Pending<Value>[] = [{ layer: first, depth: 0, next: 0 }];
  const valueBytes = (typeof summary.start === 'object' ? 2 : 1) * BYTES_PER_COUNT;
  let room = maxBytes / (valueBytes + 16 * words + steps.length / 8);
  let total: Value | undefined;
  for (let pending = stack.at(-1); pending; pending = stack.at(-1)) {
    const { layer, depth } = pending;
    const size = layer.values.length;
    const target = new Layer<Value>(words, Math.max(1, Math.min(size - pending.next, room / 2) >> 1));
    const step = steps[depth];
    do {
      const work = expand(layer, pending.next++, step, target, summary, state);
      if (stepBudget.isDue(work)) yield { found: 0 };
    } while (pending.next < size && target.values.length < room / 2);
    if (pending.next === size) {
      stack.pop();
      room += size;
    }
    if (target.values.length === 0) continue;
    if (depth + 1 < steps.length) {
      stack.push({ layer: target, depth: depth + 1, next: 0 });
      room -= target.values.length;
    } else {
      // No item is open after the last step, so there is only one state.
      total = total === undefined ? target.values[0] : summary.merge(total, target.values[0]);
    }
  }
  return total;
}

/** Takes one state through a step, with none of its options and with each. Returns the work, in steps. */
function expand<Value>(
  { states, values }: Layer<Value>,
  index: number,
  { options, uses, checks }: Step,
  target: Layer<Value>,
  { extend, merge }: Summary<Value>,
  state: Int32Array,
): number {
  const words = state.length;
  let work = 0;
  for (let at = -1; at < options.length; at++) {
    for (let word = 0; word < words; word++) state[word] = states[index * words + word];
    work += 2 + words;
    if ((at >= 0 && !applyUses(uses[at], state)) || !applyChecks(checks, state)) continue;
    target.add(state, at < 0 ? values[index] : extend(values[index], options[at]), merge);
    work += 20 + checks.length;
  }
  return work;
}

function applyUses(uses: readonly Use[], state: Int32Array): boolean {
  for (let at = 0; at < uses.length; at++) {
    const { word, shift, mask, color, max } = uses[at];
    const value = (state[word] >> shift) & mask;
    if (value < max) state[word] += (color || 1) << shift;
    else if (!color || value !== color) return false;
  }
  return true;
}

function applyChecks(checks: readonly Check[], state: Int32Array): boolean {
  for (let at = 0; at < checks.length; at++) {
    const { word, shift, mask, least, from, to, merged } = checks[at];
    const value = (state[word] >> shift) & mask;
    if (value < least) return false;
    if (value >= from && value <= to) state[word] += (merged - value) << shift;
  }
  return true;
}

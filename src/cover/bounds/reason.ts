// Counting arguments that show a problem to have no solution, in words.
import { counted, listed } from '../../core/english.js';
import { StepBudget } from '../../core/step-budget.js';
import type { Task } from '../../core/task.js';
import { type Component, componentsOf, type Model, modelOf } from '../problem/model.js';
import { boundsOf, type Problem, quoted } from '../problem/problem.js';
import { Relaxation } from './relaxation.js';
import { TOLERANCE } from './simplex.js';

const NAMES_SHOWN = 3;
/** The largest factor that is tried, to turn the weights of an argument into whole numbers. */
const MAX_SCALE = 60;

export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : greatestCommonDivisor(b, a % b);
}

/** Why a problem has no solution, if a counting argument shows it. */
export function* reasonForNone(problem: Problem): Task<string | undefined> {
  const model = yield* modelOf(problem);
  return model && ((yield* quickReason(model)) ?? (yield* relaxationReason(model)));
}

/** The arguments that take only one pass over the problem. */
export function* quickReason(model: Model): Task<string | undefined> {
  let reason = shortage(model);
  const sides = model.min.map(() => 0);
  const stepBudget = new StepBudget();
  for (const component of yield* componentsOf(model)) {
    reason ??= indivisibility(model, component) ?? unequalSides(model, component, sides);
    if (stepBudget.isDue(100 + 50 * component.options.length)) yield { found: 0 };
  }
  return reason;
}

function namesOf({ problem }: Model, items: readonly number[], weights: readonly number[] = []): string {
  const names = items.slice(0, items.length > NAMES_SHOWN + 1 ? NAMES_SHOWN : undefined).map((item) => {
    const weight = Math.abs(weights[item]);
    return quoted(problem.items[item].name) + (weight > 1 ? ` (counted ${weight} times)` : '');
  });
  const rest = items.length - names.length;
  return listed(rest ? [...names, `${rest} more`] : names);
}

function mustBeCovered(names: string, items: number, times: number): string {
  return `${items > 1 ? 'Items' : 'Item'} ${names} must be covered ${counted(times, 'time')}${items > 1 ? ' in all' : ''}, but`;
}

function shortage(model: Model): string | undefined {
  const item = model.min.findIndex((min, item) => min > model.optionsOf[item].length);
  if (item < 0) return undefined;
  const need = mustBeCovered(namesOf(model, [item]), 1, boundsOf(model.problem.items[item])[0]);
  return `${need} it is in ${counted(model.optionsOf[item].length, 'option')}.`;
}

/** For example, trominoes cannot cover 64 cells. */
function indivisibility(model: Model, component: Component): string | undefined {
  const isExact = (item: number): boolean => model.min[item] === model.max[item];
  const items = component.items.filter(isExact);
  const need = items.reduce((sum, item) => sum + model.min[item], 0);
  let divisor = 0;
  for (const option of component.options) {
    if (divisor !== 1) divisor = greatestCommonDivisor(divisor, model.itemsOf[option].filter(isExact).length);
  }
  if (divisor === 0 || need % divisor === 0) return undefined;
  return `${mustBeCovered(namesOf(model, items), items.length, need)} each option covers a multiple of ${divisor} of them.`;
}

/**
 * For example, each domino covers a black and a white cell, and there are more black ones. It applies where each
 * option joins two primary items, one from each side. `sides` has 1 or -1 for the items that have been given one.
 */
function unequalSides(model: Model, { items, options }: Component, sides: number[]): string | undefined {
  // A component lists its options outwards from one item, so most of them have an item with a side already.
  for (const option of options) {
    const pair = model.itemsOf[option].filter((item) => !model.problem.items[item].secondary);
    if (pair.length !== 2) return undefined;
    const [one, other] = pair;
    sides[one] ||= -sides[other] || 1;
    sides[other] ||= -sides[one];
    if (sides[one] === sides[other]) return undefined;
  }
  for (const sign of [1, -1]) {
    const boundOf = (item: number): number => (sign * sides[item] > 0 ? model.min : model.max)[item];
    if (items.reduce((sum, item) => sum + sign * sides[item] * boundOf(item), 0) <= 0) continue;
    const weights = sides.map(() => 0);
    for (const item of items) weights[item] = sign * sides[item];
    return argumentFrom(model, weights);
  }
  return undefined;
}

/** If not even fractions of options can cover the items, the simplex method gives the weights of an argument. */
function* relaxationReason(model: Model): Task<string | undefined> {
  const { simplex, items } = yield* Relaxation.load(model);
  const proof = yield* simplex.solve(Infinity);
  if (!proof) return undefined;
  const smallest = proof
    .map(Math.abs)
    .reduce((least, weight) => (weight > TOLERANCE && weight < least ? weight : least), Infinity);
  for (let scale = 1; scale <= MAX_SCALE; scale++) {
    const weights = model.min.map(() => 0);
    for (const [row, item] of items.entries()) weights[item] = Math.round((proof[row] / smallest) * scale);
    const reason = argumentFrom(model, weights);
    if (reason) return reason;
    yield { found: 0 };
  }
  return undefined;
}

/** Checks in whole numbers that the items of positive weight need more than those of negative weight allow. */
function argumentFrom(model: Model, weights: readonly number[]): string | undefined {
  const [needing, limiting] = [1, -1].map((sign) =>
    [...weights.keys()].filter((item) => sign * weights[item] > 0),
  );
  const need = needing.reduce((sum, item) => sum + weights[item] * model.min[item], 0);
  const room = limiting.reduce((sum, item) => sum - weights[item] * model.max[item], 0);
  let extra = 0;
  for (const [option, items] of model.itemsOf.entries()) {
    const { colors } = model.problem.options[option];
    const gain = items.reduce(
      (sum, item, at) => sum + (typeof colors?.[at] === 'string' ? 0 : weights[item]),
      0,
    );
    extra += Math.max(gain, 0);
  }
  if (need <= room + extra) return undefined;
  const start = mustBeCovered(namesOf(model, needing, weights), needing.length, need);
  if (limiting.length === 0) return `${start} the options can do that only ${counted(extra, 'time')}.`;
  const limit = `${namesOf(model, limiting, weights)} can be covered only ${counted(room, 'time')}`;
  const link = extra
    ? `the options can cover the former at most ${counted(extra, 'time')} more than the latter`
    : 'every option covers the latter at least as often as the former';
  return `${start} ${limit}, and ${link}.`;
}

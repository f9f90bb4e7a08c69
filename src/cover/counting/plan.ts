// A subproblem is known by the state of its open items, packed into a few words. An item has a field only from
// its first group to its last, and then a later item reuses the bits:
//
//   group        1   2   3   4
//   bit 0        A───A   C───C      a field holds how often the item is covered,
//   bits 1, 2        x───x───x      or, from 2 up, the colour that it was given
import type { StepBudget } from '../../core/step-budget.js';
import type { Task } from '../../core/task.js';
import { colorOf, type Model } from '../problem/model.js';
import type { Group } from './order.js';

interface Field {
  word: number;
  shift: number;
  mask: number;
}

/** What an option does to one item: gives it a colour or, if `color` is 0, covers it once more. */
export interface Use extends Field {
  color: number;
  max: number;
}

/** What happens to an item after a group, given how many of its groups are still to come. */
export interface Check extends Field {
  /** A lower count can no longer reach the item's `min`. */
  least: number;
  /** Counts from `from` to `to` have the same future, so they all become `merged`. */
  from: number;
  to: number;
  merged: number;
}

export interface Step {
  options: Group;
  uses: Use[][];
  checks: Check[];
}

export interface Plan {
  steps: Step[];
  /** The length of a state. */
  words: number;
}

const FIRST_COLOR = 2;
/** Fields stay below the sign bit. */
const WORD_BITS = 31;

class Fields {
  words = 1;
  #shift = 0;
  /** By mask. */
  readonly #unused = new Map<number, Field[]>();

  take(largest: number): Field {
    const bits = 32 - Math.clz32(largest);
    const mask = (1 << bits) - 1;
    const unused = this.#unused.get(mask)?.pop();
    if (unused) return unused;
    if (this.#shift + bits > WORD_BITS) [this.words, this.#shift] = [this.words + 1, 0];
    this.#shift += bits;
    return { word: this.words - 1, shift: this.#shift - bits, mask };
  }

  release(field: Field): void {
    if (!this.#unused.get(field.mask)?.push(field)) this.#unused.set(field.mask, [field]);
  }
}

export function* planOf(model: Model, groups: readonly Group[], stepBudget: StepBudget): Task<Plan> {
  const { itemsOf, optionsOf, min, max } = model;
  const itemsIn = (group: Group): Set<number> => new Set(group.flatMap((option) => itemsOf[option]));
  const groupsLeft = new Map<number, number>();
  for (const group of groups) {
    for (const item of itemsIn(group)) groupsLeft.set(item, (groupsLeft.get(item) ?? 0) + 1);
    if (stepBudget.isDue(200 * group.length)) yield { found: 0 };
  }
  const fields = new Fields();
  const open = new Map<number, { field: Field; colors: (string | null)[] }>();
  const entryOf = (item: number): { field: Field; colors: (string | null)[] } => {
    let entry = open.get(item);
    if (!entry) {
      const colors = [...new Set(optionsOf[item].map((option) => colorOf(model, option, item)))].filter(
        (color) => color !== null,
      );
      entry = { field: fields.take(max[item] + colors.length), colors };
      open.set(item, entry);
    }
    return entry;
  };
  const useOf = (option: number, item: number): Use => {
    const { field, colors } = entryOf(item);
    const index = colors.indexOf(colorOf(model, option, item));
    const { word, shift, mask } = field;
    return { word, shift, mask, color: index < 0 ? 0 : FIRST_COLOR + index, max: max[item] };
  };

  const steps: Step[] = [];
  for (const options of groups) {
    const uses = options.map((option) => itemsOf[option].map((item) => useOf(option, item)));
    const checks: Check[] = [];
    for (const item of itemsIn(options)) {
      const left = (groupsLeft.get(item) as number) - 1;
      groupsLeft.set(item, left);
      const { field } = entryOf(item);
      const { word, shift, mask } = field;
      const [least, from, to] = [min[item] - left, min[item], left ? max[item] - left : mask];
      if (!left || least > 0 || to > from)
        checks.push({ word, shift, mask, least, from, to, merged: left && to });
      if (!left) fields.release(field);
    }
    steps.push({ options, uses, checks });
    if (stepBudget.isDue(400 * options.length)) yield { found: 0 };
  }
  return { steps, words: fields.words };
}

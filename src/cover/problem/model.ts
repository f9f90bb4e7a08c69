import { StepBudget } from '../../core/step-budget.js';
import type { Task } from '../../core/task.js';
import { ascending, boundsOf, type Problem } from './problem.js';

/** A checked problem, indexed both ways, for the methods that are written in TypeScript. Indexes are the problem's. */
export interface Model {
  problem: Problem;
  /** For each option, its items. An option with no primary item is never chosen, so it has none here. */
  itemsOf: (readonly number[])[];
  /** For each item, the options that have it. */
  optionsOf: number[][];
  /** For each item, its bounds, cut down to one more than its number of options. */
  min: number[];
  max: number[];
}

/** A model takes several times the memory of a kernel's matrix, so larger problems get none. */
export const MAX_MODEL_ENTRIES = 4_000_000;

/** The problem must have passed `compile`. */
export function* modelOf(problem: Problem): Task<Model | undefined> {
  const { items, options } = problem;
  const model: Model = { problem, itemsOf: [], optionsOf: items.map(() => []), min: [], max: [] };
  const stepBudget = new StepBudget();
  let entries = 0;
  for (const [index, option] of options.entries()) {
    const used = option.items.some((item) => !items[item].secondary) ? option.items : [];
    entries += used.length;
    if (entries > MAX_MODEL_ENTRIES) return undefined;
    model.itemsOf.push(used);
    for (const item of used) model.optionsOf[item].push(index);
    if (stepBudget.isDue(20 + 10 * used.length)) yield { found: 0 };
  }
  for (const [index, item] of items.entries()) {
    const [min, max] = boundsOf(item).map((bound) => Math.min(bound, model.optionsOf[index].length + 1));
    model.min.push(min);
    model.max.push(max);
    if (stepBudget.isDue(40)) yield { found: 0 };
  }
  return model;
}

/** The colour that an option gives one of its items, or null. */
export function colorOf({ problem }: Model, option: number, item: number): string | null {
  const { items, colors } = problem.options[option];
  return colors?.[items.indexOf(item)] ?? null;
}

/** Some items and all their options, which have no other items. It can be solved apart from the rest. */
export interface Component {
  items: number[];
  options: number[];
}

export function* componentsOf({ itemsOf, optionsOf }: Model): Task<Component[]> {
  const components: Component[] = [];
  const seenItems = new Uint8Array(optionsOf.length);
  const seenOptions = new Uint8Array(itemsOf.length);
  const stepBudget = new StepBudget();
  for (const first of optionsOf.keys()) {
    if (seenItems[first]) continue;
    seenItems[first] = 1;
    const [items, options] = [[first], [] as number[]];
    for (const item of items) {
      for (const option of optionsOf[item]) {
        if (seenOptions[option]) continue;
        seenOptions[option] = 1;
        options.push(option);
        for (const other of itemsOf[option]) {
          if (!seenItems[other]) items.push(other);
          seenItems[other] = 1;
        }
      }
      if (stepBudget.isDue(50 + 10 * optionsOf[item].length)) yield { found: 0 };
    }
    components.push({ items: items.sort(ascending), options });
  }
  return components;
}

/** A component as a problem of its own. Each option's `data` is its index in the whole problem. */
export function problemOf({ problem }: Model, { items, options }: Component): Problem<number> {
  const indexes = new Map(items.map((item, index) => [item, index]));
  return {
    items: items.map((item) => problem.items[item]),
    options: options.map((data) => {
      const option = problem.options[data];
      return { ...option, items: option.items.map((item) => indexes.get(item) as number), data };
    }),
  };
}

import { StepBudget } from '../../core/step-budget.js';
import type { Task } from '../../core/task.js';
import type { GeneralMatrix } from '../../engine/cover/matrix.js';
import { badProblem, boundsOf, checkList, checkSize, type Option, type Problem, quoted } from './problem.js';

const STEPS_PER_ITEM = 8;
const STEPS_PER_ENTRY = 4;

/**
 * Checks a problem, which may have been written by hand, and turns it into numbers. Labels are option indexes.
 * The options in `first` come before the others.
 */
export function* compile(problem: Problem, first?: readonly number[]): Task<GeneralMatrix> {
  checkSize('items', checkList(problem?.items, "A problem's items").length);
  checkSize('options', checkList(problem.options, "A problem's options").length);
  const stepBudget = new StepBudget();
  let size = 0;
  for (const [index, option] of problem.options.entries()) {
    if (!Array.isArray(option?.items)) checkList(option?.items, `The items of option ${index}`);
    size += option.items.length;
    if (stepBudget.isDue(STEPS_PER_ITEM)) yield { found: 0 };
  }
  checkSize('entries', size);

  const builder = new MatrixBuilder(problem, size);
  // Primary items first, with the spare item at their end.
  for (const secondary of [false, true]) {
    for (let index = 0; index < problem.items.length; index++) {
      if (Boolean(problem.items[index]?.secondary) === secondary) builder.addItem(index);
      if (stepBudget.isDue(STEPS_PER_ITEM)) yield { found: 0 };
    }
    if (!secondary) builder.endPrimaryItems();
  }
  for (const index of first ? new Set([...first, ...problem.options.keys()]) : problem.options.keys()) {
    const option = problem.options[index];
    builder.addOption(option, index);
    if (stepBudget.isDue(STEPS_PER_ITEM + STEPS_PER_ENTRY * option.items.length)) yield { found: 0 };
  }
  return builder.matrix;
}

class MatrixBuilder {
  readonly matrix: GeneralMatrix;
  readonly #problem: Problem;
  /** For each of the problem's items, its number in the matrix, and one more than the last option that had it. */
  readonly #numbers: Int32Array;
  readonly #lastSeen: Int32Array;
  readonly #colors = new Map<string, number>();

  constructor(problem: Problem, size: number) {
    const items = problem.items.length;
    const options = problem.options.length;
    this.#problem = problem;
    this.#numbers = new Int32Array(items);
    this.#lastSeen = new Int32Array(items);
    this.matrix = {
      primary: 0,
      items: 0,
      options: 0,
      spare: -1,
      starts: new Int32Array(options + 1),
      labels: new Int32Array(options),
      entries: new Int32Array(size + options),
      colors: new Int32Array(size + options),
      min: new Int32Array(items + 1),
      max: new Int32Array(items + 1),
    };
  }

  addItem(index: number): void {
    this.#numbers[index] = this.#pushItem(...boundsOf(this.#problem.items[index]));
  }

  endPrimaryItems(): void {
    const { matrix } = this;
    const { min, max } = matrix;
    if (min.some((least, item) => least < max[item])) matrix.spare = this.#pushItem(0, Infinity);
    matrix.primary = matrix.items;
  }

  #pushItem(min: number, max: number): number {
    // All bounds above the number of options have the same effect, and this one fits in 32 bits.
    const unreachable = this.#problem.options.length + 1;
    this.matrix.min[this.matrix.items] = Math.min(min, unreachable);
    this.matrix.max[this.matrix.items] = Math.min(max, unreachable);
    return this.matrix.items++;
  }

  /** Leaves out an option that can never be chosen. */
  addOption(option: Option, index: number): void {
    const { matrix } = this;
    const { primary, starts, entries, colors, min, max } = matrix;
    let end = starts[matrix.options];
    let hasPrimary = false;
    let hasForbiddenItem = false;
    let canBeSpare = true;
    if (option.colors !== undefined) checkList(option.colors, `The colors of option ${index}`);
    for (let at = 0; at < option.items.length; at++) {
      const item = this.#numberOf(option.items[at], index);
      colors[end] = option.colors ? this.#colorOf(option, at, index) : 0;
      entries[end++] = item;
      hasPrimary ||= item < primary;
      hasForbiddenItem ||= max[item] === 0;
      canBeSpare &&= min[item] < max[item];
    }
    if (!hasPrimary || hasForbiddenItem) return;
    if (canBeSpare) {
      colors[end] = 0;
      entries[end++] = matrix.spare;
    }
    matrix.labels[matrix.options++] = index;
    starts[matrix.options] = end;
  }

  #numberOf(item: number, option: number): number {
    if (typeof item !== 'number' || this.#numbers[item] === undefined) {
      throw badProblem(`Option ${option} has ${quoted(item)}, which is not the index of an item.`);
    }
    if (this.#lastSeen[item] === option + 1) {
      throw badProblem(`Option ${option} has item ${quoted(this.#problem.items[item].name)} twice.`);
    }
    this.#lastSeen[item] = option + 1;
    return this.#numbers[item];
  }

  #colorOf({ items, colors }: Option, at: number, option: number): number {
    const color = colors?.[at] ?? null;
    if (color === null) return 0;
    const { name, secondary } = this.#problem.items[items[at]];
    if (typeof color !== 'string' || !secondary) {
      const reason = secondary ? 'a colour must be a string' : 'only secondary items take colours';
      throw badProblem(
        `Option ${option} gives item ${quoted(name)} the colour ${quoted(color)}, but ${reason}.`,
      );
    }
    if (!this.#colors.has(color)) this.#colors.set(color, this.#colors.size + 1);
    return this.#colors.get(color) as number;
  }
}

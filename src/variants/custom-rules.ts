// Builds rules of one's own from functions. The functions run once, here, and the rules are plain data.

import { MAX_SIZE, MIN_SIZE } from '../board/board.js';
import type { RuleOf } from '../board/rule.js';
import { badOption, checkOptions } from '../core/errors.js';
import { type OptionNames, warnOfUnknownOptions } from '../core/options.js';
import { checkedNumber, itemsOf } from '../core/validate.js';
import { cellsFrom } from './houses.js';
import { type AutomatonSpec, tabulate } from './rules/tables.js';

export interface CustomRuleOptions {
  /** The size of the board that the rule is for: 9 unless given. */
  size?: number;
  /** What messages and pictures call the rule. */
  name?: string;
}

const RULE_OPTIONS: OptionNames<CustomRuleOptions> = { size: '', name: 'label title' };

function sizeIn(options: CustomRuleOptions): number {
  checkOptions(options);
  return checkedNumber('size', options.size ?? 9, MIN_SIZE, MAX_SIZE);
}

function cellsAndName(
  cells: readonly number[],
  { name }: CustomRuleOptions,
): { cells: number[]; name?: string } {
  return { cells: [...itemsOf('cells', cells)], ...(name !== undefined && { name }) };
}

function checkFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') throw badOption(name, 'a function', value);
}

/** A rule that holds if `isAllowed` is true of each cell's value and the next cell's. */
export function pairTable(
  cells: readonly number[],
  isAllowed: (first: number, second: number) => boolean,
  options: CustomRuleOptions = {},
): RuleOf<'pair-table'> {
  warnOfUnknownOptions('pairTable', options, RULE_OPTIONS);
  checkFunction('isAllowed', isAllowed);
  const values = cellsFrom(1, 1, sizeIn(options));
  const allowed = values.flatMap((first) =>
    values.filter((second) => isAllowed(first, second)).map((second) => [first, second]),
  );
  return { kind: 'pair-table', ...cellsAndName(cells, options), allowed };
}

/** A rule that holds if the values, each multiplied by the weight of its cell, add up to `sum`. */
export function weightedSum(
  cells: readonly number[],
  weightOf: (cell: number, index: number) => number,
  sum: number,
  options: CustomRuleOptions = {},
): RuleOf<'weighted-sum'> {
  warnOfUnknownOptions('weightedSum', options, RULE_OPTIONS);
  checkFunction('weightOf', weightOf);
  checkOptions(options);
  const line = cellsAndName(cells, options);
  return { kind: 'weighted-sum', ...line, weights: cells.map((cell, index) => weightOf(cell, index)), sum };
}

/** A rule that holds if the automaton, reading the cells' values in order, ends in a state that it accepts. */
export function automaton<State>(
  cells: readonly number[],
  spec: AutomatonSpec<State>,
  options: CustomRuleOptions = {},
): RuleOf<'automaton'> {
  warnOfUnknownOptions('automaton', options, RULE_OPTIONS);
  checkFunction('next', spec?.next);
  checkFunction('accept', spec.accept);
  const size = sizeIn(options);
  return { kind: 'automaton', ...cellsAndName(cells, options), ...tabulate(size, spec, cells.length) };
}

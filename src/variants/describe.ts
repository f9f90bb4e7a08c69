// Rules in words.
import { type Board, cellName } from '../board/board.js';
import type { Rule } from '../board/rule.js';
import { symbolOf } from '../board/symbols.js';
import type { Notation } from './rules/definition.js';
import { definitionOf } from './rules/registry.js';

/** The cells that a rule names, in its own order. A rule about the whole grid names none. */
export function cellsOfRule(rule: Rule): number[] {
  return [
    ...('cell' in rule ? [rule.cell] : []),
    ...('bulb' in rule ? rule.bulb : []),
    ...('cells' in rule ? rule.cells : []),
    ...('twins' in rule ? rule.twins : []),
  ];
}

/** `17 cage`. */
export function ruleLabel(rule: Rule, board: Notation): string {
  return definitionOf(rule).label(rule, board);
}

/** `the 17 cage at r1c1`, `the black dot between r1c1 and r1c2`, `the anti-knight rule`. */
export function ruleName(rule: Rule, board: Notation): string {
  const [first, second] = cellsOfRule(rule).map((cell) => cellName(cell, board.size));
  const isBetween = ['white-dot', 'black-dot', 'xv', 'greater'].includes(rule.kind);
  const place = isBetween ? ` between ${first} and ${second}` : ` at ${first}`;
  return `the ${ruleLabel(rule, board)}${first ? place : ''}`;
}

/** What the rule demands, as a sentence that is the same for every rule of its sort. */
export function ruleText(rule: Rule, board: Notation): string {
  return definitionOf(rule).statement(rule, board);
}

/** The rules as a setter would print them under the grid: the basic rule, then a sentence for each sort. */
export function describeRules(board: Board): string[] {
  const { size, regions, rules = [] } = board;
  const houses =
    regions === null ? 'row and column' : `row, column and ${regions ? 'outlined region' : 'box'}`;
  const basic = `Place ${symbolOf(1, board)} to ${symbolOf(size, board)} once each in every ${houses}.`;
  return [basic, ...new Set(rules.map((rule) => ruleText(rule, board)))];
}

// What the givens of a variant already break, with no search.
import type { Board } from '../board/board.js';
import { type Clash, findClashes } from '../board/clashes.js';
import type { RuleKind } from '../board/rule.js';
import { allValues, bitOf, countValues, lowestValue, valuesOf } from '../board/value-masks.js';
import { compileRules } from './compile.js';
import type { AutomatonConstraint, Constraint, SumConstraint } from './constraints/constraint.js';
import { cellsOfRule, ruleName, ruleText } from './describe.js';
import { variantGeometryOf } from './houses.js';
import { maskWhere } from './rules/tables.js';

export interface BrokenRule {
  /** Its index in the board's `rules`. */
  rule: number;
  kind: RuleKind;
  /** The cells of the rule. For a rule about the whole grid, those where it is broken. */
  cells: number[];
  text: string;
}

/** Repeats in the rows, columns and regions. A repeat in an extra house is a broken rule. */
export function findVariantClashes(board: Board): Clash[] {
  return findClashes(board, variantGeometryOf({ ...board, rules: undefined }));
}

/** The rules that cannot hold whatever goes in the blanks. Each is judged alone, without the rows, columns and regions. */
export function brokenRules(board: Board): BrokenRule[] {
  const { size, rules = [] } = board;
  const constraintsOf = rules.map((): Constraint[] => []);
  for (const constraint of compileRules(board)) constraintsOf[constraint.rule].push(constraint);
  const givens = board.cells.map((value) => (value ? bitOf(value) : allValues(size)));
  return rules.flatMap((rule, index) => {
    const failed = firstToFail(constraintsOf[index], [...givens], size);
    if (!failed) return [];
    const named = cellsOfRule(rule);
    const cells = named.length > 0 ? named : failed.cells.filter((cell) => board.cells[cell]);
    const text = `The givens break ${ruleName(rule, board)}. ${ruleText(rule, board)}`;
    return [{ rule: index, kind: rule.kind, cells, text }];
  });
}

/** Narrows the candidates until nothing changes, or a constraint fails. */
function firstToFail(constraints: Constraint[], masks: number[], size: number): Constraint | undefined {
  const isDistinct = constraints.some(({ kind }) => kind === 'different');
  const holds = (constraint: Constraint, masks: number[]): boolean =>
    canHold(constraint, masks, size, isDistinct) && constraint.cells.every((cell) => masks[cell]);
  // Each by itself first, so that the one reported is broken by its own cells if any is.
  const brokenAlone = constraints.find((constraint) => !holds(constraint, [...masks]));
  if (brokenAlone) return brokenAlone;
  for (let before = ''; before !== `${masks}`; ) {
    before = `${masks}`;
    const failed = constraints.find((constraint) => !holds(constraint, masks));
    if (failed) return failed;
  }
  return undefined;
}

/** Also narrows `masks` where that is simple. `isDistinct` says that the cells of a sum cannot repeat a value. */
function canHold(constraint: Constraint, masks: number[], size: number, isDistinct: boolean): boolean {
  const { cells } = constraint;
  if (constraint.kind === 'values') {
    masks[cells[0]] &= constraint.allowed;
    return true;
  }
  if (constraint.kind === 'pair') {
    const [first, second] = cells;
    masks[first] &= maskWhere(size, (value) => (constraint.allowed[value - 1] & masks[second]) !== 0);
    masks[second] &= valuesOf(masks[first]).reduce((mask, value) => mask | constraint.allowed[value - 1], 0);
    return true;
  }
  if (constraint.kind === 'sum') return canReachTotal(constraint, masks, size, isDistinct);
  if (constraint.kind === 'automaton') return canAccept(constraint, masks);
  const fixed = cells.map((cell) => masks[cell]).filter((mask) => countValues(mask) === 1);
  const used = fixed.reduce((all, mask) => all | mask, 0);
  if (cells.length > size || countValues(used) < fixed.length) return false;
  return constraint.kind !== 'value-sets' || constraint.sets.some((set) => (set & used) === used);
}

function canReachTotal(
  { cells, weights, total }: SumConstraint,
  masks: number[],
  size: number,
  isDistinct: boolean,
): boolean {
  const isFixed = (mask: number): boolean => countValues(mask) === 1;
  const unused = valuesOf(
    cells.reduce((free, cell) => (isFixed(masks[cell]) ? free & ~masks[cell] : free), allValues(size)),
  );
  let [least, most, blanks] = [0, 0, 0];
  cells.forEach((cell, index) => {
    let range = isDistinct ? [unused[blanks], unused[unused.length - 1 - blanks]] : [1, size];
    if (isFixed(masks[cell])) range = [lowestValue(masks[cell])];
    else blanks++;
    const products = range.map((value) => value * (weights?.[index] ?? 1));
    least += Math.min(...products);
    most += Math.max(...products);
  });
  return least <= total && total <= most;
}

function canAccept({ cells, automaton }: AutomatonConstraint, masks: number[]): boolean {
  let states = new Set([0]);
  for (const cell of cells) {
    const values = valuesOf(masks[cell]);
    states = new Set(
      [...states].flatMap((state) => values.map((value) => automaton.transitions[state][value - 1])),
    );
    states.delete(-1);
  }
  return automaton.accepting.some((state) => states.has(state));
}

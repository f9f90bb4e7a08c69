// The calls of queries.ts, and `applyStep`, for puzzles that may have rules and regions. They stand apart so that
// `dancing-grid/position` stays small.
import { type Board, filledBoard, type Position } from '../../board/board.js';
import { type Clash, findClashes } from '../../board/clashes.js';
import { geometryOf, type House, peersOf } from '../../board/houses.js';
import { bitOf } from '../../board/value-masks.js';
import { type Ruleset, rulesetOf } from '../../logic/rules/ruleset.js';
import type { Step } from '../../logic/step.js';
import { brokenRules } from '../../variants/broken-rules.js';
import { variantGeometryOf } from '../../variants/houses.js';
import { type Puzzle, parsePosition } from '../../variants/parse.js';
import { positionAfter } from '../apply-step.js';
import { candidatesOf } from './queries.js';

/** Filled cells that break a rule. `rule` is its index. */
export interface RuleClash {
  rule: number;
  cells: number[];
}

/**
 * For each cell, in increasing order, the values that none of its peers holds and that would not break a rule at once.
 * A cell with pencil marks has only those that are marked, and a filled cell has none.
 */
export function candidates(puzzle: Puzzle | Position): number[][] {
  const position = parsePosition(puzzle);
  return candidatesOf(position, rulesetOf(position.givens));
}

/** The sets of cells that hold each value once: rows, columns, boxes or regions, and then any that rules add. */
export function houses(puzzle: Puzzle | Position): readonly House[] {
  return variantGeometryOf(parsePosition(puzzle).givens).houses;
}

/** For each cell, the other cells that cannot hold the same value. */
export function peers(puzzle: Puzzle | Position): readonly (readonly number[])[] {
  const { givens } = parsePosition(puzzle);
  return rulesetOf(givens)?.peers ?? peersOf(geometryOf(givens));
}

/** The values that stand twice in a house, and then the rules that are broken, among the givens and the entries. */
export function clashes(puzzle: Puzzle | Position): (Clash | RuleClash)[] {
  const board = filledBoard(parsePosition(puzzle));
  const ruleset = rulesetOf(board);
  return ruleset
    ? [...findClashes(board, ruleset.geometry), ...ruleClashesOf(board, ruleset)]
    : findClashes(board);
}

/** Every two cells that break a rule between them, and then any other rule that can no longer hold. */
function ruleClashesOf(board: Board, { constraints, geometry }: Ruleset): RuleClash[] {
  const values = board.cells;
  const found = constraints.flatMap((constraint) => {
    const filled = constraint.cells.filter((cell) => values[cell]);
    const [first, second] = filled.map((cell) => values[cell]);
    let cells: number[] = [];
    if (constraint.kind === 'pair' && second && !(constraint.allowed[first - 1] & bitOf(second)))
      cells = filled;
    if (constraint.kind === 'different') {
      cells = filled.filter((cell) =>
        filled.some((other) => other !== cell && values[other] === values[cell]),
      );
    }
    return cells.length > 0 ? { rule: constraint.rule, cells } : [];
  });
  const reported = new Set([...found, ...geometry.houses].map(({ rule }) => rule));
  const others = brokenRules(board).filter(({ rule }) => !reported.has(rule));
  return [
    ...found,
    ...others.map(({ rule, cells }) => ({ rule, cells: cells.filter((cell) => values[cell]) })),
  ];
}

/** The position after a step. Placements become entries, and a cell that loses a candidate gets pencil marks. */
export function applyStep(
  before: Puzzle | Position,
  step: Pick<Step, 'placements' | 'eliminations'>,
): Position {
  const position = parsePosition(before);
  return positionAfter(position, step, rulesetOf(position.givens));
}

import type { Position } from '../board/board.js';
import { warnOfUnknownOptions } from '../core/options.js';
import { runToEnd } from '../core/task.js';
import type { SweepResult } from '../logic/singles/sweeps.js';
import { PARSE_OPTIONS } from '../text/option-names.js';
import {
  type ParseOptions,
  type Puzzle,
  parsePosition as readPosition,
  parsePositions as readPositions,
} from '../variants/parse.js';
import type { Warned } from '../variants/solve/calls.js';
import { type CheckOptions, type CheckResult, checkTask } from './check/check.js';
import { BRANCH_OPTIONS, CHECK_OPTIONS, PROVE_OPTIONS, SWEEP_OPTIONS, TREE_OPTIONS } from './option-names.js';
import { formatTreeTask } from './proof/format-tree.js';
import { type ProveOptions, type ProveResult, proveTask } from './proof/prove.js';
import { type SweepOptions, sweep as sweepPuzzle } from './sweep.js';
import { type BranchOptions, branchesTask, startTree as treeOf } from './tree/moves.js';
import type { Branch } from './tree/rank-choices.js';
import { loadTreeTask } from './tree/saved-tree.js';
import type { MarksOption, Tree } from './tree/tree.js';

export type { Candidate, Position } from '../board/board.js';
export type { Clash } from '../board/clashes.js';
export type { House, HouseId } from '../board/houses.js';
export type { Contradiction } from '../logic/grid/contradiction.js';
export type { Sweep, SweepMethod, SweepPlacement, SweepResult } from '../logic/singles/sweeps.js';
export type { CheckExplanation, Repair } from './check/explanation.js';
export { applyStep, candidates, clashes, houses, peers, type RuleClash } from './position/variant-queries.js';
export type { Assumption, Choice } from './tree/choices.js';
export { assume, goBack, goOn, goTo } from './tree/moves.js';
export { saveTree } from './tree/saved-tree.js';
export { positionAt, type Scene, scenesAt } from './tree/scenes.js';
export type { TreeNode } from './tree/tree.js';
export type { Branch, BranchOptions, CheckOptions, CheckResult, ProveOptions, ProveResult, Tree };

/** Like `parse`, but keeps a player's entries and pencil marks apart from the givens. */
export function parsePosition(puzzle: Puzzle | Position, options?: ParseOptions): Position {
  warnOfUnknownOptions('parsePosition', options, PARSE_OPTIONS);
  return readPosition(puzzle, options);
}

/** Like `parsePosition`, for every puzzle of a text or a file. Throws at the first that is damaged. */
export function parsePositions(text: string | Uint8Array, options?: ParseOptions): Position[] {
  warnOfUnknownOptions('parsePositions', options, PARSE_OPTIONS);
  return readPositions(text, options);
}

/** Places singles, sweep after sweep, until the grid is solved, stuck or in contradiction. */
export function sweep(puzzle: Puzzle | Position, options?: SweepOptions): SweepResult & Warned {
  warnOfUnknownOptions('sweep', options, SWEEP_OPTIONS);
  return sweepPuzzle(puzzle, options);
}

/** A tree of one node: the puzzle after all its sweeps. */
export function startTree(puzzle: Puzzle | Position, options?: ParseOptions & MarksOption): Tree {
  warnOfUnknownOptions('startTree', options, TREE_OPTIONS);
  return treeOf(puzzle, options);
}

/** Looks for copying mistakes if the puzzle has no unique solution, and for a player's wrong entries. */
export function check(puzzle: Puzzle | Position, options?: CheckOptions): CheckResult {
  warnOfUnknownOptions('check', options, CHECK_OPTIONS);
  return runToEnd(checkTask(puzzle, options));
}

/** The places to branch at the current node: those with the fewest options first, then those that fill most cells. */
export function branches(tree: Tree, options?: BranchOptions): Branch[] {
  warnOfUnknownOptions('branches', options, BRANCH_OPTIONS);
  return runToEnd(branchesTask(tree, options));
}

/** Builds a short, complete tree of assumptions. It starts from a puzzle, or continues a person's tree. */
export function prove(from: Puzzle | Position | Tree, options?: ProveOptions): ProveResult {
  warnOfUnknownOptions('prove', options, PROVE_OPTIONS);
  return runToEnd(proveTask(from, options));
}

/** The tree in words, for a person to follow. */
export function formatTree(tree: Tree): string {
  return runToEnd(formatTreeTask(tree));
}

/** Opens what `saveTree` wrote. Throws `bad-save` if it is damaged, and `newer-save` if it is from a later release. */
export function loadTree(text: string): Tree {
  return runToEnd(loadTreeTask(text));
}

import type { Position } from '../board/board.js';
import { runToEnd } from '../engine/task.js';
import type { Puzzle } from '../text/parse.js';
import { type CheckOptions, type CheckResult, checkTask } from './check.js';
import type { Branch } from './lookahead.js';
import { type BranchOptions, branchesTask } from './moves.js';
import { formatTreeTask } from './outline.js';
import { type ProveOptions, type ProveResult, proveTask } from './prove.js';
import { loadTreeTask } from './saved-tree.js';
import type { Tree } from './tree.js';

export type { Candidate, Position } from '../board/board.js';
export type { HouseId } from '../board/houses.js';
export type { Contradiction } from '../logic/contradiction.js';
export type { Sweep, SweepMethod, SweepPlacement, SweepResult } from '../logic/sweeps.js';
export { parsePosition } from '../text/parse.js';
export { applyStep } from './apply-step.js';
export type { Assumption, Choice } from './choices.js';
export { assume, goBack, goOn, goTo, startTree } from './moves.js';
export type { Repair } from './repairs.js';
export { saveTree } from './saved-tree.js';
export { positionAt, type Scene, scenesAt } from './scenes.js';
export { sweep } from './sweep.js';
export type { TreeNode } from './tree.js';
export type { Branch, BranchOptions, CheckOptions, CheckResult, ProveOptions, ProveResult, Tree };

/** Looks for the mistyped given of a puzzle that is not unique, and for a player's wrong entries. */
export function check(puzzle: Puzzle | Position, options?: CheckOptions): CheckResult {
  return runToEnd(checkTask(puzzle, options));
}

/** The places to branch at the current node: those with the fewest options first, then those that settle most. */
export function branches(tree: Tree, options?: BranchOptions): Branch[] {
  return runToEnd(branchesTask(tree, options));
}

/** Builds a short tree of assumptions to the end, from a puzzle or onward from a person's tree. */
export function prove(from: Puzzle | Position | Tree, options?: ProveOptions): ProveResult {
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

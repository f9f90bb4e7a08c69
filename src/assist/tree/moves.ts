import { type Candidate, cellName, type Position } from '../../board/board.js';
import { checkedCandidate } from '../../board/validate.js';
import { DancingGridError } from '../../core/errors.js';
import type { Task } from '../../core/task.js';
import { TimeSlice } from '../../core/time-slice.js';
import { checkOneOf } from '../../core/validate.js';
import { checkLimit } from '../../engine/search.js';
import { symbolOf } from '../../text/format.js';
import { type ParseOptions, type Puzzle, parsePosition } from '../../variants/parse.js';
import { type Assumption, type Choice, choicesIn, choicesOfWidth, narrowestChoice } from './choices.js';
import { type Branch, rankChoices } from './rank-choices.js';
import {
  checkedNode,
  gridAt,
  lastFactBelow,
  type MarksOption,
  pathTo,
  type Tree,
  usesMarks,
} from './tree.js';
import { rootTree, TreeDraft } from './tree-draft.js';

export interface BranchOptions {
  /** How many places to list: 20 unless given. */
  limit?: number;
}

/** A tree of one node: the puzzle after all its sweeps. */
export function startTree(puzzle: Puzzle | Position, options?: ParseOptions & MarksOption): Tree {
  // A copy, so that later changes to the caller's arrays do not change the tree.
  const start: Position = JSON.parse(JSON.stringify(parsePosition(puzzle, options)));
  return rootTree(start, usesMarks(start, options));
}

export function* branchesTask(tree: Tree, options?: BranchOptions): Task<Branch[]> {
  const limit = checkLimit(options?.limit ?? 20);
  const node = checkedNode(tree);
  if (tree.nodes[node].status !== 'open') return [];
  const grid = gridAt(tree, node);
  const timeSlice = new TimeSlice();
  const branches: Branch[] = [];
  for (let width = 2; width <= grid.geometry.size && branches.length < limit; width++) {
    branches.push(...(yield* rankChoices(grid, choicesOfWidth(grid, width), timeSlice)));
  }
  return branches.slice(0, limit);
}

/** Assumes an option of a branch, or any candidate, at the current node. Then sweeps, and moves to the new node. */
export function assume(tree: Tree, candidate: Candidate & { choice?: Choice }): Tree {
  const parent = checkedNode(tree);
  const draft = new TreeDraft(tree);
  return draft.finish(draft.add(parent, checkedAssumption(draft, parent, candidate)));
}

export function checkedAssumption(
  draft: TreeDraft,
  parent: number,
  candidate: Candidate & { choice?: Choice },
): Assumption {
  const { givens } = draft.start;
  const { cell, value } = checkedCandidate(candidate, givens.size);
  const { choice } = candidate;
  const grid = draft.gridAt(parent);
  if (choice !== undefined) checkOneOf('choice', choice, choicesIn(grid.geometry));
  const { status } = draft.nodes[parent];
  if (status !== 'open') {
    throw new DancingGridError('bad-option', `Nothing can be assumed at node ${parent}, which is ${status}.`);
  }
  if (!grid.has(candidate)) {
    const message = `${symbolOf(value, givens)} is not a candidate of ${cellName(cell, givens.size)}.`;
    throw new DancingGridError('bad-option', message);
  }
  return { cell, value, choice: choice ?? narrowestChoice(grid, candidate) };
}

export function goTo(tree: Tree, node: number): Tree {
  return { ...tree, current: checkedNode(tree, node) };
}

/** Takes back the current assumption: moves to the parent, or stays at the root. */
export function goBack(tree: Tree): Tree {
  const node = checkedNode(tree);
  return goTo(tree, tree.nodes[node].parent ?? 0);
}

/** Moves to the next node to work on: up out of any refuted branch, then down through the facts. */
export function goOn(tree: Tree): Tree {
  const node = checkedNode(tree);
  const refuted = pathTo(tree, node).find(({ status }) => status === 'refuted');
  return goTo(tree, lastFactBelow(tree, refuted ? (refuted.parent ?? 0) : node));
}

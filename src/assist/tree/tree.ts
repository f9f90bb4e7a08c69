import { type Board, filledBoard, type Position, withCells } from '../../board/board.js';
import { badOption } from '../../core/errors.js';
import { checkedNumber, checkOneOf } from '../../core/validate.js';
import type { Contradiction } from '../../logic/grid/contradiction.js';
import { sweepGridOf } from '../../logic/singles/rule-sweep-grid.js';
import type { SweepGrid } from '../../logic/singles/sweep-grid.js';
import type { Sweep } from '../../logic/singles/sweeps.js';
import type { Assumption, Choice } from './choices.js';

/** A person's assumptions about a puzzle, and their results. No function changes a tree. */
export interface Tree {
  readonly start: Position;
  /** In the order in which they were made. Node 0 is the root, and a node's index never changes. */
  readonly nodes: readonly TreeNode[];
  /** The node that the person is at. */
  readonly current: number;
  /** Set if the pencil marks of `start` limit the candidates throughout the tree. */
  readonly useMarks?: true;
}

export interface MarksOption {
  /** Limits each blank that has pencil marks to those. By default, marks are kept but play no part. */
  useMarks?: boolean;
}

/** Whether marks are to be used, and there are any. */
export function usesMarks({ marks }: Position, options?: MarksOption): boolean {
  const { useMarks = false } = options ?? {};
  checkOneOf('useMarks', useMarks, [true, false]);
  return useMarks && (marks?.some((values) => values.length > 0) ?? false);
}

export function marksInUse({ start, useMarks }: Pick<Tree, 'start' | 'useMarks'>): Position['marks'] {
  return useMarks && start.marks;
}

/**
 * The parent's position, plus one assumption and the sweeps that follow. A node records nothing from other
 * branches, so a refuted assumption has no effect outside its own.
 */
export interface TreeNode {
  /** The root has no parent and no assumption. */
  readonly parent?: number;
  readonly assumption?: Assumption;
  readonly children: readonly number[];
  readonly sweeps: readonly Sweep[];
  readonly status: 'open' | 'solved' | 'refuted';
  /** Set once the assumption is a fact: the choice in which every other option is refuted. */
  readonly fact?: Choice;
  /** What stopped the sweeps. A node refuted without one has a choice whose options are all refuted. */
  readonly contradiction?: Contradiction;
}

export const MAX_NODES = 20_000;

export function isTree(value: unknown): value is Tree {
  const tree = value as Partial<Tree> | undefined;
  return Array.isArray(tree?.start?.givens?.cells) && Array.isArray(tree.nodes?.[0]?.sweeps);
}

/** The index of a node, by default the current one. Throws unless it is a node of a tree. */
export function checkedNode(tree: Tree, node?: number): number {
  if (!isTree(tree)) throw badOption('tree', 'a tree from startTree or loadTree', tree);
  return checkedNumber('node', node ?? tree.current, 0, tree.nodes.length - 1);
}

/** The nodes from the root down to `node`. */
export function pathTo({ nodes }: Tree, node: number): TreeNode[] {
  const path = [nodes[node]];
  for (let { parent } = nodes[node]; parent !== undefined; { parent } = nodes[parent])
    path.push(nodes[parent]);
  return path.reverse();
}

/** Every digit on the grid at a node, once its sweeps are done. */
export function boardAt(tree: Tree, node: number): Board {
  const cells = [...filledBoard(tree.start).cells];
  for (const { assumption, sweeps } of pathTo(tree, node)) {
    if (assumption) cells[assumption.cell] = assumption.value;
    for (const { placements } of sweeps) for (const { cell, value } of placements) cells[cell] = value;
  }
  return withCells(tree.start.givens, cells);
}

/** The candidates at a node, once its sweeps are done. */
export function gridAt(tree: Tree, node: number): SweepGrid {
  return sweepGridOf(boardAt(tree, node), marksInUse(tree));
}

/** Follows facts down from a node, as far as they go. */
export function lastFactBelow({ nodes }: Tree, node: number): number {
  for (let last = node; ; ) {
    const next = nodes[last].children.find((child) => nodes[child].fact && nodes[child].status !== 'refuted');
    if (next === undefined) return last;
    last = next;
  }
}

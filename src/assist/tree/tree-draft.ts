import { type Board, filledBoard, type Position } from '../../board/board.js';
import { DancingGridError } from '../../core/errors.js';
import type { SweepGrid } from '../../logic/singles/sweep-grid.js';
import { sweepBoard } from '../../logic/singles/sweeps.js';
import { type Assumption, choicesIn, isSameCandidate, optionsOf } from './choices.js';
import { boardAt, gridAt, MAX_NODES, marksInUse, type Tree, type TreeNode } from './tree.js';

const NODE_STATUS = { stuck: 'open', solved: 'solved', contradiction: 'refuted' } as const;

function sweptNode(board: Board, marks: Position['marks']): TreeNode {
  const { status, sweeps, contradiction } = sweepBoard(board, marks);
  return { children: [], sweeps, status: NODE_STATUS[status], ...(contradiction && { contradiction }) };
}

export function rootTree(start: Position, useMarks: boolean): Tree {
  const root = sweptNode(filledBoard(start), useMarks ? start.marks : undefined);
  return { start, nodes: [root], current: 0, ...(useMarks && { useMarks }) };
}

/**
 * A copy of a tree that can be changed in place. `assume`, `prove` and `loadTree` all add nodes through `add`,
 * so statuses and facts are decided only here. Nodes are replaced, never changed, so the original stays as it is.
 */
export class TreeDraft implements Tree {
  readonly start: Position;
  readonly nodes: TreeNode[];
  readonly current = 0;
  readonly useMarks?: true;

  constructor({ start, nodes, useMarks }: Tree) {
    this.useMarks = useMarks;
    this.start = start;
    this.nodes = [...nodes];
  }

  finish(current: number): Tree {
    const { start, nodes, useMarks } = this;
    return { start, nodes, current, ...(useMarks && { useMarks }) };
  }

  gridAt(node: number): SweepGrid {
    return gridAt(this, node);
  }

  /** Assumes a candidate of the node `parent`, unless that has been done, and returns the child. */
  add(parent: number, assumption: Assumption): number {
    const existing = this.#childFor(parent, assumption);
    if (existing !== undefined) return existing;
    const child = this.nodes.length;
    if (child >= MAX_NODES) {
      throw new DancingGridError('too-large', `A tree cannot hold more than ${MAX_NODES} nodes.`);
    }
    const board = boardAt(this, parent);
    const cells = board.cells.map((value, cell) => (cell === assumption.cell ? assumption.value : value));
    this.nodes.push({ parent, assumption, ...sweptNode({ ...board, cells }, marksInUse(this)) });
    this.#update(parent, { children: [...this.nodes[parent].children, child] });
    this.#drawConclusions(child);
    return child;
  }

  /** A new or newly refuted node may leave a choice of its parent with one option that is not refuted, or with none. */
  #drawConclusions(node: number): void {
    const { parent, assumption } = this.nodes[node];
    if (parent === undefined || !assumption || this.nodes[parent].status === 'refuted') return;
    const grid = this.gridAt(parent);
    let fact: Assumption | undefined;
    for (const choice of new Set([assumption.choice, ...choicesIn(grid.geometry)])) {
      const remaining = optionsOf(grid, { ...assumption, choice }).filter((option) => {
        const sibling = this.#childFor(parent, option);
        return sibling === undefined || this.nodes[sibling].status !== 'refuted';
      });
      if (remaining.length === 0) {
        this.#update(parent, { status: 'refuted' });
        this.#drawConclusions(parent);
        return;
      }
      if (remaining.length > 1) continue;
      const last = this.#childFor(parent, remaining[0]);
      if (last !== undefined) this.#update(last, { fact: this.nodes[last].fact ?? choice });
      else if (choice === assumption.choice) fact = remaining[0];
    }
    // It is marked as a fact even if its own sweeps refute it at once, since it was a fact when it was placed.
    if (fact) this.#update(this.add(parent, fact), { fact: fact.choice });
  }

  #childFor(parent: number, option: Assumption): number | undefined {
    return this.nodes[parent].children.find((child) => isSameCandidate(option, this.nodes[child].assumption));
  }

  #update(node: number, changes: Partial<TreeNode>): void {
    this.nodes[node] = { ...this.nodes[node], ...changes };
  }
}

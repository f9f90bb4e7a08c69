// What the page is about: one puzzle and all that has been done to it. Never changed in place.
import type { Board, Box } from 'dancing-grid';
import { type Position, type Scene, scenesAt, type Tree, type TreeNode } from 'dancing-grid/assist';

export interface Work extends Required<Position> {
  title: string;
  /** Sweeps and assumptions. They lie over the player's digits, and join them only when they are kept. */
  tree?: Tree;
  /** How many sweeps of the tree's current node are on the grid. */
  sweep: number;
}

const MAX_TITLE = 120;

export function workOn({ givens, entries, marks }: Position, title: string): Work {
  return {
    title: title.slice(0, MAX_TITLE),
    givens,
    entries: entries.map((value, cell) => (givens.cells[cell] ? 0 : value)),
    marks: givens.cells.map((_, cell) => [...new Set(marks?.[cell])].sort((a, b) => a - b)),
    sweep: 0,
  };
}

export function untouched(givens: Board): Position {
  return { givens, entries: givens.cells.map(() => 0) };
}

export function blankBoard(box: Box): Board {
  const size = box.rows * box.columns;
  return { size, box, cells: new Array<number>(size * size).fill(0), symbols: 'decimal' };
}

export function currentNode(tree: Tree): TreeNode {
  return tree.nodes[tree.current];
}

/** Whether the sweeps have all been shown, and have left a choice to make. */
export function isStuck({ tree, sweep }: Work): boolean {
  return !!tree && currentNode(tree).status === 'open' && sweep === currentNode(tree).sweeps.length;
}

/** What is on the grid. */
export function sceneOf({ givens, entries, marks, tree, sweep }: Work): Scene {
  if (!tree) return { givens, entries, marks };
  const scenes = scenesAt(tree);
  if (sweep > 0 || !scenes[0].newest?.length) return { ...scenes[Math.max(0, sweep - 1)], givens, marks };

  const { entries: swept, newest, assumptions } = scenes[0];
  const before = [...swept];
  for (const { cell } of newest) before[cell] = 0;
  return { givens, entries: before, marks, assumptions };
}

export function digitsOf({ givens, entries }: Position): number[] {
  return givens.cells.map((given, cell) => given || entries[cell]);
}

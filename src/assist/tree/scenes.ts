import type { Candidate, Position } from '../../board/board.js';
import type { Contradiction } from '../../logic/grid/contradiction.js';
import type { SweepPlacement } from '../../logic/singles/sweeps.js';
import { boardAt, checkedNode, pathTo, type Tree } from './tree.js';

/** A position, with what a picture should highlight in it. `entries` holds every digit that is not a given. */
export interface Scene extends Position {
  /** The entries that the newest sweep placed. */
  newest?: readonly SweepPlacement[];
  /** The entries that are only assumed. */
  assumptions?: readonly Candidate[];
  contradiction?: Contradiction;
}

/** The position at a node, by default the current one, once its sweeps are done. */
export function positionAt(tree: Tree, node?: number): Position {
  const { cells } = boardAt(tree, checkedNode(tree, node));
  const { givens, marks } = tree.start;
  const entries = cells.map((value, cell) => (givens.cells[cell] ? 0 : value));
  return marks ? { givens, entries, marks } : { givens, entries };
}

/** A scene for each sweep of a node, or one scene if it has none. The last shows the node's position. */
export function scenesAt(tree: Tree, node?: number): Scene[] {
  const index = checkedNode(tree, node);
  const { sweeps, contradiction } = tree.nodes[index];
  const assumptions = pathTo(tree, index).flatMap(({ assumption, fact }) =>
    assumption && !fact ? [{ cell: assumption.cell, value: assumption.value }] : [],
  );
  const last = positionAt(tree, index);
  return (sweeps.length > 0 ? sweeps : [{ placements: [] }]).map(({ placements }, at) => {
    const entries = [...last.entries];
    for (const later of sweeps.slice(at + 1)) for (const { cell } of later.placements) entries[cell] = 0;
    const scene = { ...last, entries, newest: placements, assumptions };
    return contradiction && at >= sweeps.length - 1 ? { ...scene, contradiction } : scene;
  });
}

// Every method of counting. They are too large for `dancing-grid`, which has only those of symmetry.ts.
import type { Board } from '../../board/board.js';
import type { Engine } from '../engines/registry.js';
import { countByChutes } from './chutes.js';
import { type Counting, scaled } from './counting.js';
import { independentParts } from './parts.js';
import { countBySymmetry, reopened } from './symmetry.js';

export function countByStructure(engine: Engine, board: Board): Counting {
  return countBySymmetry(engine, board, shortcut);
}

function shortcut(engine: Engine, board: Board, solution: number[], unused: number[]): Counting | undefined {
  if (board.size === 9) return countByChutes(board, unused);
  const parts = independentParts(board);
  if (parts.length < 2) return undefined;
  return productOf(
    engine,
    parts.map((part) => reopened(board, solution, (_, cell) => part.has(cell))),
  );
}

function* productOf(engine: Engine, puzzles: Board[]): Counting {
  let product = 1n;
  for (const puzzle of puzzles) product = yield* scaled(countByStructure(engine, puzzle), product);
  return product;
}

import type { Board } from '../board/board.js';
import { supportsSimd } from '../engine/runtime/webassembly.js';
import { solveLine } from '../engine/sudoku/bands.js';
import type { SolveResult } from './calls.js';

/**
 * What `solveTask` gives for a plain 9×9 line that is quickly solved, and otherwise nothing. On an easy puzzle,
 * parsing the line and starting a task that can pause take several times as long as the search.
 */
export function solvePlainLine(puzzle: unknown): SolveResult | undefined {
  const isLine = typeof puzzle === 'string' && puzzle.length === 81 && supportsSimd();
  const found = isLine && solveLine(puzzle);
  if (!found) return undefined;
  const solution = boardOf(found[0]);
  return found.length > 1
    ? { status: 'multiple', solution, another: boardOf(found[1]) }
    : { status: 'unique', solution };
}

function boardOf(cells: number[]): Board {
  return { size: 9, box: { rows: 3, columns: 3 }, cells };
}

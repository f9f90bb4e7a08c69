import { type Board, cellName } from '../../board/board.js';
import { findClashes } from '../../board/clashes.js';
import { geometryOf } from '../../board/houses.js';
import { DancingGridError } from '../../core/errors.js';
import { sudokuMatrix } from '../problem/sudoku-matrix.js';

/** What Knuth's program `sudoku` prints: the puzzle as a matrix for `dance`. */
export function sudokuText(board: Board): string {
  checkBoard(board);
  const { items, options, needs, starts, entries } = sudokuMatrix(board);
  const names = Array.from(needs.subarray(0, items), (need) => nameOf(need, board));
  const rows = Array.from({ length: options }, (_, option) =>
    Array.from(entries.subarray(starts[option], starts[option + 1]), (item) => names[item]).join(' '),
  );
  return [names.map((name) => ` ${name}`).join(''), ...rows, ''].join('\n');
}

function checkBoard(board: Board): void {
  const { size } = board;
  if (size !== 9) {
    throw new DancingGridError(
      'bad-puzzle',
      `Knuth's names fit only a 9×9 grid, and this is ${size}×${size}.`,
    );
  }
  const [clash] = findClashes(board);
  if (!clash) return;
  const cells = clash.cells.map((cell) => cellName(cell, size)).join(' and ');
  throw new DancingGridError('bad-puzzle', `The givens clash: ${clash.value} is in ${cells}.`);
}

/** `p25` for a cell, by row and column from 0. `r25`, `c25` and `b25` for digit 5 in row, column or box 2. */
function nameOf(need: number, board: Board): string {
  const { size, cellCount, houses } = geometryOf(board);
  if (need < cellCount) return `p${Math.floor(need / size)}${need % size}`;
  const { kind, index } = houses[Math.floor((need - cellCount) / size)];
  return `${kind[0]}${index}${(need % size) + 1}`;
}

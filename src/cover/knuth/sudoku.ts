import { type Board, cellName } from '../../board/board.js';
import { findClashes } from '../../board/clashes.js';
import { DancingGridError } from '../../core/errors.js';
import { sudokuMatrix } from '../problem/sudoku-matrix.js';

const INDEXES = [...Array(9).keys()];

/** `p25` for a cell, by row and column from 0. `r25`, `c25` and `b25` for digit 5 in row, column or box 2. */
const NEEDS = [
  ...INDEXES.flatMap((row) => INDEXES.map((column) => `p${row}${column}`)),
  ...INDEXES.flatMap((index) =>
    INDEXES.flatMap((digit) => [...'rcb'].map((kind) => `${kind}${index}${digit + 1}`)),
  ),
];

/** What Knuth's program `sudoku` prints: the puzzle as a matrix for `dance`. */
export function sudokuText(board: Board): string {
  checkBoard(board);
  const { options, itemOf, starts, entries } = sudokuMatrix(board);
  const names = NEEDS.filter((_, need) => itemOf[need] >= 0);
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

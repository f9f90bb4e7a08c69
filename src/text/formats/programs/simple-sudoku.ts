// After its grid, a Simple Sudoku save has a move a line: `I` (enter) or `E` (exclude), a cell from 00, and a value.
import type { Candidate, Position } from '../../../board/board.js';
import { readError } from '../../read/errors.js';
import type { Format } from '../../read/format.js';
import type { Line } from '../../read/lines.js';
import { withRemoved } from './progress.js';

const MOVE = /^\s*([IE])(\d\d)(\d)\s*$/;

export const simpleSudokuMoves: Format = {
  read(first, input) {
    const moves: Line[] = [];
    for (let line: Line | undefined = first; line && MOVE.test(line.text); line = input.at(line.number + 1))
      moves.push(line);
    if (moves.length === 0) return undefined;
    const endLine = first.number + moves.length - 1;
    return [
      {
        line: first.number,
        endLine,
        maySolve: true,
        mayStack: true,
        read: (_, previous) => afterMoves(previous, moves),
      },
    ];
  },
};

function afterMoves(start: Position | undefined, moves: readonly Line[]): Position {
  if (start?.givens.size !== 9)
    throw readError(moves[0].number, "Simple Sudoku's moves must follow a 9×9 grid");
  const entries = [...start.entries];
  const removed: Candidate[] = [];
  for (const { number, text } of moves) {
    const [, kind, ...numbers] = MOVE.exec(text) as RegExpExecArray;
    const [cell, value] = numbers.map(Number);
    if (start.givens.cells[cell] !== 0)
      throw readError(number, 'this move is not in an empty cell of the grid above');
    if (kind === 'I') entries[cell] = value;
    else removed.push({ cell, value });
  }
  return withRemoved({ givens: start.givens, entries }, removed);
}

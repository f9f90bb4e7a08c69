// SudokuWiki's packed board, alone or as `bd=` in a link. Each cell is two digits in base 32:
//
//     bit    9 8 7 6 5 4 3 2 1   0
//            the candidates      whether it is a given
import { cellName, type Position } from '../../../board/board.js';
import { readError } from '../../read/errors.js';
import { type Format, lineFormat } from '../../read/format.js';
import { marksOfMask, positionOfCells } from './progress.js';

/** Letters past `f` tell it from a run of cells and from a hash. Only in a link is another length surely damage. */
const PACKED = /\bbd=(?=[\da-f]*[g-v])([\da-v]{100,200})(?![^\s&#])|\b(?=[\da-f]*[g-v])([\da-v]{162})\b/;

export const sudokuWikiLinks: Format = /* @__PURE__ */ lineFormat(PACKED, ([, linked, alone]) =>
  unpackSudokuWiki(linked ?? alone),
);

/** A cell with one candidate is filled: it is a given or an entry. */
export function unpackSudokuWiki(packed: string): Position {
  if (packed.length !== 162)
    throw readError(0, `found ${packed.length} characters, but SudokuWiki's packed board has 162`);
  const cells = Array.from({ length: 81 }, (_, cell) => {
    const bits = Number.parseInt(packed.slice(2 * cell, 2 * cell + 2), 32);
    const marks = marksOfMask(bits >> 1);
    const isGiven = (bits & 1) === 1;
    if (isGiven && marks.length !== 1)
      throw readError(0, `in this SudokuWiki board, the given in ${cellName(cell, 9)} is damaged`);
    return { value: marks.length === 1 ? marks[0] : 0, isGiven, marks };
  });
  return positionOfCells({ rows: 3, columns: 3 }, cells);
}

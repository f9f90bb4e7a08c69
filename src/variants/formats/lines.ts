// The formats that hold a variant on one line.
import type { Position } from '../../board/board.js';
import { readFpuzzlesLink } from './fpuzzles/link.js';
import { unplayed } from './objects.js';
import { readJSudoku, readKillerPointers, readSumoCue } from './text/killers.js';
import { readMarksLine } from './text/pencil-marks.js';
import { readSoloId } from './text/solo.js';
import { readSudokuWiki } from './text/sudokuwiki.js';

export function readLine(line: string): Position | undefined {
  const board =
    readJSudoku(line) ??
    readSoloId(line) ??
    readSumoCue(line) ??
    readKillerPointers(line) ??
    readMarksLine(line);
  return board ? unplayed(board) : (readFpuzzlesLink(line) ?? readSudokuWiki(line));
}

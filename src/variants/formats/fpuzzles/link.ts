// Links to f-puzzles, and SudokuPad's links that hold the same payload.
import type { Position } from '../../../board/board.js';
import { isObject, refuse } from '../../checked-board.js';
import { unpack } from './packing.js';
import { readFpuzzles } from './read.js';

export const LINK_PREFIXES = {
  'fpuzzles-link': 'https://www.f-puzzles.com/?load=',
  'sudokupad-link': 'https://sudokupad.app/fpuzzles',
};

/** A packed JSON object starts with `N4`, which is also how a payload with no prefix is known. */
const PAYLOAD = /(?:f-puzzles\.com\/?\?load=|\bfpuz(?:zles)?(?=N4)|^(?=N4I[gA]))([\w+/=% ]*)/;

export function readFpuzzlesLink(line: string): Position | undefined {
  const escaped = PAYLOAD.exec(line)?.[1];
  if (escaped === undefined) return undefined;
  const payload = escaped
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replaceAll(' ', '+');
  const json = unpack(payload);
  return isObject(json) ? readFpuzzles(json) : refuse('The link does not hold an f-puzzles puzzle.');
}

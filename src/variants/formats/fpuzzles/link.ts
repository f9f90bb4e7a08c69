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

/** Only a link that is alone on its line, since in a note beside a puzzle it just names the source. */
const OTHER_LINK = /^\S{0,20}(?:f-puzzles\.com|sudokupad\.app|app\.crackingthecryptic\.com)\/[^\s,;]+$/;

function refuseOtherLink(link: string): never {
  const reason = /(?:scl|ctc)N4/.test(link)
    ? 'holds a drawing of the puzzle, and not its rules'
    : 'is a short link, which needs a server';
  return refuse(`This ${reason}. Use a link with "?load=" or "fpuzzles" in it.`);
}

export function readFpuzzlesLink(line: string): Position | undefined {
  const escaped = PAYLOAD.exec(line)?.[1];
  if (escaped === undefined) return OTHER_LINK.test(line) ? refuseOtherLink(line) : undefined;
  if (line.split(/(?:load=|fpuz\w*|\s)N4/).length > 2)
    refuse('This line has two links. Put each on a line of its own.');
  const payload = escaped
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replaceAll(' ', '+');
  const json = unpack(payload);
  return isObject(json) ? readFpuzzles(json) : refuse('The link does not hold an f-puzzles puzzle.');
}

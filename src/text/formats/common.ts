// How the small entries read a text. all.ts has the longer list of formats, and stream.ts the full accounting.
import type { ParseOptions } from '../options.js';
import { FORMATS_ENTRY, readError, variantError } from '../read/errors.js';
import type { Entry, Format, JigsawMaker } from '../read/format.js';
import { lineTooLong, MAX_TEXT, normalise, splitLines } from '../read/lines.js';
import { Reader } from '../read/reader.js';
import { arrayLiterals } from './array-literal.js';
import { grids } from './grid/format.js';
import { plainLines } from './plain-line.js';
import { puzzleLines } from './puzzle-lines.js';
import { refusals } from './refusals.js';

/** The puzzles of a text, as far as the first that is certainly damaged. `more` and `withRegions` read variants. */
export function readCommon(
  text: string,
  options: ParseOptions,
  more: readonly Format[] = [],
  withRegions: JigsawMaker = refuseVariant,
): Entry[] {
  if (/^(%PDF|[^ -~]PNG|GIF8.a|.{6}(JFIF|Exif))/.test(text))
    throw readError(1, 'this is a picture or a PDF, not text');
  const lines = splitLines(text).map((raw, index) => {
    if (raw.length > MAX_TEXT) throw lineTooLong(index + 1);
    return { number: index + 1, raw, text: normalise(raw) };
  });
  // In the order in which they are asked.
  const formats = [plainLines, ...more, arrayLiterals, refusals, puzzleLines, grids];
  const reader = new Reader({ options, formats, withRegions, at: (number) => lines[number - 1] });
  const entries: Entry[] = [];
  while (reader.cursor <= lines.length) {
    for (const entry of reader.step(lines[reader.cursor - 1])) {
      const { position, error, line } = entry;
      if (entry.read) entries.push(entry);
      // Marks that are givens are rules, which the classic calls would ignore.
      if (position?.marks && options.marks) refuseVariant();
      if (error?.code !== 'bad-puzzle') continue;
      // Anything but a bare line of cells may be whole, and only beyond these formats.
      const mayBeWhole = entry.endLine > line || /[^\d.]/.test(lines[line - 1].text);
      if (mayBeWhole && !entry.isVariant && !/grid\/|sheet/.test(error.message))
        error.message += ` Try ${FORMATS_ENTRY}.`;
      return entries;
    }
  }
  return entries;
}

function refuseVariant(): never {
  throw variantError();
}

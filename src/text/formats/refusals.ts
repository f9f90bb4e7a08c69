// What the small entries cannot read, and would otherwise misread or skip.
import { FORMATS_ENTRY, readError, variantError } from '../read/errors.js';
import { type Format, failing, type Input, spanAt } from '../read/format.js';
import type { Line } from '../read/lines.js';
import { isComment } from './comments.js';
import { hasBlanks, hasLabelOf, hasProgress, runsIn } from './runs.js';
import { RULES_NAME, VARIANT_LINE } from './variants.js';

/** KSudoku, a Solo ID, SudokuWiki's packed link, HoDoKu's library, Simple Sudoku's moves, a sheet's lost cell. */
const RARE_LINE =
  /<ksudoku|\b\dx\d\w{0,9}:\w{9}|\b[\da-v]{162}\b|^:\d.*\+|^[IE]\d{3}$|^""$|^"?#[A-Z/0]{3,5}[!?]/;

export const refusals: Format = {
  read(line, input) {
    const { number, text } = line;
    const error = VARIANT_LINE.test(text)
      ? variantError(number)
      : (RARE_LINE.test(text) || isOddRow(line, input)) &&
        readError(number, `this line needs ${FORMATS_ENTRY}`);
    return error && !isComment(text) ? [spanAt(line, { read: failing(error) })] : undefined;
  },
};

/** The delimiters of a line, which the rows of a table share. An indent or a comma before a word is prose. */
function delimitersOf(text: string): string {
  return text.replace(/(?:^\s+|[,;] )(?=[a-z])|"[^"]*"|[^,;\t|]/gi, '');
}

/**
 * The small entries have no CSV library, and read a table as a list of lines. That is wrong for a column of rules or
 * of progress, and for a row that has lost its puzzle, which has fewer runs of cells than the row above or below it.
 */
function isOddRow({ number, text }: Line, input: Input): boolean {
  const runs = runsIn(text);
  if (runs.some(hasBlanks) || !/\w/.test(text)) return hasProgress(runs);
  const [above, below] = [-1, 1].map((step) => {
    let other = number + step;
    while (input.at(other)?.text.search(/\w/) === -1) other += step;
    return input.at(other)?.text ?? '';
  });
  // A header stands for the runs that it names.
  const named = /,,|;;|\t\t/.test(above) ? 0 : above.split(/puzzle|quiz|solution/i).length - 1;
  const isShortOfAbove = (runsIn(above).length || named) > runs.length;
  const isShortOfBelow = runsIn(below).length > runs.length;
  if (runs[0]) return isShortOfAbove || isShortOfBelow || /^\W*[,;]|^[^"]*"[^"]*$/.test(text);

  const isLike = (row: string): boolean => !!delimitersOf(text) && delimitersOf(row) === delimitersOf(text);
  const isRecordLike = (row: string): boolean => hasLabelOf(row, text) || text[0] + row[0] === '{{';
  const hasValues = text.split(/\W+/).some((word) => +word > 0 || RULES_NAME.test(word));
  const isUnderRow = isLike(above) && !/puzzle|quiz/i.test(text);
  return (
    (isShortOfAbove && (isUnderRow || isRecordLike(above))) ||
    (isShortOfBelow && ((isLike(below) && (isUnderRow || hasValues)) || isRecordLike(below)))
  );
}

// What the small entries cannot read, and would otherwise misread or skip.
import { FORMATS_ENTRY, readError, variantError } from '../read/errors.js';
import { type Format, failing, type Input, spanAt } from '../read/format.js';
import { type Line, MAX_TEXT } from '../read/lines.js';
import { isComment } from './comments.js';
import { hasBlanks, runsIn } from './runs.js';
import { RULES_NAME, VARIANT_LINE } from './variants.js';

/** KSudoku, a Solo ID, SudokuWiki's packed link, HoDoKu's library, Simple Sudoku's moves. */
const RARE_LINE = /<ksudoku|\b\dx\d\w{0,9}:\w{9}|\b[\da-v]{162}\b|^:\d.*\+|^[IE]\d{3}$/;

export const longLines: Format = {
  read(line) {
    const error =
      line.raw.length > MAX_TEXT &&
      readError(line.number, 'the line is longer than the limit of 1 MiB', 'too-large');
    return error ? [spanAt(line, { read: failing(error) })] : undefined;
  },
};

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
 * The small entries have no CSV library, and read a table as a list of lines. That is wrong for a column of rules,
 * and for a row that has lost its puzzle, which has fewer runs of cells than the row above or below it.
 */
function isOddRow({ number, text }: Line, input: Input): boolean {
  const runs = runsIn(text);
  if (!(runs[0] || delimitersOf(text)) || runs.some(hasBlanks) || !/\w/.test(text)) return false;
  const [above, below] = [-1, 1].map((step) => {
    let other = number + step;
    while (input.at(other)?.text.search(/\w/) === -1) other += step;
    const row = input.at(other)?.text ?? '';
    // A header stands for the runs that it names.
    const count =
      runsIn(row).length ||
      (step < 0 && !/,,|;;|\t\t/.test(row) ? row.split(/puzzle|quiz|solution/i).length - 1 : 0);
    return count > runs.length && (!!runs[0] || delimitersOf(row) === delimitersOf(text));
  });
  if (runs[0]) return above || below || /^\W*[,;]|^[^"]*"[^"]*$/.test(text);
  return (
    (above && !/puzzle|quiz/i.test(text)) ||
    (below && text.split(/\W+/).some((word) => +word > 0 || RULES_NAME.test(word)))
  );
}

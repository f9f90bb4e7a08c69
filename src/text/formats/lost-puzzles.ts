// In a list of lines, what is left of a puzzle may look harmless. The lines next to it show that it is not.
import { readFlat } from '../read/cells.js';
import { readError } from '../read/errors.js';
import { type Format, failing, spanAt } from '../read/format.js';
import { isComment } from './comments.js';
import { classify } from './grid/classify-line.js';
import { hasBlanks, hasLabelOf, runsIn } from './runs.js';

/** The first few cells of a puzzle, with more blanks than a number or a date has. Sixteen are a 4×4. */
const FIRST_CELLS = /^(?!.{16}$)(?=(?:\d*\.){3}|(?:[1-9]*0){4}|\d*\.\.)[\d.]{5,26}$/;

/** What a spreadsheet saves for an empty cell that is alone in its row, and for a formula that failed. */
const LOST_CELL = /^(?:""|"?#(?:N\/A|[A-Z/0]{3,5}[!?])"?)$/;

export const lostPuzzles: Format = {
  read(line, input) {
    const { number, text } = line;
    const neighbours = (): string[] => [-1, 1].map((step) => input.at(number + step)?.text ?? '');

    if (FIRST_CELLS.test(text)) {
      // Next to a line of about the same length, it is a row of a grid.
      const others = neighbours();
      const isRow = others.some(
        (other) =>
          other.length === text.length || (text.length < 12 && other.length > 3 && other.length < 27),
      );
      const row = !isRow && others.some((other) => runsIn(other).length > 0) && classify(number, text);
      return row && row.cells.length > 4
        ? [spanAt(line, { read: (options) => readFlat(row, options) })]
        : undefined;
    }

    const [run, another] = runsIn(text);
    const isInPlaceOf = (other: string): boolean =>
      hasLabelOf(other, text) || (LOST_CELL.test(text) && runsIn(other).length > 0);
    if (!run && !isComment(text) && neighbours().some(isInPlaceOf)) {
      const error = readError(number, 'found no puzzle here, though the line next to it has one');
      return [spanAt(line, { read: failing(error) })];
    }
    if (!run || another || hasBlanks(run) || run.length !== 81 || /sol|answer/i.test(text) || isComment(text))
      return undefined;
    const isLost = /^\W*[,;:]\W*\d/.test(text) || neighbours().some((other) => runsIn(other).length > 1);
    const error = readError(number, 'found a solution, but not its puzzle');
    return isLost ? [spanAt(line, { read: failing(error) })] : undefined;
  },
};

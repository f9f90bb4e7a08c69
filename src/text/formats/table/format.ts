// Tables with a puzzle in each row: CSV, TSV and Markdown. Once a table has started, every row is a record.
import type { Position } from '../../../board/board.js';
import type { ReadOptions } from '../../options.js';
import { readFlat } from '../../read/cells.js';
import { readError, variantError } from '../../read/errors.js';
import { readField } from '../../read/fields.js';
import { type Format, type Input, type Span, spanAt } from '../../read/format.js';
import { type Line, normalise } from '../../read/lines.js';
import { isComment } from '../comments.js';
import { holdsRules } from '../rules.js';
import { runsIn, sizedBy } from '../runs.js';
import { hasPuzzleName, kindsOf, layoutAt, type TableLayout } from './layout.js';
import { isEmptyRow, isRowOfGrid, rowAt, type TableRow } from './rows.js';

/** A sentence after the sign, a puzzle after the sign, or a script's first line: a comment, even in a table. */
const CLEAR_COMMENT = /^\W+\s\D|^\W+[\d.]{16}|^#!/;

export const tables: Format = {
  read(line, input) {
    // A header may call its first column `#`.
    const layout = !isComment(line.text.replace(/^#(?=[,;\t])/, '')) && layoutAt(line, input);
    if (!layout) return undefined;
    const table = new Table(layout);
    const row = rowAt(line, layout.delimiter, input);
    return [layout.names ? { ...row, kind: 'header', next: table } : table.spanOf(row, input)];
  },
};

/** The format of the rows of one table. */
export class Table implements Format {
  readonly layout: TableLayout;

  constructor(layout: TableLayout) {
    this.layout = layout;
  }

  read(line: Line, input: Input): Span[] | undefined {
    if (!line.text.trim()) return undefined;
    const row = rowAt(line, this.layout.delimiter, input);
    const { length } = row.fields;
    if (length > 1 && length === this.layout.width && isEmptyRow(row))
      return [spanAt(line, { kind: 'header' })];
    return this.#holds(row, line, input) ? [this.spanOf(row, input)] : undefined;
  }

  spanOf(row: TableRow, input: Input): Span {
    const { line, endLine, fields } = row;
    return { line, endLine, fields, next: this, read: (options) => this.#readRow(row, input, options) };
  }

  /** Whether the line is a row, and not a comment, a note, a new header or a puzzle in another format. */
  #holds(row: TableRow, { text }: Line, input: Input): boolean {
    const { fields } = row;
    const { width, column, columns, names } = this.layout;
    const isAsWide = fields.length === width;
    if (isComment(text) && (!isAsWide || CLEAR_COMMENT.test(text))) return false;
    if (columns > 1) return fields.length > 30 && `${fields}` !== `${names}`;
    if (isAsWide && /^[\d.]{81}$/.test(fields[column])) return true;

    const hasCells = kindsOf(row, input).some(Boolean);
    const isMarkup = /^\s*[[{<]/.test(text);
    if (fields.length === 1) return column === 0 && !isMarkup && (hasCells || text === '""');
    if (hasCells) return isAsWide || !isMarkup;
    const isHeader =
      `${fields}` === `${names}` ||
      (hasPuzzleName(row, input) && fields.every((field) => /\p{L}/u.test(field)));
    const isProse =
      /[,;] /.test(text.replace(/"[^"]*"/g, '')) &&
      !(isAsWide && names?.some((name) => name.startsWith(' ') && hasPuzzleName({ fields: names }, input)));
    return !isHeader && !isProse && (isAsWide || (fields.length < width && !isRowOfGrid(row)));
  }

  #readRow(row: TableRow, input: Input, options: ReadOptions): Position {
    const { line, fields } = row;
    const { names, column, columns, width } = this.layout;
    if (names?.some((name, at) => fields[at] && holdsRules([name.trim(), fields[at].trim()])))
      throw variantError(line);
    if (columns > 1) {
      if (fields.length !== width)
        throw readError(line, `this row has ${fields.length} fields, but the table has ${width}`);
      return readFlat(
        {
          line,
          text: '',
          cells: fields.slice(column, column + columns).map((field) => normalise(field).trim()),
        },
        options,
      );
    }
    const field = this.#puzzleField(row, input).trim();
    if (/^[1-9]\d{71,79}$/.test(field)) {
      const advice = 'if a spreadsheet dropped its leading zeros, import the column as text';
      throw readError(line, `found ${field.length} cells, but a 9×9 has 81; ${advice}`);
    }
    const solution = field.length < 81 && fields.find((other) => other.length === 81);
    return readField(line, field, input, solution ? sizedBy(solution, options) : options);
  }

  /** The puzzle's own column, unless a stray delimiter or quote has moved it. Throws if rows have run together. */
  #puzzleField(row: TableRow, input: Input): string {
    const { line, fields } = row;
    const { names, column, width } = this.layout;
    const own = fields[column] ?? '';
    const isAsWide = fields.length === width || (fields.length === width + 1 && !fields[width]);
    if (isAsWide && (names || input.options.column)) return own;

    const kinds = kindsOf(row, input);
    const candidates = fields.filter(
      (field, at) => kinds[at] === 'puzzle' || (kinds[at] === 'damaged' && runsIn(field)[0]?.length > 81),
    );
    if (candidates.length > 1)
      throw readError(line, 'this row has more than one puzzle, as if two rows had been joined');
    return kinds[column] === 'damaged' ? own : (candidates[0] ?? own);
  }
}

// Decides whether a table starts at a line, and which of its columns hold the puzzles.
import { DancingGridError } from '../../../core/errors.js';
import { type FieldKind, kindOfField } from '../../read/fields.js';
import type { Input } from '../../read/format.js';
import type { Line } from '../../read/lines.js';
import { isComment } from '../comments.js';
import { PUZZLE_NAME, SOLUTION_NAME } from '../names.js';
import { isRegionMap, VARIANT_LINE } from '../variants.js';
import { cellColumnsOf } from './cell-columns.js';
import { DELIMITERS, isEmptyRow, isRowOfGrid, rowAt, type TableRow } from './rows.js';

export interface TableLayout {
  delimiter: string;
  width: number;
  /** The fields of the header, if there is one. */
  names?: string[];
  /** The puzzle's column, or the first of them if each cell has its own. */
  column: number;
  /** The number of columns that a puzzle takes: 1, or one for each cell. */
  columns: number;
}

type Kinds = (FieldKind | undefined)[];

/** How many lines are examined, if none of them has a whole puzzle. */
const SAMPLE_LINES = 20;
/** Names that make a line a header, though the column may turn out to hold something else. */
const LIKELY_NAME = /^(?:grids?|boards?|sudokus?|clues)$/i;
/** A list, a link, several lines, a number with a decimal comma, or cells with commas between them. */
const HAS_OWN_DELIMITERS = /^\s*(?:[[{]|https?:)|\n|^\d,\d+E|^(?:[\d.], ?){15}/;

export function layoutAt(line: Line, input: Input): TableLayout | undefined {
  const delimiters = DELIMITERS.filter((delimiter) => line.raw.includes(delimiter));
  if (isPuzzleName(line.text.replaceAll('"', ''), input)) delimiters.push(',');
  const starts = delimiters
    .map((delimiter) => ({ delimiter, first: rowAt(line, delimiter, input) }))
    .filter(({ first }) => !isEmptyRow(first) && (!isRowOfGrid(first) || hasPuzzleName(first, input)));
  // Solo's IDs, SudokuWiki's links and killer pointers have commas of their own.
  if (VARIANT_LINE.test(line.text.length === 81 ? line.text : line.text.replace(/\t.*|,.*/, '')))
    return undefined;
  // A line that has a whole puzzle as a field is answered without waiting for the next.
  const direct = starts.find(({ first }) => kindsOf(first, input).includes('puzzle'));
  for (const { delimiter, first } of direct ? [direct] : starts) {
    const layout = layoutOf(first, delimiter, input);
    if (layout) return layout;
  }
  return undefined;
}

function isPuzzleName(field: string, input: Input): boolean {
  const name = field.trim();
  return (name === input.options.column && !Number(name)) || PUZZLE_NAME.test(name) || LIKELY_NAME.test(name);
}

export function hasPuzzleName({ fields }: Pick<TableRow, 'fields'>, input: Input): boolean {
  return fields.some((field) => isPuzzleName(field, input));
}

/** A field that holds a delimiter was usually cut at the wrong one. */
export function kindsOf({ fields }: TableRow, input: Input): Kinds {
  const isOneValue = (field: string): boolean => !/[,;\t|]/.test(field) || HAS_OWN_DELIMITERS.test(field);
  return fields.map((field) => (isOneValue(field) ? kindOfField(field.trim(), input) : undefined));
}

/** The rows from `first` on that are as wide as it is, up to the one at which the sample `isEnough`. */
function sampleFrom(
  first: TableRow,
  delimiter: string,
  input: Input,
  isEnough: (rows: TableRow[]) => boolean,
): TableRow[] {
  const rows = [first];
  for (let next = first.endLine + 1; next < first.endLine + SAMPLE_LINES && !isEnough(rows); ) {
    const line = input.at(next);
    if (!line) break;
    const row = rowAt(line, delimiter, input);
    next = row.endLine + 1;
    if (isEmptyRow(row) || isComment(line.text)) continue;
    // qqwing ends each row, but not its header, with a comma. Under a header, another width is a damaged row.
    const width = row.fields.length - Number(row.fields.length > first.fields.length && !row.fields.at(-1));
    if (width === first.fields.length) rows.push(row);
    else if (!hasPuzzleName(first, input) || width === 1 || first.fields.length === 1) break;
  }
  return rows;
}

function layoutOf(first: TableRow, delimiter: string, input: Input): TableLayout | undefined {
  const width = first.fields.length;
  if (width >= 81 && first.fields.every((field) => field.length < 81)) {
    const layout = cellColumnsOf(
      sampleFrom(first, delimiter, input, (rows) => rows.length > 2 || width === 81),
    );
    return layout && { delimiter, width, ...layout };
  }
  const kinds: Kinds[] = [];
  // A puzzle in another column proves nothing about the named one, whose first row may be damaged.
  const named = first.fields.findIndex((name) => PUZZLE_NAME.test(name.trim()));
  const rows = sampleFrom(first, delimiter, input, (found) => {
    kinds[found.length - 1] ??= kindsOf(found[found.length - 1], input);
    return kinds[found.length - 1].some(
      (kind, column) => kind === 'puzzle' && (named < 0 || column === named),
    );
  });
  kinds[rows.length - 1] ??= kindsOf(rows[rows.length - 1], input);
  const role = kinds.flat().some(Boolean) && roleOfFirstRow(rows, kinds, input);
  if (!role) return undefined;

  const names = role === 'header' ? first.fields : undefined;
  const start = names ? 1 : 0;
  const column =
    chosenColumn(names, width, input) ?? puzzleColumn(names, rows.slice(start), kinds.slice(start));
  return column === undefined ? undefined : { delimiter, width, names, column, columns: 1 };
}

/** Nothing for a title, and for a line that only happens to have a delimiter. */
function roleOfFirstRow(rows: TableRow[], kinds: Kinds[], input: Input): 'header' | 'data' | undefined {
  const filledIn = (row: TableRow): string[] => row.fields.filter((field) => field.trim());
  const filled = filledIn(rows[0]);
  if (kinds[0].some(Boolean)) {
    const isJigsaw = filled.some((field) => field.length > 15 && isRegionMap([...field]));
    return !isJigsaw && rows.some((row) => filledIn(row).length > 1) ? 'data' : undefined;
  }
  if (hasPuzzleName(rows[0], input)) return 'header';
  if (rows.some((row, at) => hasPuzzleName(row, input) && !kinds[at].some(Boolean))) return undefined;
  // pandas numbers the columns from 0.
  if (
    filled.some((field) => /^\s*[\d.]+\s*$|^#[A-Z/0]{3,5}[!?]/.test(field)) &&
    !/^0,1(?:,|$)/.test(`${filled}`)
  )
    return 'data';
  return filled.length > 1 ? 'header' : undefined;
}

/** The column that the option names, or numbers from 1. */
function chosenColumn(
  names: string[] | undefined,
  width: number,
  { options: { column } }: Input,
): number | undefined {
  if (column === undefined) return undefined;
  const named = names?.findIndex((name) => name.trim() === column) ?? -1;
  const index = named < 0 ? Number(column) - 1 : named;
  if (Number.isInteger(index) && index >= 0 && index < width) return index;
  const choices = names
    ? `its columns are ${names.map((name) => JSON.stringify(name.slice(0, 40))).join(', ')}`
    : `it has no header, so give a number from 1 to ${width}`;
  throw new DancingGridError(
    'bad-option',
    `The table has no column ${JSON.stringify(column)} (--column): ${choices}.`,
  );
}

/** Nothing if two columns hold puzzles and no name says which is meant: such lines are read as a list. */
function puzzleColumn(names: string[] | undefined, rows: TableRow[], kinds: Kinds[]): number | undefined {
  const all = [...kinds[0].keys()];
  const has = (column: number, kind?: FieldKind): boolean =>
    kinds.some((row) => (kind ? row[column] === kind : row[column]));
  const isEmpty = (column: number): boolean => rows.every((row) => !row.fields[column].trim());
  const named = all.find(
    (column) => PUZZLE_NAME.test(names?.[column]?.trim() ?? '') && (has(column) || isEmpty(column)),
  );
  if (named !== undefined) return named;

  const others = all.filter((column) => !SOLUTION_NAME.test(names?.[column] ?? ''));
  const whole = others.filter((column) => has(column, 'puzzle'));
  if (whole.length > 0) return whole.length === 1 ? whole[0] : undefined;
  // Without a header, an empty column before full grids is where their puzzles were.
  const isLost = (column: number): boolean =>
    has(column, 'damaged') || (!names && isEmpty(column) && has(column + 1, 'full'));
  return others.find(isLost) ?? others.find((column) => has(column)) ?? all.find((column) => has(column));
}

// Tables that have a column for each cell of a puzzle, perhaps beside an ID, labels or the solution's columns.
import { BLANK_WORD } from '../../read/cells.js';
import type { TableRow } from './rows.js';

interface CellColumns {
  names?: string[];
  column: number;
  columns: number;
}

/** Wider than the cells of a 25×25 and its solution, with labels. */
const MAX_WIDTH = 1300;

/** Nothing if the first rows of the table do not show which columns are cells. */
export function cellColumnsOf(rows: TableRow[]): CellColumns | undefined {
  const { fields } = rows[0];
  const width = fields.length;
  if (width > MAX_WIDTH) return undefined;
  const columns =
    Math.sqrt(width) % 1 === 0
      ? width
      : ([625, 256].find((count) => count <= width && width < count * 1.2) ?? 81);
  const starts = [...fields.keys()].filter((start) => start + columns <= width);

  const numbered = starts.find((start) => {
    const names = fields.slice(start, start + columns);
    return names.every((name) => /\d\W?$/.test(name)) && new Set(names).size === columns;
  });
  if (numbered !== undefined) return { names: fields, column: numbered, columns };

  const isCell = (field: string): boolean =>
    field.trim().length < (columns > 81 ? 3 : 2) || /^(?:-1|\d\.0)$/.test(field) || BLANK_WORD.test(field);
  const isLabel = fields.map((_, column) => {
    const values = rows.map((row) => row.fields[column]);
    const counts =
      rows.length > 1 && values.every((value, at) => value && Number(value) === Number(values[0]) + at);
    return counts || !values.every(isCell);
  });
  const isSolution = (start: number): boolean =>
    rows.every((row) => /^[1-9]{81}$/.test(row.fields.slice(start, start + 81).join('')));
  const [column, another] = starts.filter((start) => {
    const end = start + columns + (isSolution(start + columns) ? 81 : 0);
    const cells = fields.slice(start, start + columns);
    return isLabel.every((label, at) => label || (at >= start && at < end)) && cells.every(isCell);
  });
  return column === undefined || another !== undefined ? undefined : { column, columns };
}

// Finds a grid in a sheet whose blanks are empty, and which may have empty rows and columns around the grid.
import { defaultBox } from '../../../board/board.js';
import { readError } from '../../read/errors.js';
import { keepColumns, type Row } from './classify-line.js';

/** Whether any cell holds a value over 9. Without one, a sheet of ten rows is a 9×9 with a margin. */
export function hasLargeValues(rows: Row[]): boolean {
  return rows.some((row) => row.cells.some((cell) => /\d\d|^[a-z]$/i.test(cell)));
}

/** The smallest sheet that holds all the cells. Throws if the grid could lie in two places. */
export function withoutMargins(rows: Row[], knownSize?: number): Row[] | undefined {
  const width = rows[0]?.cells.length;
  if (!width || rows.some((row) => row.cells.length !== width)) return undefined;
  const usedRows = rows.map((row) => row.cells.some(Boolean));
  const usedColumns = rows[0].cells.map((_, column) => rows.some((row) => row.cells[column]));
  const [tall, wide] = [usedRows, usedColumns].map((used) => used.lastIndexOf(true) + 1 - used.indexOf(true));
  // A 9×9 with an empty row and column must not pass for an 8×8 with margins.
  const cropped = Math.max(tall, wide, width < 9 || (tall === wide && tall < 8) ? 0 : 9);
  const sizes = [width, cropped, usedRows.filter(Boolean).length].filter(
    (size) => defaultBox(size) && (size < 10 || hasLargeValues(rows)) && (size !== 8 || width === 8),
  );

  for (const size of knownSize ? [knownSize] : sizes) {
    const [rowPlaces, columnPlaces] = [usedRows, usedColumns].map((used) => placesOf(used, size));
    if (!rowPlaces.length || !columnPlaces.length) continue;
    if (rowPlaces[1] || columnPlaces[1]) {
      const [one, other] = [0, -1].map(
        (at) =>
          `line ${rows[(rowPlaces.at(at) as number[])[0]].line}, column ${(columnPlaces.at(at) as number[])[0] + 1}`,
      );
      throw readError(
        rows[0].line,
        `this reads as a grid from ${one} and as one from ${other}; remove its margins`,
        'ambiguous',
      );
    }
    const kept = rowPlaces[0].map((row) => rows[row]);
    return keepColumns(kept, (_, column) => columnPlaces[0].includes(column));
  }
  return undefined;
}

/** Each way to pick `size` rows, or columns, that include all the `used` ones. */
function placesOf(used: boolean[], size: number): number[][] {
  const all = [...used.keys()];
  const filled = all.filter((index) => used[index]);
  const places = all
    .map((start) => all.slice(start, start + size))
    .filter((place) => place.length === size && filled.every((index) => place.includes(index)));
  // Or there are empty rows, or columns, between the boxes. A 9×9 has two; just one means a row too many.
  const isSpaced = filled.length === size && filled[size - 1] - filled[0] > size - Number(size < 9);
  return isSpaced ? [filled] : places;
}

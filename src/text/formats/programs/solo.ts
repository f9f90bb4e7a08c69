// A game ID of Simon Tatham's Solo: `3x3:givens`, for boxes of 3 rows and 3 columns.
import { isBox } from '../../options.js';
import { withoutEntries } from '../../read/cells.js';
import { readError } from '../../read/errors.js';
import { type Format, lineFormat } from '../../read/format.js';

/** After the size may come a symmetry and a difficulty, which matter only to Solo's generator. */
const CLASSIC_ID =
  /(?<![\w.])(\d\d?)x(\d\d?)(?:r\d|md?\d|a)?(?:d[tbiaeu])?(?::|%3A)(?=[a-z]{1,25}(?:\d|\b)|\d\d?[a-z_])(\w+)(?![\w,.]\w)/;

export const soloIds: Format = /* @__PURE__ */ lineFormat(CLASSIC_ID, ([, rows, columns, givens]) => {
  const box = { rows: Number(rows), columns: Number(columns) };
  const size = box.rows * box.columns;
  if (!isBox(box))
    throw readError(
      0,
      `this Solo ID has boxes of ${rows}×${columns}, but each side must be 2 or more, with at most 25 cells`,
    );
  const cells = soloNumbers(givens);
  if (cells.length !== size * size)
    throw readError(0, `this Solo ID has ${cells.length} cells, but a ${size}×${size} has ${size * size}`);
  if (!cells.every((value) => value <= size))
    throw readError(0, `this Solo ID has a value that is not from 1 to ${size}`);
  return withoutEntries({ size, box, cells });
});

/** Numbers are decimal, `a` to `z` stand for 1 to 26 zeros, and `_` separates two numbers. */
export function soloNumbers(text: string): number[] {
  return (text.match(/\d+|[^_]/g) ?? []).flatMap((token) =>
    /[a-z]/.test(token) ? Array<number>(token.charCodeAt(0) - 96).fill(0) : Number(token),
  );
}

/** The ways to map a square onto itself. `last` is the index of its last row and column. */
const TRANSFORMS = {
  halfTurn: (row, column, last) => [last - row, last - column],
  quarterTurn: (row, column, last) => [column, last - row],
  mirror: (row, column, last) => [row, last - column],
  flip: (row, column, last) => [last - row, column],
  diagonal: (row, column) => [column, row],
  antiDiagonal: (row, column, last) => [last - column, last - row],
} satisfies Record<string, (row: number, column: number, last: number) => [row: number, column: number]>;

export type Transform = keyof typeof TRANSFORMS;

/** The cell to which `transform` takes `cell`. */
export function transformCell(cell: number, transform: Transform, size: number): number {
  const [row, column] = TRANSFORMS[transform](Math.floor(cell / size), cell % size, size - 1);
  return row * size + column;
}

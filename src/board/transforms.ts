/** The ways to map a square onto itself. `last` is the index of its last row and column. */
const MOTIONS = {
  halfTurn: (row, column, last) => [last - row, last - column],
  quarterTurn: (row, column, last) => [column, last - row],
  mirror: (row, column, last) => [row, last - column],
  flip: (row, column, last) => [last - row, column],
  diagonal: (row, column) => [column, row],
  antiDiagonal: (row, column, last) => [last - column, last - row],
} satisfies Record<string, (row: number, column: number, last: number) => [row: number, column: number]>;

export type Motion = keyof typeof MOTIONS;

/** The cell to which `motion` takes `cell`. */
export function imageOf(cell: number, motion: Motion, size: number): number {
  const [row, column] = MOTIONS[motion](Math.floor(cell / size), cell % size, size - 1);
  return row * size + column;
}

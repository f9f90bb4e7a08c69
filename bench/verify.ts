import type { Box } from '../src/board/board.js';

/** Whether one line is a solution of another, by the rules alone and with none of the package's code. */
export function solves(puzzle: string, solution: string, { rows, columns }: Box): boolean {
  const size = rows * columns;
  const used = new Int32Array(3 * size);
  for (let cell = 0; cell < size * size; cell++) {
    const value = Number.parseInt(solution[cell], 36);
    if (!(value >= 1 && value <= size) || (puzzle[cell] !== '.' && puzzle[cell] !== solution[cell]))
      return false;
    const [row, column] = [Math.floor(cell / size), cell % size];
    used[row] |= 1 << value;
    used[size + column] |= 1 << value;
    used[2 * size + Math.floor(row / rows) * rows + Math.floor(column / columns)] |= 1 << value;
  }
  return solution.length === size * size && used.every((values) => values === (2 << size) - 2);
}

import type { Random } from '../core/random.js';
import type { Board } from './board.js';

/** An equivalent puzzle: bands, stacks, the lines within them and the values are all shuffled. */
export function permute(board: Board, random: Random): Board {
  const { size, box } = board;
  const shuffled = (length: number): number[] => random.shuffle([...Array(length).keys()]);
  const lines = (groupSize: number): number[] =>
    shuffled(size / groupSize).flatMap((group) =>
      shuffled(groupSize).map((line) => group * groupSize + line),
    );
  const rows = lines(box.rows);
  const columns = lines(box.columns);
  const values = [0, ...shuffled(size).map((index) => index + 1)];
  const transposed = box.rows === box.columns && random.below(2) === 1;
  const cells = rows.flatMap((row) =>
    columns.map((column) => values[board.cells[transposed ? column * size + row : row * size + column]]),
  );
  return { ...board, cells };
}

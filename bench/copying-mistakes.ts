// Seeded copying mistakes. This shares no code with `check`, so that it can test it.
import type { Board } from '../src/board/board.js';
import { findClashes } from '../src/board/clashes.js';
import type { Random } from '../src/core/random.js';

/** Changes `cells` in place. It may leave them as they were, and is then tried again. */
type Mistake = (cells: number[], paper: Board, random: Random) => void;

function wrongGivens(count: number): Mistake {
  return (cells, paper, random) => {
    const givens = random.shuffle([...cells.keys()].filter((cell) => cells[cell]));
    let made = 0;
    for (const cell of givens) {
      const values = random.shuffle(Array.from({ length: paper.size }, (_, index) => index + 1));
      const fits = (value: number): boolean =>
        findClashes({ ...paper, cells: cells.with(cell, value) }).length === 0;
      const wrong = values.find((value) => value !== cells[cell] && fits(value));
      if (wrong) cells[cell] = wrong;
      if (wrong && ++made === count) return;
    }
  };
}

export const MISTAKES = {
  /** A blank too many or a cell too few, so the rest of the row slides and one cell of the paper is lost. */
  'shifted row': (cells, { size }, random) => {
    const start = random.below(size) * size;
    const row = cells.slice(start, start + size);
    const at = random.below(size - 1);
    const typed = random.below(2) ? row.toSpliced(at, 0, 0).slice(0, size) : [...row.toSpliced(at, 1), 0];
    cells.splice(start, size, ...typed);
  },
  'swapped neighbours': (cells, { size }, random) => {
    const cell = random.below(size) * size + random.below(size - 1);
    if (cells[cell] && cells[cell + 1]) [cells[cell], cells[cell + 1]] = [cells[cell + 1], cells[cell]];
  },
  'given in the next row': (cells, { size }, random) => {
    const cell = random.below(cells.length - size);
    if (!cells[cell] !== !cells[cell + size])
      [cells[cell], cells[cell + size]] = [cells[cell + size], cells[cell]];
  },
  'one wrong given': wrongGivens(1),
  'two wrong givens': wrongGivens(2),
  'three wrong givens': wrongGivens(3),
} satisfies Record<string, Mistake>;

/** The puzzle as a person typed it, with one mistake of this kind. */
export function mistyped(paper: Board, kind: keyof typeof MISTAKES, random: Random): Board {
  for (;;) {
    const cells = [...paper.cells];
    MISTAKES[kind](cells, paper, random);
    if (cells.some((value, cell) => value !== paper.cells[cell])) return { ...paper, cells };
  }
}

// Big inputs of 9×9 lines, made from a small file, and a check of their solutions that shares no code with a solver.
import { readFileSync } from 'node:fs';
import { format, parseAll } from 'dancing-grid';
import { Random } from '../src/board/random.js';
import { permute } from './permute.js';

/** The puzzles of a file, over and over, each time in a new disguise. */
export function disguisedLines(file: string, count: number): string[] {
  const boards = parseAll(readFileSync(file));
  const random = new Random(1);
  return Array.from({ length: count }, (_, at) =>
    format(permute(boards[at % boards.length], random), 'line'),
  );
}

export function checkSolution(puzzle: string, solution = ''): void {
  const seen = new Array<number>(27).fill(0);
  for (let cell = 0; cell < 81; cell++) {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const bit = puzzle[cell] === '.' || puzzle[cell] === solution[cell] ? 1 << Number(solution[cell]) : 0;
    seen[row] |= bit;
    seen[9 + column] |= bit;
    seen[18 + row - (row % 3) + Math.floor(column / 3)] |= bit;
  }
  if (seen.some((digits) => digits !== 0b11_1111_1110))
    throw new Error(`"${solution}" does not solve ${puzzle}`);
}

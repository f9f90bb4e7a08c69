// npm's `dancing-links`, used in its fastest way: its sparse format, and only the options that the givens leave.
import { DancingLinks } from 'dancing-links';
import { defaultBox } from '../../src/board/board.js';
import { type Entrant, STATUSES, timingOf } from './entrant.js';

const SYMBOLS = '123456789ABCDEFGHIJKLMNOP';

/** For each candidate, numbered `cell * size + value`, its four items. */
function itemsOfCandidates(size: number): number[][] {
  const { rows = 0, columns = 0 } = defaultBox(size) ?? {};
  const area = size * size;
  return Array.from({ length: area * size }, (_, candidate) => {
    const [cell, value] = [Math.floor(candidate / size), candidate % size];
    const [row, column] = [Math.floor(cell / size), cell % size];
    const box = Math.floor(row / rows) * rows + Math.floor(column / columns);
    return [cell, ...[row, size + column, 2 * size + box].map((house) => area + house * size + value)];
  });
}

function solve(line: string, size: number, itemsOf: number[][]): { data: number }[][] {
  const solver = new DancingLinks<number>().createSolver({ columns: 4 * line.length });
  const taken = new Uint8Array(4 * line.length);
  for (let cell = 0; cell < line.length; cell++) {
    if (line[cell] === '.') continue;
    const candidate = cell * size + SYMBOLS.indexOf(line[cell]);
    solver.addSparseConstraint(candidate, itemsOf[candidate]);
    for (const item of itemsOf[candidate]) taken[item] = 1;
  }
  for (let candidate = 0; candidate < itemsOf.length; candidate++) {
    const items = itemsOf[candidate];
    const isOpen = !(taken[items[0]] | taken[items[1]] | taken[items[2]] | taken[items[3]]);
    if (isOpen) solver.addSparseConstraint(candidate, items);
  }
  return solver.find(2);
}

export const dancingLinks: Entrant = {
  name: 'dancing-links',
  async time(lines) {
    const size = Math.sqrt(lines[0].length);
    const itemsOf = itemsOfCandidates(size);
    return timingOf(
      () => lines.map((line) => solve(line, size, itemsOf)),
      (found) => ({
        status: STATUSES[found.length],
        solution: found[0]
          ?.map(({ data }) => data)
          .sort((a, b) => a - b)
          .map((candidate) => SYMBOLS[candidate % size])
          .join(''),
      }),
    );
  },
};

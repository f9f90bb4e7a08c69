import type { Board } from '../../board/board.js';
import type { Rule } from '../../board/rule.js';
import type { Random } from '../../core/random.js';
import { sideNeighbours } from './neighbours.js';

const SHORTEST = 3;
const SHARE_COVERED = 0.45;

/** Thermometers that hold in a full grid and do not overlap. Long ones come first, since they say the most. */
export function randomThermos({ size, cells: values }: Board, random: Random): Rule[] {
  const taken = new Set<number>();
  const longestFrom = (cell: number): number[] => {
    const next = sideNeighbours(cell, size).filter(
      (other) => !taken.has(other) && values[other] > values[cell],
    );
    return [cell, ...longest(next.map(longestFrom))];
  };
  const bulbs = random.shuffle([...values.keys()]);
  const thermos: Rule[] = [];
  while (taken.size < SHARE_COVERED * values.length) {
    const cells = longest(bulbs.filter((cell) => !taken.has(cell)).map(longestFrom));
    if (cells.length < SHORTEST) break;
    // A thermometer with a cell for nearly every value would only be a row of givens.
    cells.length = Math.min(cells.length, Math.max(SHORTEST, Math.round((2 * size) / 3)));
    for (const cell of cells) taken.add(cell);
    thermos.push({ kind: 'thermo', cells });
  }
  return thermos;
}

function longest(paths: number[][]): number[] {
  return paths.reduce((best, path) => (path.length > best.length ? path : best), []);
}

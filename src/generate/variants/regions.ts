// Random jigsaw regions. They start as the boxes, and neighbouring regions trade one cell each, many times over.
//
// Freely traded regions may have no solution, and on a large grid it takes too long to find out. So there each trade
// must keep a full grid valid. If the two cells hold x and y, every row, column and region still has two cells that hold
// x or y. The trade can stand if x and y can be shared out again among those cells, one of each to every house.
import type { Random } from '../../core/random.js';
import { sideNeighbours } from './neighbours.js';

const FREE_TRIES_PER_CELL = 6;
/** Few trades keep a grid valid. */
const CHECKED_TRIES_PER_CELL = 100;

export interface Jigsaw {
  /** A region number for each cell. */
  regions: number[];
  /** A full grid that fits the regions, or nothing but blanks if they may be traded freely. */
  cells: number[];
}

export function reshapedJigsaw(start: Jigsaw, random: Random): Jigsaw {
  const [regions, cells] = [[...start.regions], [...start.cells]];
  const size = Math.sqrt(cells.length);
  const neighbours = cells.map((_, cell) => sideNeighbours(cell, size));
  const members = Array.from({ length: size }, (_, region) =>
    [...cells.keys()].filter((cell) => regions[cell] === region),
  );
  const trade = (one: number, other: number): void => {
    members[regions[one]][members[regions[one]].indexOf(one)] = other;
    members[regions[other]][members[regions[other]].indexOf(other)] = one;
    [regions[one], regions[other]] = [regions[other], regions[one]];
  };
  const isConnected = (cell: number): boolean => countReachable(cell, regions, neighbours) === size;

  for (
    let tries = (cells[0] ? CHECKED_TRIES_PER_CELL : FREE_TRIES_PER_CELL) * cells.length;
    tries > 0;
    tries--
  ) {
    const one = random.below(cells.length);
    const [from, to] = [regions[one], regions[neighbours[one][random.below(neighbours[one].length)]]];
    if (from === to) continue;
    const border = members[to].filter((cell) => neighbours[cell].some((next) => regions[next] === from));
    const other = border[random.below(border.length)];
    trade(one, other);
    const holds =
      isConnected(one) && isConnected(other) && shareOut(cells[one], cells[other], { regions, cells });
    if (!holds) trade(one, other);
  }
  return { regions, cells };
}

/** How many cells of its region can be reached from `start`. */
function countReachable(start: number, regions: readonly number[], neighbours: readonly number[][]): number {
  const reached = [start];
  for (const cell of reached) {
    for (const next of neighbours[cell]) {
      if (regions[next] === regions[start] && !reached.includes(next)) reached.push(next);
    }
  }
  return reached.length;
}

/** Rewrites the cells that hold `x` or `y` so that no house repeats one. If that cannot be done, it changes nothing. */
function shareOut(x: number, y: number, { regions, cells }: Jigsaw): boolean {
  if (x === y) return true;
  const size = Math.sqrt(cells.length);
  const holders: number[] = [];
  cells.forEach((value, cell) => {
    if (value === x || value === y) holders.push(cell);
  });
  const shareHouse = (one: number, other: number): boolean =>
    regions[one] === regions[other] ||
    one % size === other % size ||
    Math.floor(one / size) === Math.floor(other / size);
  const chosen = new Map<number, number>();
  function give(cell: number, value: number): boolean {
    if (chosen.has(cell)) return chosen.get(cell) === value;
    chosen.set(cell, value);
    return holders.every((other) => other === cell || !shareHouse(cell, other) || give(other, x + y - value));
  }
  if (!holders.every((cell) => chosen.has(cell) || give(cell, cells[cell]))) return false;
  for (const [cell, value] of chosen) cells[cell] = value;
  return true;
}

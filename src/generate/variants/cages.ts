import type { Board } from '../../board/board.js';
import type { Rule } from '../../board/rule.js';
import type { Random } from '../../core/random.js';
import { sideNeighbours } from './neighbours.js';

/** Divides a full grid into connected cages with no repeated value. Each aims at one of `sizes`, chosen at random. */
export function randomCages(
  { size, cells: values }: Board,
  sizes: readonly number[],
  random: Random,
): number[][] {
  const cageOf: (number[] | undefined)[] = values.map(() => undefined);
  const canJoin = (cage: number[], cell: number): boolean =>
    cage.every((other) => values[other] !== values[cell]);
  const freeNeighbours = (cell: number): number[] =>
    sideNeighbours(cell, size).filter((other) => !cageOf[other]);
  // In reading order, which leaves fewer cells without a free neighbour than a random order does.
  for (const first of values.keys()) {
    if (cageOf[first]) continue;
    const cage = [first];
    cageOf[first] = cage;
    for (const goal = sizes[random.below(sizes.length)]; cage.length < goal; ) {
      const choices = cage.flatMap(freeNeighbours).filter((cell) => canJoin(cage, cell));
      if (choices.length === 0) break;
      const next =
        choices.find((cell) => freeNeighbours(cell).length === 0) ?? choices[random.below(choices.length)];
      cage.push(next);
      cageOf[next] = cage;
    }
    if (cage.length > 1 || sizes.includes(1)) continue;
    // A cage of one cell is only a given, so the cell joins the smallest neighbour that can take it.
    const hosts = sideNeighbours(first, size).map((cell) => cageOf[cell] as number[]);
    const [host = []] = hosts
      .filter((other) => canJoin(other, first))
      .sort((one, other) => one.length - other.length);
    host.push(first);
    cageOf[first] = host;
  }
  return [...new Set(cageOf as number[][])];
}

export function cageRule(cells: number[], { cells: values }: Board): Rule {
  return {
    kind: 'cage',
    cells: cells.sort((one, other) => one - other),
    sum: cells.reduce((sum, cell) => sum + values[cell], 0),
  };
}

// Gives each sum the strongest form that the kernel has for it.
import { bitOf } from '../../board/value-masks.js';
import type { ModelWriter, SumGroup } from '../../engine/variants/model-writer.js';
import { MAX_VALUE_SETS, type SumConstraint } from '../constraints/constraint.js';
import { cachedTable, maskWhere } from '../rules/tables.js';

export type Sum = Pick<SumConstraint, 'cells' | 'weights' | 'total'>;
export type Houses = readonly (readonly number[])[];

/** Keyed by a number, since building a text key would be much of a killer's set-up. */
const setLists = new Map<number, number[]>();

export function addSum(writer: ModelWriter, houses: Houses, sum: Sum): void {
  const { size } = writer;
  const { cells, total } = sum;
  if (cells.length === 0) {
    if (total !== 0) writer.restrict(0, 0);
    return;
  }
  const groups = distinctGroups(writer, houses, sum);
  const isCage = groups.length === 1 && writer.hasRoomForCage && cells.length > 2;
  const sets = isCage && setsWithSum(size, cells.length, total / groups[0].weight);
  if (sets && sets.length <= MAX_VALUE_SETS) writer.cage(cells, sets);
  else if (cells.length === 2)
    writer.pair(cells[0], cells[1], pairsWithSum(size, sum, writer.peers.has(cells[0], cells[1])));
  else writer.sum(groups, total);
}

/** Parts a sum into groups of cells that differ. The larger they are, the narrower is the range of the sum. */
export function distinctGroups(
  { size, peers }: ModelWriter,
  houses: Houses,
  { cells, weights }: Sum,
): SumGroup[] {
  const groups: SumGroup[] = [];
  const isLong = cells.length > size;
  for (const weight of isLong ? new Set(weights ?? [1]) : []) {
    const terms = weights ? cells.filter((_, index) => weights[index] === weight) : cells;
    for (const group of groupsByHouse(houses, terms)) groups.push({ weight, cells: group });
  }
  // In a short sum, each cell joins the first group that it can.
  for (let index = 0; index < cells.length && !isLong; index++) {
    const cell = cells[index];
    const weight = weights ? weights[index] : 1;
    const group = groups.find(
      (each) => each.weight === weight && each.cells.every((other) => peers.has(cell, other)),
    );
    if (group) group.cells.push(cell);
    else groups.push({ weight, cells: [cell] });
  }
  return groups;
}

/** Takes the house that has the most of the cells that are left, again and again. A cell may be listed twice. */
function groupsByHouse(houses: Houses, cells: readonly number[]): number[][] {
  const copies = new Array<number>(houses[0].length ** 2).fill(0);
  for (const cell of cells) copies[cell]++;
  const isLeft = (cell: number): boolean => copies[cell] > 0;
  const parts = houses.map((house) => house.filter(isLeft));
  const groups: number[][] = [];
  for (let left = cells.length; left > 0; ) {
    let best = parts[0];
    let most = 0;
    for (const part of parts) {
      let count = 0;
      for (let index = 0; index < part.length && part.length >= most; index++)
        if (copies[part[index]] > 0) count++;
      if (count < most) continue;
      most = count;
      best = part;
    }
    const group = best.filter(isLeft);
    for (const cell of group) copies[cell]--;
    groups.push(group);
    left -= most;
  }
  return groups;
}

function pairsWithSum(size: number, { weights = [1, 1], total }: Sum, mustDiffer: boolean): number[] {
  return cachedTable(`${size} sum ${weights[0]} ${weights[1]} ${total} ${mustDiffer}`, () =>
    Array.from({ length: size }, (_, index) =>
      maskWhere(
        size,
        (value) =>
          weights[0] * (index + 1) + weights[1] * value === total && !(mustDiffer && value === index + 1),
      ),
    ),
  );
}

/** The sets of `count` different values that add up to `total`. It stops once there are too many for a cage. */
export function setsWithSum(size: number, count: number, total: number): number[] {
  if (!Number.isInteger(total) || total < 0 || total > size * size) return [];
  const key = (total * 32 + count) * 32 + size;
  const known = setLists.get(key);
  if (known) return known;
  const sets: number[] = [];
  const extend = (set: number, highest: number, left: number, rest: number): void => {
    const least = (left * (left + 1)) / 2;
    if (rest < least || rest > least + left * (highest - left) || sets.length > MAX_VALUE_SETS) return;
    if (left === 0) sets.push(set);
    else
      for (let value = highest; value >= left; value--)
        extend(set | bitOf(value), value - 1, left - 1, rest - value);
  };
  extend(0, size, count, total);
  setLists.set(key, sets);
  return sets;
}

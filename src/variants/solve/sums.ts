// Gives each sum the strongest form that the kernel has for it.
import { bitOf } from '../../board/value-masks.js';
import type { ModelWriter, SumGroup } from '../../engine/variants/model-writer.js';
import { MAX_VALUE_SETS, type SumConstraint } from '../constraints/constraint.js';
import { cachedTable, maskWhere } from '../rules/tables.js';

export type Sum = Pick<SumConstraint, 'cells' | 'weights' | 'total'>;
export type Houses = readonly (readonly number[])[];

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
  const left = cells.map((cell, index) => ({ cell, weight: weights ? weights[index] : 1 }));
  // A long sum goes house by house, each time with the house that has the most of what is left.
  while (left.length > size) {
    const { weight } = left[0];
    const isLeft = new Uint8Array(size * size);
    for (const term of left) if (term.weight === weight) isLeft[term.cell] = 1;
    let [most, best] = [0, houses[0]];
    for (const house of houses) {
      let count = 0;
      for (const cell of house) count += isLeft[cell];
      if (count >= most) [most, best] = [count, house];
    }
    const taken = best.filter((cell) => isLeft[cell]);
    for (const cell of taken)
      left.splice(
        left.findIndex((term) => term.cell === cell && term.weight === weight),
        1,
      );
    groups.push({ weight, cells: taken });
  }
  for (const { cell, weight } of left) {
    const group = groups.find(
      (each) => each.weight === weight && each.cells.every((other) => peers.has(cell, other)),
    );
    if (group) group.cells.push(cell);
    else groups.push({ weight, cells: [cell] });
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
  return cachedTable(`${size} sets ${count} ${total}`, () => {
    const sets: number[] = [];
    const extend = (set: number, highest: number, left: number, rest: number): void => {
      const least = (left * (left + 1)) / 2;
      if (rest < least || rest > least + left * (highest - left) || sets.length > MAX_VALUE_SETS) return;
      if (left === 0) sets.push(set);
      else
        for (let value = highest; value >= left; value--)
          extend(set | bitOf(value), value - 1, left - 1, rest - value);
    };
    if (Number.isInteger(total)) extend(0, size, count, total);
    return sets;
  });
}

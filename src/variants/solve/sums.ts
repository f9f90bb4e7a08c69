// Gives each sum the strongest form that the kernel has for it.
import { bitOf } from '../../board/value-masks.js';
import type { ModelWriter, SumGroup } from '../../engine/variants/model-writer.js';
import { MAX_VALUE_SETS, type SumConstraint } from '../constraints/constraint.js';
import { cachedTable, maskWhere } from '../rules/tables.js';

export type Sum = Pick<SumConstraint, 'cells' | 'weights' | 'total'>;

export function addSum(writer: ModelWriter, sum: Sum): void {
  const { size } = writer;
  const { cells, total } = sum;
  if (cells.length === 0) {
    if (total !== 0) writer.restrict(0, 0);
    return;
  }
  const groups = distinctGroups(writer, sum);
  const isCage = groups.length === 1 && writer.hasRoomForCage && cells.length > 2;
  const sets = isCage && setsWithSum(size, cells.length, total / groups[0].weight);
  if (sets && sets.length <= MAX_VALUE_SETS) writer.cage(cells, sets);
  else if (cells.length === 2)
    writer.pair(cells[0], cells[1], pairsWithSum(size, sum, writer.peers.has(cells[0], cells[1])));
  else writer.sum(groups, total);
}

/** Each cell joins the first group that it can. */
function distinctGroups({ peers }: ModelWriter, { cells, weights }: Sum): SumGroup[] {
  const groups: SumGroup[] = [];
  cells.forEach((cell, index) => {
    const weight = weights?.[index] ?? 1;
    const group = groups.find(
      (each) => each.weight === weight && each.cells.every((other) => peers.has(cell, other)),
    );
    if (group) group.cells.push(cell);
    else groups.push({ weight, cells: [cell] });
  });
  return groups;
}

function pairsWithSum(size: number, { weights = [1, 1], total }: Sum, mustDiffer: boolean): number[] {
  return cachedTable(`${size} sum ${weights} ${total} ${mustDiffer}`, () =>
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
function setsWithSum(size: number, count: number, total: number): number[] {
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

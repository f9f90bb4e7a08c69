// Two long sums that are both high, such as neighbouring little killers, compete for the high values of the houses
// that they share. Neither sees that alone, but their sum does. The same goes for two that are low.
import type { ModelWriter } from '../../engine/variants/model-writer.js';
import { distinctGroups, type Houses, type Sum } from './sums.js';

interface Measured extends Sum {
  /** How far the total is from the highest or the lowest that its cells can make. */
  slack: number;
}

interface Join {
  sum: Measured;
  parts: Measured[];
  /** The share of their slack that is left. */
  ratio: number;
}

const MIN_CELLS = 5;
/** Every two are compared. */
const MAX_SUMS = 24;
/** Two sums are joined if that leaves at most this share of their slack. */
const MAX_SLACK_RATIO = 0.8;
/** A sum with more slack rules too little out to be worth its time. */
const MAX_SLACK = 8;

export function combinedSums(writer: ModelWriter, houses: Houses, sums: readonly Sum[]): Sum[] {
  const surplusOf = ({ cells, total }: Sum): number => total - (cells.length * (writer.size + 1)) / 2;
  const measured = (cells: readonly number[], total: number): Measured => {
    let halfRange = 0;
    for (const group of distinctGroups(writer, houses, { cells, total })) {
      halfRange += (group.cells.length * (writer.size - group.cells.length)) / 2;
    }
    return { cells, total, slack: halfRange - Math.abs(surplusOf({ cells, total })) };
  };
  const long = sums
    .filter(
      ({ cells, weights }) =>
        !weights &&
        cells.length >= MIN_CELLS &&
        cells.length <= 2 * writer.size &&
        !writer.peers.areAllDifferent(cells),
    )
    .slice(0, MAX_SUMS);
  const found: Measured[] = [];
  for (const sign of [1, -1]) {
    let pool: Measured[] = [];
    let joins: Join[] = [];
    const add = (one: Measured): void => {
      for (const other of pool) {
        const sum = measured([...one.cells, ...other.cells], one.total + other.total);
        const ratio = sum.slack / (Math.max(one.slack + other.slack, 0) + 1);
        if (ratio <= MAX_SLACK_RATIO) joins.push({ sum, parts: [one, other], ratio });
      }
      pool.push(one);
    };
    for (const sum of long) if (sign * surplusOf(sum) > 0) add(measured(sum.cells, sum.total));
    while (joins.length > 0) {
      const { sum, parts } = joins.reduce((best, join) => (join.ratio < best.ratio ? join : best));
      pool = pool.filter((each) => !parts.includes(each));
      joins = joins.filter((join) => join.parts.every((part) => pool.includes(part)));
      add(sum);
      if (sum.slack <= MAX_SLACK) found.push(sum);
    }
  }
  return found;
}

// Two long sums that are both high, such as neighbouring little killers, compete for the high values of the houses
// that they share. Neither sees that alone, but their sum does. The same goes for two that are low.
import type { ModelWriter } from '../../engine/variants/model-writer.js';
import { distinctGroups, type Houses, type Sum } from './sums.js';

interface Measured extends Sum {
  /** How far the total is from the highest or the lowest that its cells can make. */
  slack: number;
}

const MIN_CELLS = 5;
/** Every two are compared. */
const MAX_SUMS = 24;
/** Two sums are joined if that leaves at most this share of their slack. */
const MAX_SLACK_RATIO = 0.8;
/** A sum with more slack rules too little out to be worth its time. */
const MAX_SLACK = 16;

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
      ({ cells, weights }) => !weights && cells.length >= MIN_CELLS && !writer.peers.areAllDifferent(cells),
    )
    .slice(0, MAX_SUMS);
  const found: Measured[] = [];
  for (const sign of [1, -1]) {
    let pool = long
      .filter((sum) => sign * surplusOf(sum) > 0)
      .map(({ cells, total }) => measured(cells, total));
    while (pool.length > 1) {
      let best: { sum: Measured; parts: Measured[]; ratio: number } | undefined;
      for (const [index, one] of pool.entries()) {
        for (const other of pool.slice(0, index)) {
          const sum = measured([...one.cells, ...other.cells], one.total + other.total);
          const ratio = sum.slack / (one.slack + other.slack + 1);
          if (!best || ratio < best.ratio) best = { sum, parts: [one, other], ratio };
        }
      }
      if (!best || best.ratio > MAX_SLACK_RATIO) break;
      const { sum, parts } = best;
      pool = [...pool.filter((each) => !parts.includes(each)), sum];
      if (sum.slack <= MAX_SLACK) found.push(sum);
    }
  }
  return found;
}

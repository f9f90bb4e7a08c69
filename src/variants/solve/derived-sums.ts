// Innies and outies. The sum of some whole houses is known, so taking cages away from them leaves a sum of a few
// cells. These sums add nothing to the rules, but let the search see much sooner that a guess is wrong.
import type { Sum } from './sums.js';

type Cells = readonly number[];

/** `houses` are the rows, the columns and then any others. */
export function derivedSums(size: number, houses: readonly Cells[], sums: readonly Sum[]): Sum[] {
  const usable = sums.filter(({ weights }) => !weights || weights.every((weight) => Math.abs(weight) === 1));
  if (usable.length === 0) return [];
  const derived: Sum[] = [];
  const keys = new Set<number>();
  const isNew = ({ cells, weights }: Sum): boolean => {
    let key = 0;
    for (let index = 0; index < cells.length; index++)
      key +=
        (weights?.[index] ?? 1) * Math.imul(cells[index] + 7, Math.imul(cells[index] + 1, 0x9e3779b1) >>> 7);
    return keys.size < keys.add(Math.abs(key)).size;
  };
  usable.forEach(isNew);
  const area = new Int32Array(size * size);
  const coefficients = new Int32Array(size * size);
  const consider = (houseCount: number): void => {
    for (const mode of [0, 1]) {
      coefficients.set(area);
      let total = (houseCount * size * (size + 1)) / 2;
      let used = 0;
      for (const { cells, weights, total: own } of usable) {
        let agree = 0;
        let oppose = 0;
        for (let index = 0; index < cells.length; index++) {
          const product = coefficients[cells[index]] * (weights ? weights[index] : 1);
          agree += +(product > 0);
          oppose += +(product < 0);
        }
        const sign = agree >= oppose ? 1 : -1;
        const cancelled = Math.max(agree, oppose);
        if (mode === 0 ? cancelled < cells.length : 2 * cancelled <= cells.length) continue;
        for (let index = 0; index < cells.length; index++)
          coefficients[cells[index]] -= sign * (weights ? weights[index] : 1);
        total -= sign * own;
        used++;
      }
      if (!used) continue;
      const cells: number[] = [];
      const weights: number[] = [];
      for (let cell = 0; cell < coefficients.length; cell++) {
        if (!coefficients[cell]) continue;
        cells.push(cell);
        weights.push(coefficients[cell]);
      }
      const sum = { cells, weights, total };
      if (cells.length <= 8 && (isNew(sum) || cells.length === 0)) derived.push(sum);
    }
  };
  const add = (house: Cells): void => {
    for (const cell of house) area[cell]++;
  };
  for (let first = 0; first < houses.length; first++) {
    area.fill(0);
    const end = first < 2 * size ? first - (first % size) + size : first + 1;
    for (let last = first; last < end; last++) {
      add(houses[last]);
      consider(last - first + 1);
    }
  }
  return derived;
}

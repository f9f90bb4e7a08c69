// An exact search of a long sum has too many states. So each run of cells that see each other is searched by itself,
// and is only asked to leave the other runs a total between their least and their most.
import { countValues, lowestValue, valuesOf, withoutLowest } from '../../board/value-masks.js';
import type { SumConstraint } from '../../variants/constraints/constraint.js';
import { memoized } from './memo.js';
import { sumReader, supportsOf } from './supports.js';

/** By set of values, for `leastOfRun`. A run has values up to 16, and every entry is Infinity between calls. */
let leastByValues: Float64Array | undefined;

/** The least that cells which all differ can add up to, with these options and weights. Infinity if they cannot differ. */
function leastOfRun(options: readonly number[], weights: readonly number[]): number {
  if (options.length === 1) return Math.min(...valuesOf(options[0]).map((value) => weights[0] * value));
  leastByValues ??= new Float64Array(1 << 16).fill(Infinity);
  const least = leastByValues;
  // Each set of values that the first cells can hold, smallest first. Its size is the index of the next cell.
  const sets = [0];
  least[0] = 0;
  let result = Infinity;
  for (const used of sets) {
    const index = countValues(used);
    if (index === options.length) result = Math.min(result, least[used]);
    for (
      let rest = index < options.length ? options[index] & ~used : 0;
      rest !== 0;
      rest = withoutLowest(rest)
    ) {
      const larger = used | (rest & -rest);
      if (least[larger] === Infinity) sets.push(larger);
      least[larger] = Math.min(least[larger], least[used] + weights[index] * lowestValue(rest));
    }
    least[used] = Infinity;
  }
  return result;
}

/** The start and the end of each run. */
function spansOf(differsFromNext: readonly boolean[]): number[][] {
  const ends = differsFromNext.flatMap((goesOn, index) => (goesOn ? [] : index + 1));
  return ends.map((end, index) => [ends[index - 1] ?? 0, end]);
}

export function leastSum(
  options: readonly number[],
  weights: readonly number[],
  differsFromNext: readonly boolean[],
): number {
  return spansOf(differsFromNext).reduce(
    (sum, span) => sum + leastOfRun(options.slice(...span), weights.slice(...span)),
    0,
  );
}

interface Run {
  start: number;
  end: number;
  /** The least and the most that the run can add up to. */
  rangeOf(options: readonly number[]): number[];
  /** Takes the least and the most that the run may add up to, followed by its options. */
  supports(key: readonly number[]): number[];
}

function runOf(start: number, weights: readonly number[]): Run {
  const differs = weights.map((_, index) => index + 1 < weights.length);
  const negated = weights.map((weight) => -weight);
  return {
    start,
    end: start + weights.length,
    rangeOf: memoized((options) => [leastOfRun(options, weights), -leastOfRun(options, negated)]),
    supports: memoized(([least, most, ...options]) =>
      supportsOf(options, differs, sumReader(options, weights, least, most)),
    ),
  };
}

export function longSumSupports(
  { cells, weights, total }: SumConstraint,
  differsFromNext: readonly boolean[],
): (options: readonly number[]) => number[] {
  const allWeights = weights ?? cells.map(() => 1);
  const runs = spansOf(differsFromNext).map(([start, end]) => runOf(start, allWeights.slice(start, end)));
  return (options) => {
    const parts = runs.map(({ start, end }) => options.slice(start, end));
    const ranges = runs.map((run, index) => run.rangeOf(parts[index]));
    const above = ranges.reduce((rest, [least]) => rest - least, total);
    const below = ranges.reduce((sum, [, most]) => sum + most, -total);
    if (above < 0 || below < 0) return options.map(() => 0);
    const supports = ranges.flatMap(([least, most], index) =>
      runs[index].supports([Math.max(least, most - below), Math.min(most, least + above), ...parts[index]]),
    );
    return supports.includes(0) ? supports.fill(0) : supports;
  };
}

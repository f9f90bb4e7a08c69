// Counts the solutions of any 9×9 without listing them. Read layouts.ts first.
//
// A solution is a layout for each of the six chutes, such that in every box the split into rows fits the split
// into columns. Once the stacks have their layouts, the bands no longer affect each other. So the count is
//
//   the sum, over layouts of the three stacks, of  ways(band 0) × ways(band 1) × ways(band 2).
//
// Felgenhauer and Jarvis (2005) counted the empty grid by bands and their columns; this allows any givens.
import type { Board } from '../../board/board.js';
import { StepBudget } from '../../core/step-budget.js';
import type { Counting } from './counting.js';
import { type Chute, chuteOf, fit, timesRepeated } from './layouts.js';
import { withoutNamingGivens } from './naming-givens.js';

const INDEXES = [0, 1, 2];
/** A layout is looked up in a set or a map, which takes about this many steps. */
const STEPS_PER_LAYOUT = 8;
const NOTHING_YET = { found: 0 };

/** The puzzle has a solution, and no given has one of `unusedValues`. */
export function* countByChutes(board: Board, unusedValues: number[]): Counting {
  const { cells, unused, divisor } = withoutNamingGivens(board, unusedValues);
  // The pivot's place matters, so it must not be swapped with other values.
  const pivot = cells.find(Boolean) ?? (unused.pop() as number);
  const chutes: Chute[] = [];
  while (chutes.length < 6) {
    chutes.push(chuteOf(cells, chutes.length, pivot));
    yield NOTHING_YET;
  }
  yield* dropUnfitLayouts(chutes);
  // The method works equally on the transposed grid, so the sum is taken in the direction with fewer terms.
  const [stacks, bands] = [chutes.slice(3), chutes.slice(0, 3)].sort((a, b) => terms(a) - terms(b));
  return yield* sumOverStacks(stacks, bands, unused, BigInt(divisor));
}

function terms(chutes: Chute[]): number {
  return chutes.reduce((product, { layouts }) => product * layouts.length, 1);
}

function splitsOf({ layouts }: Chute, box: number): number[] {
  return [...new Set(layouts.map((layout) => layout[box]))];
}

/** Drops each layout with a split that fits no layout of the crossing chute, until no more can be dropped. */
function* dropUnfitLayouts(chutes: Chute[]): Generator<typeof NOTHING_YET> {
  for (let before = 0; before !== terms(chutes); ) {
    before = terms(chutes);
    for (const [index, chute] of chutes.entries()) {
      for (const box of INDEXES) {
        const crossing = splitsOf(chutes[index < 3 ? 3 + box : box], index % 3);
        const fitting = new Set(
          splitsOf(chute, box).filter((split) => crossing.some((other) => fit(split, other))),
        );
        chute.layouts = chute.layouts.filter((layout) => fitting.has(layout[box]));
        yield NOTHING_YET;
      }
    }
  }
}

/** One band, for one layout of the first stack: its number of layouts for each split of its other two boxes. */
interface BandTable {
  ways: Uint16Array;
  /** For each layout of the second and of the third stack, what its split adds to an index of `ways`. */
  offsets: Int32Array[];
  /** For the second and the third box: the offsets of the splits into columns that fit a split into rows. */
  fitting: ((rows: number) => number[])[];
}

function tableOf(stacks: Chute[], band: number): BandTable {
  const offsets: Int32Array[] = [];
  const fitting: BandTable['fitting'] = [];
  let size = 1;
  for (const box of [2, 1]) {
    const splits = splitsOf(stacks[box], band);
    const offsetOf = new Map(splits.map((split, index) => [split, index * size]));
    const known: Record<number, number[]> = {};
    offsets[box] = new Int32Array(stacks[box].layouts.map((layout) => offsetOf.get(layout[band]) as number));
    fitting[box] = (rows) =>
      (known[rows] ??= splits
        .filter((split) => fit(rows, split))
        .map((split) => offsetOf.get(split) as number));
    size *= splits.length;
  }
  return { ways: new Uint16Array(size), offsets, fitting };
}

function* sumOverStacks(
  stacks: Chute[],
  bands: Chute[],
  unused: readonly number[],
  divisor: bigint,
): Counting {
  const weight = [...stacks, ...bands].reduce((product, chute) => product * chute.weight, 1);
  const tables = INDEXES.map((band) => tableOf(stacks, band));
  const firsts = stacks[0].layouts.filter((layout) => timesRepeated(layout, unused, []));
  const seconds = stacks[1].layouts;
  const budget = new StepBudget();
  let total = 0n;
  for (const [done, first] of firsts.entries()) {
    const times = BigInt(weight * timesRepeated(first, unused, []));
    // At most 15,680² terms of at most 288³ each, which is below 2^53.
    let sum = 0;
    const progress = () => ({
      found: (total + times * BigInt(sum)) / divisor,
      fraction: done / firsts.length,
    });
    for (const band of INDEXES) {
      tables[band].ways.fill(0);
      for (const layout of bands[band].layouts) {
        if (fit(layout[0], first[band]) && budget.isDue(addLayout(tables[band], layout))) yield progress();
      }
    }
    for (let second = 0; second < seconds.length; second++) {
      const repeats = timesRepeated(seconds[second], unused, first);
      if (repeats) sum += repeats * sumOverThirdStack(tables, second);
      if (budget.isDue(repeats ? stacks[2].layouts.length : STEPS_PER_LAYOUT)) yield progress();
    }
    total += times * BigInt(sum);
  }
  return total / divisor;
}

/** Counts a layout of the band under every pair of splits that it fits. Returns the steps taken. */
function addLayout({ ways, fitting }: BandTable, layout: number[]): number {
  const seconds = fitting[1](layout[1]);
  const thirds = fitting[2](layout[2]);
  for (const second of seconds) for (const third of thirds) ways[second + third]++;
  return seconds.length * thirds.length + STEPS_PER_LAYOUT;
}

/** The inner loop. Nearly all the time of a long count is spent here. */
function sumOverThirdStack(tables: BandTable[], second: number): number {
  const { ways: waysA, offsets: a } = tables[0];
  const { ways: waysB, offsets: b } = tables[1];
  const { ways: waysC, offsets: c } = tables[2];
  const rowA = a[1][second],
    rowB = b[1][second],
    rowC = c[1][second];
  const thirdsA = a[2],
    thirdsB = b[2],
    thirdsC = c[2];
  let sum = 0;
  for (let third = 0; third < thirdsA.length; third++) {
    sum += waysA[rowA + thirdsA[third]] * waysB[rowB + thirdsB[third]] * waysC[rowC + thirdsC[third]];
  }
  return sum;
}

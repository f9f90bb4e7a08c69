// Innies and outies. The values of an area of houses have a known total. Take away the sums that the rules give,
// and what is left is a sum of a few cells: innies that no cage covers, less outies where a cage sticks out.
import type { SumConstraint } from '../../variants/constraints/constraint.js';
import { bandsOf, cellsOfArea, extraHousesOf, regionGroupsOf } from './areas.js';
import { Propagator } from './propagator.js';
import type { Ruleset } from './ruleset.js';

/** A sum that follows from the total of the `area` and from the sums of `rules`. */
export class HouseSum extends Propagator<SumConstraint> {
  readonly area: readonly number[];
  readonly rules: readonly number[];

  constructor({ weights, total, rules }: Equation, area: readonly number[], ruleset: Ruleset) {
    super(
      { kind: 'sum', rule: rules[0], cells: [...weights.keys()], weights: [...weights.values()], total },
      ruleset,
    );
    this.area = area;
    this.rules = [...new Set(rules)].sort((a, b) => a - b);
  }
}

const MOST_CELLS = 12;

class Equation {
  /** By cell. None is 0. */
  readonly weights: Map<number, number>;
  readonly rules: number[] = [];
  total: number;

  constructor(cells: readonly number[], total: number) {
    this.weights = new Map(cells.map((cell) => [cell, 1]));
    this.total = total;
  }

  /** How many fewer cells there would be after subtracting `sum`, multiplied by `sign`. */
  gain({ cells, weights }: SumConstraint, sign: number): number {
    let gain = 0;
    for (let index = 0; index < cells.length; index++) {
      const before = this.weights.get(cells[index]) ?? 0;
      gain += Math.abs(before) - Math.abs(before - sign * (weights?.[index] ?? 1));
    }
    return gain;
  }

  subtract({ cells, weights, total, rule }: SumConstraint, sign: number): void {
    cells.forEach((cell, index) => {
      const weight = (this.weights.get(cell) ?? 0) - sign * (weights?.[index] ?? 1);
      if (weight === 0) this.weights.delete(cell);
      else this.weights.set(cell, weight);
    });
    this.total -= sign * total;
    this.rules.push(rule);
  }
}

/** Which sums to subtract: those inside the area, then those mostly inside it, then all that reach into it. */
const STAGES: ((gain: number, cellCount: number) => boolean)[] = [
  (gain, cellCount) => gain === cellCount,
  (gain) => gain > 0,
  (gain, cellCount) => gain > -cellCount,
];

/** Yields the same equation after each stage. */
function* equationsOf(
  cells: readonly number[],
  size: number,
  sums: readonly SumConstraint[],
): Generator<Equation> {
  const equation = new Equation(cells, (cells.length * (size + 1)) / 2);
  const unused = new Set(sums.filter((sum) => sum.cells.some((cell) => equation.weights.has(cell))));
  for (const isWanted of STAGES) {
    for (const sum of unused) {
      const sign = sum.weights && equation.gain(sum, -1) > equation.gain(sum, 1) ? -1 : 1;
      if (!isWanted(equation.gain(sum, sign), sum.cells.length)) continue;
      equation.subtract(sum, sign);
      unused.delete(sum);
    }
    yield equation;
  }
}

function findHouseSums(ruleset: Ruleset): HouseSum[] {
  const { geometry, size } = ruleset;
  const sums = ruleset.constraints
    .filter((constraint) => constraint.kind === 'sum')
    .sort((one, other) => other.cells.length - one.cells.length);
  if (sums.length === 0) return [];
  const areas = [
    ...regionGroupsOf(geometry),
    ...bandsOf(geometry),
    ...extraHousesOf(geometry).map((house) => [house]),
  ];
  const found = new Map<string, HouseSum>();
  for (const area of areas.sort((one, other) => one.length - other.length)) {
    for (const equation of equationsOf(cellsOfArea(geometry, area), size, sums)) {
      const { weights, rules } = equation;
      if (rules.length === 0 || weights.size === 0 || weights.size > MOST_CELLS) continue;
      if ([...weights.values()].some((weight) => Math.abs(weight) > 1)) continue;
      const key = `${[...weights.keys()].sort()}`;
      if (!found.has(key)) found.set(key, new HouseSum(equation, area, ruleset));
    }
  }
  return [...found.values()];
}

const cache = new WeakMap<Ruleset, HouseSum[]>();

/** Those of the smallest areas come first. */
export function houseSumsOf(ruleset: Ruleset): readonly HouseSum[] {
  const sums = cache.get(ruleset) ?? findHouseSums(ruleset);
  cache.set(ruleset, sums);
  return sums;
}

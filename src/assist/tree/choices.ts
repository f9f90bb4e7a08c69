import type { Candidate } from '../../board/board.js';
import type { Geometry, House } from '../../board/houses.js';
import { countValues, lowestValue, valuesOf } from '../../board/value-masks.js';
import type { SweepGrid } from '../../logic/singles/sweep-grid.js';

const CHOICES = ['cell', 'box', 'row', 'column'] as const;

/**
 * The alternatives to a candidate: the other candidates of its cell, or the other places for its value
 * in its box, row or column. Exactly one option of a choice is true.
 */
export type Choice = (typeof CHOICES)[number];

export interface Assumption extends Candidate {
  choice: Choice;
}

/** A Latin square has no boxes. The extra houses of a variant are never a choice. */
export function choicesIn({ houses }: Geometry): readonly Choice[] {
  const hasBoxes = houses.some(({ kind, rule }) => kind === 'box' && rule === undefined);
  return hasBoxes ? CHOICES : CHOICES.filter((choice) => choice !== 'box');
}

/** A cell's box or region comes before its extra houses. */
export function houseOf(geometry: Geometry, cell: number, kind: Exclude<Choice, 'cell'>): House {
  return geometry.housesOf[cell]
    .map((index) => geometry.houses[index])
    .find((house) => house.kind === kind) as House;
}

/** Every option of the choice that `assumption` belongs to, itself included. */
export function optionsOf(grid: SweepGrid, { cell, value, choice }: Assumption): Assumption[] {
  if (choice === 'cell') return valuesOf(grid.candidates[cell]).map((value) => ({ cell, value, choice }));
  return houseOf(grid.geometry, cell, choice)
    .cells.map((cell) => ({ cell, value, choice }))
    .filter((option) => grid.has(option));
}

export function narrowestChoice(grid: SweepGrid, { cell, value }: Candidate): Choice {
  const choices = choicesIn(grid.geometry);
  const widths = choices.map((choice) => optionsOf(grid, { cell, value, choice }).length);
  return choices[widths.indexOf(Math.min(...widths))];
}

/** The options of each choice that has `width` of them. Two houses that offer the same options count once. */
export function choicesOfWidth(grid: SweepGrid, width: number): Assumption[][] {
  const { houses, size } = grid.geometry;
  const choices: Assumption[][] = [];
  grid.candidates.forEach((mask, cell) => {
    if (countValues(mask) !== width) return;
    choices.push(optionsOf(grid, { cell, value: lowestValue(mask), choice: 'cell' }));
  });
  const seen = new Set<string>();
  houses.forEach(({ cells, kind, rule }, house) => {
    if (rule !== undefined) return;
    for (let value = 1; value <= size; value++) {
      if (grid.countPlaces(house, value) !== width) continue;
      const options = optionsOf(grid, { cell: cells[0], value, choice: kind });
      const key = `${value} ${options.map((option) => option.cell)}`;
      if (!seen.has(key)) choices.push(options);
      seen.add(key);
    }
  });
  return choices;
}

/** The choices with the fewest options. Sweeps must be stuck on `grid`, so that it has a choice. */
export function narrowestChoices(grid: SweepGrid): Assumption[][] {
  let choices: Assumption[][] = [];
  for (let width = 2; choices.length === 0; width++) choices = choicesOfWidth(grid, width);
  return choices;
}

export function isSameCandidate(one: Candidate, other?: Candidate): boolean {
  return one.cell === other?.cell && one.value === other.value;
}

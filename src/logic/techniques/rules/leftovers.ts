// The law of leftovers. Some rows hold each value as often as the same number of regions do. So the cells that are
// only in the rows hold the same values as the cells that are only in the regions.
import type { Geometry } from '../../../board/houses.js';
import { valuesOf } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { RuleRoles } from '../../rule-roles.js';
import { bandsOf, cellsOfArea, extraHousesOf, regionsOf } from '../../rules/areas.js';
import { type Finding, type Findings, finder } from '../finding.js';
import { blanksOf } from './rule-grid.js';

const RATING = 3.3;

interface Leftovers {
  lines: number[];
  regions: number[];
  inside: number[];
  outside: number[];
}

/** As many of `houses` as there are lines: those that lie most within the lines, and do not overlap. */
function leftoversOf(geometry: Geometry, lines: number[], houses: number[]): Leftovers | [] {
  const band = new Set(cellsOfArea(geometry, lines));
  const shares = new Map(
    houses.map((house) => [house, geometry.houses[house].cells.filter((cell) => band.has(cell)).length]),
  );
  const regions: number[] = [];
  const covered = new Set<number>();
  for (const [house] of [...shares].sort((one, other) => other[1] - one[1])) {
    const { cells } = geometry.houses[house];
    if (regions.length === lines.length || cells.some((cell) => covered.has(cell))) continue;
    regions.push(house);
    for (const cell of cells) covered.add(cell);
  }
  const inside = [...band].filter((cell) => !covered.has(cell));
  if (regions.length < lines.length || inside.length === 0 || inside.length >= geometry.size) return [];
  return { lines, regions, inside, outside: [...covered].filter((cell) => !band.has(cell)) };
}

const cache = new WeakMap<Geometry, Leftovers[]>();

function allLeftovers(geometry: Geometry): Leftovers[] {
  const families = [regionsOf(geometry), extraHousesOf(geometry)];
  const all =
    cache.get(geometry) ??
    bandsOf(geometry).flatMap((lines) => families.flatMap((houses) => leftoversOf(geometry, lines, houses)));
  cache.set(geometry, all);
  return all;
}

/** The values of the filled cells of `one` that no filled cell of `other` matches. */
function unmatched({ values }: LogicGrid, one: readonly number[], other: readonly number[]): number[] {
  const rest = one.map((cell) => values[cell]).filter(Boolean);
  for (const cell of other) if (rest.includes(values[cell])) rest.splice(rest.indexOf(values[cell]), 1);
  return rest;
}

/** What the group `from` says about the group `to`. */
function* findingsOf(
  grid: LogicGrid,
  leftovers: Leftovers,
  from: number[],
  to: number[],
): Findings<'leftovers'> {
  const finding = (
    type: 'absent' | 'present',
    values: number[],
    effect: Partial<Finding>,
  ): Finding<'leftovers'> => ({
    ...effect,
    technique: 'leftovers',
    rating: RATING,
    length: from.length,
    reasoning: () => {
      const [lines, regions] = [leftovers.lines, leftovers.regions].map((area) =>
        area.map((house) => grid.houseId(house)),
      );
      const [inside, outside] = [[...leftovers.inside], [...leftovers.outside]];
      const roles: RuleRoles = {
        kind: 'leftovers',
        lines,
        regions,
        inside,
        outside,
        outcome: { type, cells: [...from], values },
      };
      return { roles, cells: [...from, ...to], candidates: grid.candidatesIn(from), houses: leftovers.lines };
    },
  });
  const held = unmatched(grid, from, to);
  for (const value of held) {
    const [cell, ...others] = grid.holders(to, value);
    if (cell !== undefined && others.length === 0)
      yield finding('present', [value], { placements: [{ cell, value }] });
  }
  const possible = [...held, ...blanksOf(grid, from).flatMap((cell) => valuesOf(grid.candidates[cell]))];
  const eliminations = grid.candidatesIn(to).filter(({ value }) => !possible.includes(value));
  const absent = [...new Set(eliminations.map(({ value }) => value))].sort((a, b) => a - b);
  if (absent.length > 0) yield finding('absent', absent, { eliminations });
}

export const leftovers = finder({
  techniques: ['leftovers'],
  rating: RATING,
  *find(grid) {
    // With plain boxes, the law only repeats pointing and claiming.
    if (!grid.geometry.houses.some(({ name }) => name)) return;
    for (const each of allLeftovers(grid.geometry)) {
      yield* findingsOf(grid, each, each.inside, each.outside);
      yield* findingsOf(grid, each, each.outside, each.inside);
      yield;
    }
  },
});

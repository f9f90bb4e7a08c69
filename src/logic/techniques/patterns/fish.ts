// If n rows can hold a value only within n columns, they use it up for those columns; and likewise with rows
// and columns exchanged. Fins are extra places in those rows, all in one box. Either a fin holds the value or
// the plain fish applies, so an elimination of the plain fish is still valid if its cell sees all the fins.
import type { Candidate } from '../../../board/board.js';
import { bitOf, countValues, valuesOf } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import { narrowSubsets } from '../basic/find-subsets.js';
import type { Finder, Finding, Findings, Reasoning } from '../finding.js';

/** Parallel lines, and the lines across them. Slot i of any line lies in line i across. */
interface Direction {
  lines: number[];
  across: number[];
}

interface Fish {
  value: number;
  bases: number[];
  covers: number[];
  fins: number[];
}

function directionsOf({ geometry: { houses } }: LogicGrid): Direction[] {
  const [rows, columns] = ['row', 'column'].map((kind) =>
    [...houses.keys()].filter((house) => houses[house].kind === kind),
  );
  return [
    { lines: rows, across: columns },
    { lines: columns, across: rows },
  ];
}

function picked(houses: readonly number[], mask: number): number[] {
  return valuesOf(mask).map((number) => houses[number - 1]);
}

function reasoningOf(grid: LogicGrid, { value, bases, covers, fins }: Fish): Reasoning {
  const cells = bases.flatMap((base) => grid.cellsAt(base, grid.places(base, value)));
  const [base, cover] = [bases, covers].map((houses) => houses.map((house) => grid.houseId(house)));
  return {
    roles: { kind: 'fish', value, base, cover, fins },
    candidates: grid.candidatesIn(cells, bitOf(value)),
    houses: [...bases, ...covers],
  };
}

function* findingsOf<Name extends string>(
  grid: LogicGrid,
  fish: Fish,
  baseSlots: number,
  technique: Name,
  rating: number,
): Generator<Finding<Name>> {
  const { value, bases, covers, fins } = fish;
  const eliminations: Candidate[] = [];
  for (const cover of covers) {
    const slots = fins.reduce((seen, fin) => seen & grid.tables.seen(fin, cover), grid.places(cover, value));
    for (const cell of grid.cellsAt(cover, slots & ~baseSlots)) eliminations.push({ cell, value });
  }
  if (eliminations.length === 0) return;
  yield {
    technique,
    rating,
    eliminations,
    length: fins.length,
    premises: () => bases.map((house) => ({ house, value })),
    reasoning: () => reasoningOf(grid, fish),
  };
}

function plainFish<Name extends string>(technique: Name, count: number, rating: number): Finder<Name> {
  function* find(grid: LogicGrid): Findings<Name> {
    for (const { lines, across } of directionsOf(grid)) {
      for (let value = 1; value <= grid.size; value++) {
        const places = lines.map((line) => grid.places(line, value));
        for (const { members, union } of narrowSubsets(places, count, count)) {
          const fish = { value, bases: picked(lines, members), covers: picked(across, union), fins: [] };
          yield* findingsOf(grid, fish, members, technique, rating);
        }
      }
    }
  }
  return { techniques: [technique], rating, find };
}

/** The fish that appear if the places in `box` are treated as fins, each with its base lines as a mask. */
function* fishFinnedIn(
  grid: LogicGrid,
  box: number,
  { lines, across }: Direction,
  value: number,
  count: number,
): Generator<[Fish, number]> {
  const places = lines.map((line) => grid.places(line, value));
  const bodies = [...places];
  let boxSlots = 0;
  for (const { other, otherSlots } of grid.tables.crossings[box]) {
    if (!lines.includes(other)) continue;
    bodies[lines.indexOf(other)] &= ~otherSlots;
    boxSlots |= otherSlots;
  }
  for (const { members, union } of narrowSubsets(bodies, count, count)) {
    // A body one line short may be completed by any line through the box.
    const spares = countValues(union) === count ? [0] : valuesOf(boxSlots & ~union).map(bitOf);
    for (const cover of spares.map((spare) => union | spare)) {
      if (!(cover & boxSlots) || countValues(cover) < count) continue;
      const bases = picked(lines, members);
      const fins = bases.flatMap((base) => grid.cellsAt(base, grid.places(base, value) & ~cover));
      if (fins.length > 0) yield [{ value, bases, covers: picked(across, cover), fins }, members];
    }
  }
}

function finnedFish<Name extends string>(technique: Name, count: number, rating: number): Finder<Name> {
  function* find(grid: LogicGrid): Findings<Name> {
    const directions = directionsOf(grid);
    for (const [box, { kind }] of grid.geometry.houses.entries()) {
      for (let value = 1; kind === 'box' && value <= grid.size; value++) {
        if (grid.places(box, value) === 0) continue;
        for (const direction of directions) {
          for (const [fish, baseSlots] of fishFinnedIn(grid, box, direction, value, count)) {
            yield* findingsOf(grid, fish, baseSlots, technique, rating);
          }
        }
        yield;
      }
    }
  }
  return { techniques: [technique], rating, only: 'explaining', find };
}

export const xWing = plainFish('x-wing', 2, 3.2);
export const swordfish = plainFish('swordfish', 3, 3.8);
export const jellyfish = plainFish('jellyfish', 4, 5.2);
export const finnedXWing = finnedFish('finned-x-wing', 2, 4.2);
export const finnedSwordfish = finnedFish('finned-swordfish', 3, 5.4);
export const finnedJellyfish = finnedFish('finned-jellyfish', 4, 5.8);

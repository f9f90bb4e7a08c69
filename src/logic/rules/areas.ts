// Groups of houses that share no cell. An area of k houses holds each value k times.
import type { Geometry } from '../../board/houses.js';

const MOST_BOXES = 4;

function housesWhere(
  { houses }: Geometry,
  isWanted: (house: Geometry['houses'][number]) => boolean,
): number[] {
  return [...houses.keys()].filter((house) => isWanted(houses[house]));
}

/** Every run of neighbouring rows, and of neighbouring columns, short of the whole grid. Narrowest first. */
export function bandsOf(geometry: Geometry): number[][] {
  const directions = ['row', 'column'].map((kind) => housesWhere(geometry, (house) => house.kind === kind));
  const bands: number[][] = [];
  for (let width = 1; width < geometry.size; width++) {
    for (const lines of directions) {
      for (let first = 0; first + width <= lines.length; first++)
        bands.push(lines.slice(first, first + width));
    }
  }
  return bands;
}

export function regionsOf(geometry: Geometry): number[] {
  return housesWhere(geometry, ({ kind, rule }) => kind === 'box' && rule === undefined);
}

export function extraHousesOf(geometry: Geometry): number[] {
  return housesWhere(geometry, ({ rule }) => rule !== undefined);
}

/** Every connected group of a few boxes or regions. Smallest first. */
export function regionGroupsOf(geometry: Geometry): number[][] {
  const { size, houses, housesOf } = geometry;
  const regions = regionsOf(geometry);
  const follows = (region: number, other: number): boolean =>
    houses[region].cells.some(
      (cell) =>
        housesOf[cell + size]?.includes(other) ||
        ((cell + 1) % size > 0 && housesOf[cell + 1].includes(other)),
    );
  const neighbours = new Map(
    regions.map((region) => [
      region,
      regions.filter((other) => follows(region, other) || follows(other, region)),
    ]),
  );
  const groups = new Map(regions.map((region) => [`${region}`, [region]]));
  for (const group of groups.values()) {
    if (group.length === MOST_BOXES) break;
    for (const next of group.flatMap((region) => neighbours.get(region) ?? [])) {
      const larger = [...new Set([...group, next])].sort((a, b) => a - b);
      groups.set(`${larger}`, larger);
    }
  }
  return [...groups.values()];
}

export function cellsOfArea({ houses }: Geometry, area: readonly number[]): number[] {
  return area.flatMap((house) => houses[house].cells);
}

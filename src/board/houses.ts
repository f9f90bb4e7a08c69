import type { Box } from './board.js';

/** Names a house. `index` starts at 0, and boxes are numbered in reading order. */
export interface HouseId {
  kind: 'row' | 'column' | 'box';
  index: number;
  /** Only in variants, whose regions and extra houses are of kind `box`: `region 3`, `the rising diagonal`. */
  name?: string;
  /** For an extra house, the index of the rule that makes it. */
  rule?: number;
}

/** A set of cells that holds each value exactly once. */
export interface House extends HouseId {
  cells: readonly number[];
}

/** All that the solvers know about a board's shape. There is one object for each shape, so it can be a cache's key. */
export interface Geometry {
  size: number;
  box: Box;
  cellCount: number;
  /** Rows, then columns, then boxes. */
  houses: readonly House[];
  /** For each cell, the indexes in `houses` of those that contain it. */
  housesOf: readonly (readonly number[])[];
}

const geometries = new Map<number, Geometry>();
const peerLists = new WeakMap<Geometry, readonly (readonly number[])[]>();

export function geometryOf({ box }: { box: Box }): Geometry {
  const key = box.rows * 100 + box.columns;
  let geometry = geometries.get(key);
  if (!geometry) {
    geometry = buildGeometry(box);
    geometries.set(key, geometry);
  }
  return geometry;
}

function buildGeometry({ rows, columns }: Box): Geometry {
  const size = rows * columns;
  const houses = (['row', 'column', 'box'] as const).flatMap((kind) =>
    Array.from({ length: size }, (_, index) => ({ kind, index, cells: [] as number[] })),
  );
  const housesOf = Array.from({ length: size * size }, (_, cell) => {
    const row = Math.floor(cell / size);
    const column = cell % size;
    const box = row - (row % rows) + Math.floor(column / columns);
    const indexes = [row, size + column, 2 * size + box];
    for (const index of indexes) houses[index].cells.push(cell);
    return indexes;
  });
  return { size, box: { rows, columns }, cellCount: size * size, houses, housesOf };
}

/** For each cell, the other cells that share a house with it. */
export function peersOf(geometry: Geometry): readonly (readonly number[])[] {
  let peers = peerLists.get(geometry);
  if (!peers) {
    peers = geometry.housesOf.map((indexes, cell) => {
      const seen = new Set(indexes.flatMap((index) => geometry.houses[index].cells));
      seen.delete(cell);
      return [...seen];
    });
    peerLists.set(geometry, peers);
  }
  return peers;
}

export function houseId({ cells: _, ...id }: House): HouseId {
  return id;
}

/** The name in messages, counted from 1: `row 3`, `box 9`. */
export function houseName({ kind, index, name }: HouseId): string {
  return name ?? `${kind} ${index + 1}`;
}

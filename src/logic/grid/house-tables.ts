import type { Geometry } from '../../board/houses.js';

type Peers = readonly (readonly number[])[];

/** Two houses that share two cells or more. In a classic puzzle, a box and a line. */
export interface Crossing {
  house: number;
  other: number;
  /** The shared cells, as slots of `house`. */
  slots: number;
  /** The same cells, as slots of `other`. */
  otherSlots: number;
}

/**
 * Tables that turn questions about a board's shape into bit operations. A slot is a cell's position in a
 * house, and a set of slots is a mask like a set of values, with the house's first cell in the lowest bit:
 *
 *   cells of row 1   c9 c8 c7 c6 c5 c4 c3 c2 c1
 *   seen by r2c5      0  0  0  1  1  1  0  0  0
 */
export class HouseTables {
  readonly houseCount: number;
  /** For each cell, its slot in each of its houses, as a one-bit mask, in the order of `housesOf`. */
  readonly slotsOf: readonly (readonly number[])[];
  /** For each house, the houses that cross it. */
  readonly crossings: readonly (readonly Crossing[])[];
  readonly #geometry: Geometry;
  readonly #seen: Int32Array;

  constructor(geometry: Geometry, peers: Peers) {
    const { houses, housesOf, cellCount } = geometry;
    this.#geometry = geometry;
    this.houseCount = houses.length;
    this.slotsOf = housesOf.map((own, cell) => own.map((house) => 1 << houses[house].cells.indexOf(cell)));
    this.crossings = houses.map((_, house) => this.#crossingsOf(house));
    this.#seen = new Int32Array(cellCount * houses.length);
    peers.forEach((own, cell) => {
      for (const peer of own) {
        housesOf[peer].forEach((house, index) => {
          this.#seen[cell * houses.length + house] |= this.slotsOf[peer][index];
        });
      }
    });
  }

  #crossingsOf(house: number): Crossing[] {
    const { houses, housesOf } = this.#geometry;
    const found = new Map<number, Crossing>();
    houses[house].cells.forEach((cell, slot) => {
      housesOf[cell].forEach((other, index) => {
        const crossing = found.get(other) ?? { house, other, slots: 0, otherSlots: 0 };
        crossing.slots |= 1 << slot;
        crossing.otherSlots |= this.slotsOf[cell][index];
        found.set(other, crossing);
      });
    });
    return [...found.values()].filter(({ other, slots }) => other !== house && (slots & (slots - 1)) !== 0);
  }

  /** The slots of `house` that are peers of `cell`. No cell sees itself. */
  seen(cell: number, house: number): number {
    return this.#seen[cell * this.houseCount + house];
  }

  sees(cell: number, other: number): boolean {
    return (this.seen(cell, this.#geometry.housesOf[other][0]) & this.slotsOf[other][0]) !== 0;
  }

  /** The houses that hold every one of `cells`, lines first. */
  housesWith(cells: readonly number[]): number[] {
    const { housesOf } = this.#geometry;
    return housesOf[cells[0]].filter((house) => cells.every((cell) => housesOf[cell].includes(house)));
  }
}

const cache = new WeakMap<Peers, HouseTables>();

export function houseTablesOf(geometry: Geometry, peers: Peers): HouseTables {
  const tables = cache.get(peers) ?? new HouseTables(geometry, peers);
  cache.set(peers, tables);
  return tables;
}

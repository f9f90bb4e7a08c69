// The pencil marks as an exact cover problem: every premise needs exactly one of its candidates. A fact says that
// a candidate is true or false, and is a small number, so that thousands can be followed in a millisecond:
//
//   fact   c c c c c c c t     c: the index of a candidate    t: 1 if it is true
import type { Candidate } from '../../../board/board.js';
import { valuesOf } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { Premise } from '../finding.js';

export type Fact = number;

export function factOf(candidate: number, holds: boolean): Fact {
  return (candidate << 1) | (holds ? 1 : 0);
}

export function candidateOf(fact: Fact): number {
  return fact >> 1;
}

export function holds(fact: Fact): boolean {
  return (fact & 1) === 1;
}

export function opposite(fact: Fact): Fact {
  return fact ^ 1;
}

export class Network {
  readonly grid: LogicGrid;
  readonly candidates: Candidate[];
  readonly premises: Premise[] = [];
  /** For each premise its candidates, and for each candidate its premises. */
  readonly members: number[][] = [];
  readonly premisesOf: number[][];
  readonly #indexes: Int16Array;

  /** Without `withCells`, no inference leads from one value to another. */
  constructor(grid: LogicGrid, withCells: boolean) {
    const cells = [...grid.candidates.keys()];
    this.grid = grid;
    this.candidates = grid.candidatesIn(cells);
    this.premisesOf = this.candidates.map(() => []);
    this.#indexes = new Int16Array(cells.length * grid.size);
    this.candidates.forEach(({ cell, value }, index) => {
      this.#indexes[cell * grid.size + value - 1] = index;
    });
    for (const cell of withCells ? cells : []) this.#add({ cell });
    for (let house = 0; house < grid.tables.houseCount; house++) {
      for (let value = 1; value <= grid.size; value++) this.#add({ house, value });
    }
  }

  #add(premise: Premise): void {
    const members = this.membersOf(premise);
    if (members.length === 0) return;
    for (const member of members) this.premisesOf[member].push(this.premises.length);
    this.premises.push(premise);
    this.members.push(members);
  }

  indexOf(cell: number, value: number): number {
    return this.#indexes[cell * this.grid.size + value - 1];
  }

  membersOf(premise: Premise): number[] {
    const { grid } = this;
    if ('cell' in premise)
      return valuesOf(grid.candidates[premise.cell]).map((value) => this.indexOf(premise.cell, value));
    const { house, value } = premise;
    return grid.cellsAt(house, grid.places(house, value)).map((cell) => this.indexOf(cell, value));
  }
}

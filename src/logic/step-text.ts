import { type Board, type Candidate, cellName } from '../board/board.js';
import { geometryOf, houseName } from '../board/houses.js';
import { symbolOf } from '../board/symbols.js';
import { valuesOf } from '../board/value-masks.js';
import { type Conjunction, listed } from '../core/english.js';
import type { CandidateGroup } from './link.js';

export const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

export function ascending(numbers: Iterable<number>): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

/** Phrases about one board, in its own symbols. */
export class Words {
  readonly #board: Board;

  constructor(board: Board) {
    this.#board = board;
  }

  value(value: number): string {
    return symbolOf(value, this.#board);
  }

  values(mask: number, conjunction: Conjunction = 'and'): string {
    const symbols = valuesOf(mask).map((value) => this.value(value));
    return listed(symbols, conjunction);
  }

  cell(cell: number): string {
    return cellName(cell, this.#board.size);
  }

  cells(cells: readonly number[], conjunction: Conjunction = 'and'): string {
    const names = ascending(cells).map((cell) => this.cell(cell));
    return listed(names, conjunction);
  }

  house(house: number): string {
    return houseName(geometryOf(this.#board).houses[house]);
  }

  /** `rows 2 and 5`, or `row 2 and box 4`. */
  houses(houses: readonly number[]): string {
    const all = ascending(houses).map((house) => geometryOf(this.#board).houses[house]);
    const { kind } = all[0];
    if (all.length === 1 || all.some((house) => house.kind !== kind)) return listed(all.map(houseName));
    return `${kind === 'box' ? 'boxes' : `${kind}s`} ${listed(all.map(({ index }) => String(index + 1)))}`;
  }

  /** `r1c2 is 5`, or `r1c2 is not 5`. */
  claim({ cell, value }: Candidate, holds = true): string {
    return `${this.cell(cell)} is ${holds ? '' : 'not '}${this.value(value)}`;
  }

  /** As `claim` for one cell. For more, `5 is in r1c2 or r1c3`. */
  group({ cells, value }: CandidateGroup, holds = true): string {
    if (cells.length === 1) return this.claim({ cell: cells[0], value }, holds);
    return `${this.value(value)} is ${holds ? '' : 'not '}in ${this.cells(cells, 'or')}`;
  }

  /** The last sentence of a step. Values that are removed from the same cells are named together. */
  conclusion(placements: readonly Candidate[], eliminations: readonly Candidate[]): string {
    if (placements.length > 0) return `So ${listed(placements.map((placed) => this.claim(placed)))}.`;
    const valuesByCells = new Map<string, string[]>();
    for (const value of ascending(eliminations.map((gone) => gone.value))) {
      const cells = this.cells(eliminations.filter((gone) => gone.value === value).map(({ cell }) => cell));
      valuesByCells.set(cells, [...(valuesByCells.get(cells) ?? []), this.value(value)]);
    }
    const removals = [...valuesByCells].map(([cells, values]) => `${listed(values)} from ${cells}`);
    return `So remove ${removals.join('; ')}.`;
  }
}

import type { Board, Candidate } from '../../board/board.js';
import type { HouseId } from '../../board/houses.js';
import { symbolOf } from '../../board/symbols.js';
import type { Conjunction } from '../../core/english.js';
import type { CandidateGroup } from '../link.js';
import { grid } from './english/grid.js';
import { Phrases } from './phrases.js';
import type { Wording } from './wording.js';

export function ascending(numbers: Iterable<number>): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

const PLURALS = { row: 'rows', column: 'columns', box: 'boxes', region: 'regions' } as const;
const KINDS = ['row', 'column', 'box'];

/** Names the cells, values and houses of one board, in its own symbols and in the caller's wording. */
export class Words {
  readonly board: Board;
  readonly wording: Wording | undefined;
  readonly #phrases: Phrases<keyof typeof grid>;

  constructor(board: Board, wording?: Wording) {
    this.board = board;
    this.wording = wording;
    this.#phrases = new Phrases('grid', grid, wording);
  }

  /** Leaves out the items that are empty or false. */
  join(items: readonly (string | false | undefined)[], separator: 'comma' | 'semicolon' | 'space'): string {
    return items.filter(Boolean).join(this.#phrases.say(separator));
  }

  sentences(...sentences: (string | false | undefined)[]): string {
    return this.join(sentences, 'space');
  }

  list(items: readonly string[], conjunction: Conjunction = 'and'): string {
    if (items.length < 2) return items.join('');
    const last = items[items.length - 1];
    return this.#phrases.say(conjunction, { items: this.join(items.slice(0, -1), 'comma'), last });
  }

  value(value: number): string {
    return symbolOf(value, this.board);
  }

  values(values: readonly number[], conjunction?: Conjunction): string {
    const symbols = values.map((value) => this.value(value));
    return this.list(symbols, conjunction);
  }

  cell(cell: number): string {
    const { size } = this.board;
    return this.#phrases.say('cell', { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 });
  }

  cells(cells: readonly number[], conjunction?: Conjunction): string {
    const names = ascending(cells).map((cell) => this.cell(cell));
    return this.list(names, conjunction);
  }

  house(house: HouseId): string {
    if (house.rule !== undefined) return this.#extraHouse(house, house.rule);
    return this.#phrases.say(this.#kindOf(house), { number: house.index + 1 });
  }

  /** `rows 2 and 5`, or `row 2 and box 4`. */
  houses(houses: readonly HouseId[]): string {
    const all = [...houses].sort(
      (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.index - b.index,
    );
    if (all.length === 1 || all.some(({ kind, rule }) => kind !== all[0].kind || rule !== undefined)) {
      return this.list(all.map((house) => this.house(house)));
    }
    const numbers = this.list(all.map(({ index }) => String(index + 1)));
    return this.#phrases.say(PLURALS[this.#kindOf(all[0])], { numbers });
  }

  #kindOf({ kind }: HouseId): keyof typeof PLURALS {
    return kind === 'box' && this.board.regions ? 'region' : kind;
  }

  #extraHouse({ name = '' }: HouseId, index: number): string {
    const rule = this.board.rules?.[index];
    if (rule?.kind === 'diagonal') return this.#phrases.say(`${rule.direction}-diagonal`);
    if (rule?.kind === 'different')
      return this.#phrases.say('extra-region', { cell: this.cell(Math.min(...rule.cells)) });
    // The houses of one rule are told apart by the number that ends their names.
    const number = name.slice(name.lastIndexOf(' ') + 1);
    return this.#phrases.say(rule?.kind === 'windoku' ? 'window' : 'disjoint-group', { number });
  }

  /** `r1c2 is 5`, or `r1c2 is not 5`. */
  claim({ cell, value }: Candidate, holds = true): string {
    return this.#phrases.say(holds ? 'is' : 'is-not', { cell: this.cell(cell), value: this.value(value) });
  }

  /** As `claim` for one cell. For more, `5 is in r1c2 or r1c3`. */
  group({ cells, value }: CandidateGroup, holds = true): string {
    if (cells.length === 1) return this.claim({ cell: cells[0], value }, holds);
    const parts = { value: this.value(value), cells: this.cells(cells, 'or') };
    return this.#phrases.say(holds ? 'is-in' : 'is-not-in', parts);
  }
}

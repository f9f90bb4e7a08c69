// Checks the fields of saved work, which may have been edited or damaged.
import { type Candidate, cellName } from 'dancing-grid/position';
import type { Path, Strike, Work } from '../model/work.js';

/** Each cell's values in `1-9A-P`, with commas between the cells. */
export function markLine(marks: Work['notes']): string {
  return marks.map((values) => values.map((value) => value.toString(36).toUpperCase()).join('')).join();
}

function isWithin(value: unknown, least: number, most: number): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}

function isListOf<Item>(list: readonly Item[], test: (item: Item) => boolean): boolean {
  return Array.isArray(list) && list.every(test);
}

export class FieldReader {
  readonly #fields: Record<string, unknown>;
  readonly #size: number;
  readonly #damaged: (reason: string) => Error;

  constructor(fields: Record<string, unknown>, size: number, damaged: (reason: string) => Error) {
    this.#fields = fields;
    this.#size = size;
    this.#damaged = damaged;
  }

  text(name: string): string {
    return this.#checked(name, 'text', (text: string) => typeof text === 'string');
  }

  count(name: string): number {
    return this.#checked(name, 'a whole number', (count: number) => isWithin(count, 0, Infinity));
  }

  date(name: string): Date | undefined {
    if (this.#fields[name] === undefined) return undefined;
    return new Date(
      this.#checked(name, 'a date', (text: string) => typeof text === 'string' && Date.parse(text) > 0),
    );
  }

  marks(name: string): number[][] {
    const cellCount = this.#size ** 2;
    const cells = this.text(name).split(',', cellCount + 1);
    if (cells.length !== cellCount) throw this.#damaged(`"${name}" does not have ${cellCount} cells.`);
    return cells.map((symbols, cell) => {
      const values = [...symbols].map((symbol) => Number.parseInt(symbol, 36));
      if (values.every((value) => isWithin(value, 1, this.#size))) return values;
      throw this.#damaged(`the ${name} of ${cellName(cell, this.#size)} are not values of this grid.`);
    });
  }

  cells(name: string): number[] {
    return this.#checked(name, 'a list of cells', (cells: number[]) => isListOf(cells, this.#isCell));
  }

  strikes(name: string): Strike[] {
    const isStrike = (strike: Strike): boolean =>
      this.#isCandidate(strike) &&
      (strike.by === 'person' || strike.by === 'hint') &&
      isListOf(strike.under, this.#isCandidate);
    return this.#checked(name, 'a list of struck candidates', (list: Strike[]) => isListOf(list, isStrike));
  }

  paths(name: string): Path[] {
    return this.#checked(name, 'a list of branches', (paths: Path[]) =>
      isListOf(paths, (path) => isListOf(path, this.#isCandidate)),
    );
  }

  source(name: string): Work['source'] {
    const isSource = (source: Work['source']): boolean =>
      source === undefined || (typeof source?.collection === 'string' && isWithin(source.index, 0, Infinity));
    return this.#checked(name, 'a place in a file', isSource);
  }

  readonly #isCell = (cell: number): boolean => isWithin(cell, 0, this.#size ** 2 - 1);

  readonly #isCandidate = (candidate: Candidate): boolean =>
    this.#isCell(candidate?.cell) && isWithin(candidate.value, 1, this.#size);

  #checked<Value>(name: string, expected: string, test: (value: Value) => boolean): Value {
    const value = this.#fields[name] as Value;
    if (test(value)) return value;
    throw this.#damaged(`"${name}" is missing, or is not ${expected}.`);
  }
}

// The small digits of a cell: the person's notes, the candidates, and the candidates that were struck.
import type { Board } from 'dancing-grid';
import type { Scene } from 'dancing-grid/assist';
import { symbolOf } from 'dancing-grid/position';
import { queries } from './library.js';
import { ascending, digitsOf, type Work } from './work.js';

export interface SmallDigit {
  value: number;
  symbol: string;
  /** `blocked`: a digit on the grid rules it out. It is drawn only because the person noted it. */
  state: 'possible' | 'struck' | 'blocked';
  isNoted: boolean;
  /** Its part in a hint. */
  part?: 'pattern' | 'elimination' | 'placement' | 'supposed-true' | 'supposed-false';
}

/** What to draw besides the notes, which are always drawn. */
export interface Shown {
  candidates: boolean;
  strikes: boolean;
  /** For each cell, values to list in place of those that the digits allow. */
  only?: readonly (readonly number[])[];
}

export function smallDigitsOf(scene: Scene, notes: Work['notes'], shown: Shown): SmallDigit[][] {
  const { givens, entries, marks } = scene;
  const digits = digitsOf(scene);
  return queries()
    .candidates({ givens, entries })
    .map((allowed, cell) => {
      if (digits[cell]) return [];
      const isStruck = (value: number): boolean => !!marks?.[cell].length && !marks[cell].includes(value);
      const listed = (shown.only?.[cell] ?? allowed).filter((value) =>
        isStruck(value) ? shown.strikes : shown.candidates,
      );
      return ascending([...listed, ...notes[cell]]).map((value) => ({
        value,
        symbol: symbolOf(value, givens),
        state: !allowed.includes(value) ? 'blocked' : isStruck(value) ? 'struck' : 'possible',
        isNoted: notes[cell].includes(value),
      }));
    });
}

/** A small digit's centre and the room that it has, as shares of its cell's side. */
export interface Slot {
  x: number;
  y: number;
  side: number;
}

/** Up to 9×9 each value has its own place, as on a keypad. Larger grids pack theirs, to keep them legible. */
export function slotOf(value: number, digits: readonly SmallDigit[], { size, rules }: Board): Slot {
  const isPacked = size > 9;
  const index = isPacked
    ? Math.max(
        0,
        digits.findIndex((digit) => digit.value === value),
      )
    : value - 1;
  const count = isPacked ? digits.length : size;
  const columns = Math.max(2, Math.ceil(Math.sqrt(count)));
  const rows = Math.ceil(count / columns);
  // Cages and dots need the cell's edges, and a cage's sum needs the top quarter.
  const hasSums = rules?.some(({ kind }) => kind === 'cage' || kind === 'sum');
  const side = (hasSums ? 0.63 : rules?.some((rule) => 'cells' in rule) ? 0.66 : 0.9) / columns;
  return {
    x: 0.5 + ((index % columns) - (columns - 1) / 2) * side,
    y: (hasSums ? 0.58 : 0.5) + (Math.floor(index / columns) - (rows - 1) / 2) * side,
    side,
  };
}

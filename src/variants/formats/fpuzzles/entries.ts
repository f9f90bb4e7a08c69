// Turns the entries under each key of an f-puzzles puzzle into rules.
import type { Rule } from '../../../board/rule.js';
import { valuesOf } from '../../../board/value-masks.js';
import { refuse } from '../../checked-board.js';
import { regionCellsOf, type Shape } from '../../houses.js';
import { columnOf, rowOf, sideNeighbours } from '../../places.js';
import { quoted } from '../../rules/fields.js';
import { maskWhere } from '../../rules/tables.js';
import { cellAt, cellsAt, cellsInward, DIRECTIONS, placeOf } from './grid.js';
import { type Entry, listIn, numberIn, numbersIn, textIn } from './values.js';

/** `siblings` are all the entries under the same key. */
type EntryReader = (entry: Entry, shape: Shape, siblings: Entry[]) => Rule[];

/** The keys whose entries hold `lines`, and the kind of rule that each line is. */
export const LINE_KINDS = {
  thermometer: 'thermo',
  slowthermometer: 'slow-thermo',
  palindrome: 'palindrome',
  betweenline: 'between',
  lockout: 'lockout',
  renban: 'renban',
  whispers: 'whisper',
  regionsumline: 'region-sum',
  entropicline: 'entropic',
  modularline: 'modular',
  nabner: 'nabner',
  doublearrow: 'double-arrow',
  zipperline: 'zipper',
} as const;

export const OUTSIDE_KINDS = { sandwichsum: 'sandwich', xsum: 'x-sum', skyscraper: 'skyscraper' } as const;

function linesIn(entry: Entry, size: number): number[][] {
  return listIn(entry.lines, 'lines').map((line) => cellsAt(line, size));
}

function lineReader(kind: (typeof LINE_KINDS)[keyof typeof LINE_KINDS]): EntryReader {
  return (entry, { size }) =>
    linesIn(entry, size).map((cells): Rule => {
      const value = numberIn(entry.value);
      if (kind === 'whisper') return { kind, cells, gap: value ?? Math.ceil(size / 2) };
      if (kind === 'lockout') return { kind, cells, gap: value ?? Math.floor(size / 2) };
      if (value !== undefined) refuse(`this kind of line takes no value, but has ${value}.`);
      if (kind === 'modular') return { kind, cells, modulus: 3 };
      // These are about sets of cells, and a line that branches or loops visits some twice.
      return { kind, cells: kind === 'renban' || kind === 'nabner' ? [...new Set(cells)] : cells };
    });
}

function outsideReader(kind: (typeof OUTSIDE_KINDS)[keyof typeof OUTSIDE_KINDS]): EntryReader {
  return (entry, { size }) => {
    const value = numberIn(entry.value);
    if (value === undefined) return [];
    const step = placeOf(entry.cell).map((at) => Number(at < 0) - Number(at >= size));
    const cells = cellsInward(entry.cell, step, size);
    if (step[0] && step[1]) refuse(`${entry.cell} is not beside a row or a column.`);
    return [kind === 'skyscraper' ? { kind, cells, count: value } : { kind, cells, sum: value }];
  };
}

function parityReader(remainder: number): EntryReader {
  return (entry, { size }) => [parityRule(cellAt(entry.cell, size), remainder, size)];
}

export function parityRule(cell: number, remainder: number, size: number): Rule {
  return { kind: 'values', cell, values: valuesOf(maskWhere(size, (value) => value % 2 === remainder)) };
}

function extremeReader(isMaximum: boolean): EntryReader {
  return (entry, { size }, siblings) => {
    const cell = cellAt(entry.cell, size);
    const marked = siblings.map((sibling) => cellAt(sibling.cell, size));
    return sideNeighbours(cell, size)
      .filter((other) => !marked.includes(other))
      .map((other) => ({ kind: 'greater', cells: isMaximum ? [cell, other] : [other, cell] }));
  };
}

/** The house along which each kind of index cell points. */
export const INDEXED_HOUSES: Record<string, (cell: number, shape: Shape) => readonly number[] | undefined> = {
  columnindexer: (cell, { size }) => rowOf(cell, size),
  rowindexer: (cell, { size }) => columnOf(cell, size),
  boxindexer: (cell, shape) => regionCellsOf(shape).find((cells) => cells.includes(cell)),
};

function indexReader(houseOf: (typeof INDEXED_HOUSES)[string]): EntryReader {
  return (entry, shape) =>
    cellsAt(entry.cells, shape.size).map((cell) => {
      const cells = houseOf(cell, shape) ?? refuse('the cell is in no box.');
      return { kind: 'index', cell, cells, value: cells.indexOf(cell) + 1 };
    });
}

function readersFor<Setting>(
  settings: Record<string, Setting>,
  readerFor: (setting: Setting) => EntryReader,
): Record<string, EntryReader> {
  return Object.fromEntries(Object.entries(settings).map(([key, setting]) => [key, readerFor(setting)]));
}

export const ENTRY_READERS: Record<string, EntryReader> = {
  ...readersFor(LINE_KINDS, lineReader),
  ...readersFor(OUTSIDE_KINDS, outsideReader),
  ...readersFor({ odd: 1, even: 0 }, parityReader),
  ...readersFor({ maximum: true, minimum: false }, extremeReader),
  ...readersFor(INDEXED_HOUSES, indexReader),
  killercage: (entry, { size }) => [
    { kind: 'cage', cells: cellsAt(entry.cells, size), sum: numberIn(entry.value) || undefined },
  ],
  extraregion: (entry, { size }) => [{ kind: 'different', cells: cellsAt(entry.cells, size) }],
  difference: (entry, { size }) => [
    { kind: 'white-dot', cells: cellsAt(entry.cells, size), difference: numberIn(entry.value) },
  ],
  ratio: (entry, { size }) => [
    { kind: 'black-dot', cells: cellsAt(entry.cells, size), ratio: numberIn(entry.value) },
  ],
  xv(entry, { size }) {
    const letter = textIn(entry.value, 'value').trim().toUpperCase();
    if (!/^[XV]?$/.test(letter)) refuse(`the value ${quoted(entry.value)} is neither X nor V.`);
    return letter ? [{ kind: 'xv', cells: cellsAt(entry.cells, size), sum: letter === 'X' ? 10 : 5 }] : [];
  },
  quadruple(entry, { size }) {
    const values = numbersIn(entry.values, 'values');
    return values.length > 0 ? [{ kind: 'quadruple', cells: cellsAt(entry.cells, size), values }] : [];
  },
  clone: (entry, { size }) => [
    { kind: 'clone', cells: cellsAt(entry.cells, size), twins: cellsAt(entry.cloneCells, size) },
  ],
  arrow: (entry, { size }) =>
    linesIn(entry, size)
      .filter((line) => line.length > 1)
      .map((line) => ({ kind: 'arrow', bulb: cellsAt(entry.cells, size), cells: line.slice(1) })),
  littlekillersum(entry, { size }) {
    const sum = numberIn(entry.value);
    if (sum === undefined) return [];
    const step = DIRECTIONS.get(textIn(entry.direction, 'direction'));
    const cells = step ? cellsInward(entry.cell, step, size) : cellsAt(entry.cells, size);
    return [{ kind: 'little-killer', cells, sum }];
  },
};

// Reads the JSON of f-puzzles. A key that is not known here is an error, unless it is empty.
import { cellName, type Position } from '../../../board/board.js';
import type { Rule } from '../../../board/rule.js';
import { DancingGridError } from '../../../core/errors.js';
import {
  checkedVariantBoard,
  checkField,
  checkRuleCount,
  isEmpty,
  isObject,
  refuse,
} from '../../checked-board.js';
import type { Shape } from '../../houses.js';
import { listOf, quoted, whole } from '../../rules/fields.js';
import { boxNumbers, shapeOfLabels } from '../regions.js';
import { ENTRY_READERS, parityRule } from './entries.js';
import { DRAWING_KEYS, withNotes } from './notes.js';
import { type Entry, isOn, listIn, numberIn, numbersIn, objectsIn, textIn } from './values.js';

/** The keys that are `true` or `false`. */
export const SWITCHES: Record<string, Rule> = {
  'diagonal+': { kind: 'diagonal', direction: 'rising' },
  'diagonal-': { kind: 'diagonal', direction: 'falling' },
  antiknight: { kind: 'anti-knight' },
  antiking: { kind: 'anti-king' },
  disjointgroups: { kind: 'disjoint-groups' },
};

const PUZZLE_KEYS = [
  ...'size grid title author ruleset solution nonconsecutive negative'.split(' '),
  ...'disabledlogic truecandidatesoptions successMessage highlightConflicts'.split(' '),
  ...DRAWING_KEYS,
  ...Object.keys({ ...SWITCHES, ...ENTRY_READERS }),
];
const CELL_KEYS = [
  ...'value given region givenPencilMarks parity c cArray highlight'.split(' '),
  ...'centerPencilMarks cornerPencilMarks candidates'.split(' '),
];
const ENTRY_KEYS = 'cell cells lines value values direction cloneCells outlineC fontC baseC width'.split(' ');

export function isFpuzzles(object: Record<string, unknown>): boolean {
  return (
    'size' in object &&
    Array.isArray(object.grid) &&
    Array.isArray(object.grid[0]) &&
    isObject(object.grid[0][0])
  );
}

export function readFpuzzles(json: Entry): Position {
  within('the f-puzzles puzzle', () => checkKeys(json, PUZZLE_KEYS));
  const size = json.size as number;
  checkField('size', whole(4, 25), size, size);
  const objects = cellObjectsOf(json.grid, size);
  const boxes = boxNumbers(size);
  const grid = objects.map((object, cell) =>
    within(`cell ${cellName(cell, size)}`, () => readCell(object, cell, size, boxes[cell])),
  );
  const labels = grid.map(({ region }) => region);
  const cells = grid.map(({ given }) => given);
  const shape = checkedVariantBoard({ size, cells, ...shapeOfLabels(labels, size) });

  const rules = [...(shape.rules as Rule[]), ...grid.flatMap((cell) => cell.rules)];
  for (const key in json) {
    if (Object.hasOwn(SWITCHES, key) && isOn(json, key)) rules.push(SWITCHES[key]);
    if (Object.hasOwn(ENTRY_READERS, key)) addEntries(rules, key, objectsIn(json[key] || [], key), shape);
  }
  rules.push(...negativeRules(json, rules));
  const givens = withNotes(checkedVariantBoard({ ...shape, rules }), json, objects);
  const entries = grid.map(({ entry }) => entry);
  const marks = grid.map((cell) => cell.marks);
  return marks.some((values) => values.length > 0) ? { givens, entries, marks } : { givens, entries };
}

function checkKeys(object: Entry, known: string[]): void {
  const unknown = Object.keys(object).find((key) => !known.includes(key) && !isEmpty(object[key]));
  if (unknown !== undefined) refuse(`the key ${quoted(unknown)} is unknown, and may hold a rule.`);
}

/** Puts the place in front of any error. */
function within<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof DancingGridError
      ? new DancingGridError(error.code, `In ${place}, ${error.message}`)
      : error;
  }
}

function cellObjectsOf(grid: unknown, size: number): Entry[] {
  const rows = listIn(grid, 'grid').map((row) => objectsIn(row, 'grid'));
  if (rows.length !== size || rows.some((row) => row.length !== size)) {
    refuse(`The f-puzzles "grid" must have ${size} rows of ${size} cells.`);
  }
  return rows.flat();
}

interface Cell {
  given: number;
  /** A player's digit and centre marks. */
  entry: number;
  marks: number[];
  region: string | null;
  rules: Rule[];
}

function readCell(object: Entry, cell: number, size: number, box: number): Cell {
  checkKeys(object, CELL_KEYS);
  const { parity, region = box } = object;
  const value = numberIn(object.value) ?? 0;
  const marks = numbersIn(object.centerPencilMarks, 'centerPencilMarks');
  checkField('value', whole(0), value, size);
  checkField('centerPencilMarks', listOf(whole(1), 0), marks, size);
  const values = numbersIn(object.givenPencilMarks, 'givenPencilMarks');
  const rules: Rule[] = values.length > 0 ? [{ kind: 'values', cell, values }] : [];
  if (parity === 'Odd' || parity === 'Even') rules.push(parityRule(cell, Number(parity === 'Odd'), size));
  else if (parity) refuse(`the parity ${quoted(parity)} is neither Odd nor Even.`);
  const given = isOn(object, 'given') ? value : 0;
  return {
    given,
    entry: value - given,
    marks,
    region: region === null ? null : textIn(region, 'region'),
    rules,
  };
}

function addEntries(rules: Rule[], key: string, entries: Entry[], shape: Shape): void {
  checkRuleCount(entries.length);
  entries.forEach((entry, index) => {
    within(`entry ${index} of the f-puzzles key "${key}"`, () => {
      checkKeys(entry, ENTRY_KEYS);
      for (const rule of ENTRY_READERS[key](entry, shape, entries)) rules.push(rule);
    });
    checkRuleCount(rules.length);
  });
}

/** The ratios that `negative: ["ratio"]` forbids. */
export function ratiosIn(rules: readonly Rule[]): number[] {
  const ratios = rules.flatMap((rule) => (rule.kind === 'black-dot' ? [rule.ratio ?? 2] : []));
  return ratios.length > 0 ? [...new Set(ratios)] : [2];
}

function negativeRules(json: Entry, rules: readonly Rule[]): Rule[] {
  const negative = listIn(json.negative || [], 'negative');
  const unknown = negative.find((name) => name !== 'ratio' && name !== 'xv');
  if (unknown !== undefined) refuse(`The f-puzzles key "negative" has the unknown rule ${quoted(unknown)}.`);
  const ratios = negative.includes('ratio') ? ratiosIn(rules) : [];
  const isNonConsecutive = isOn(json, 'nonconsecutive');
  const found: Rule[] = negative.includes('xv') ? [{ kind: 'all-xv' }] : [];
  if (isNonConsecutive && `${ratios}` === '2') return [...found, { kind: 'all-dots' }];
  if (isNonConsecutive) {
    const hasDots = rules.some(({ kind }) => kind === 'white-dot' || kind === 'black-dot');
    found.push({ kind: 'non-consecutive', exceptDots: hasDots || undefined });
  }
  return [...found, ...ratios.map((ratio): Rule => ({ kind: 'all-black-dots', ratio }))];
}

// Reads the JSON of f-puzzles. A key that is not known here is an error, unless it is empty.
import { cellName, type Position } from '../../../board/board.js';
import type { Rule } from '../../../board/rule.js';
import { DancingGridError } from '../../../core/errors.js';
import { checkedVariantBoard, checkField, checkRuleCount, isObject, refuse } from '../../checked-board.js';
import type { Shape } from '../../houses.js';
import { isWhole, quoted, whole } from '../../rules/fields.js';
import { boxNumbers, shapeOfLabels } from '../regions.js';
import { ENTRY_READERS, type Entry, parityRule } from './entries.js';
import { listIn } from './grid.js';
import { DRAWING_KEYS, withNotes } from './notes.js';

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
  const grid = cellObjectsOf(json.grid, size);
  const boxes = boxNumbers(size);
  const labels = grid.map(({ region }, cell) => (region === undefined ? boxes[cell] : region));
  const cells = grid.map(({ given, value }) => (given ? Number(value ?? 0) : 0));
  const shape = checkedVariantBoard({ size, cells, ...shapeOfLabels(labels, size) });

  const rules = [
    ...(shape.rules as Rule[]),
    ...grid.flatMap((object, cell) => cellRules(object, cell, size)),
  ];
  for (const key in json) {
    if (isEmpty(json[key])) continue;
    if (Object.hasOwn(SWITCHES, key)) rules.push(SWITCHES[key]);
    if (Object.hasOwn(ENTRY_READERS, key)) addEntries(rules, key, listIn(json[key], key) as Entry[], shape);
  }
  rules.push(...negativeRules(json, rules));
  const givens = withNotes(checkedVariantBoard({ ...shape, rules }), json, grid);
  return { givens, ...progressIn(grid, size) };
}

function isEmpty(value: unknown): boolean {
  return !value || (Array.isArray(value) && value.length === 0);
}

function checkKeys(object: unknown, known: string[]): void {
  if (!isObject(object)) refuse(`expected an object, not ${quoted(object)}.`);
  const unknown = Object.keys(object).find((key) => !known.includes(key) && !isEmpty(object[key]));
  if (unknown !== undefined) refuse(`the key ${quoted(unknown)} is unknown, and may hold a rule.`);
}

/** Puts the place in front of any error. */
function within(place: string, read: () => void): void {
  try {
    read();
  } catch (error) {
    throw error instanceof DancingGridError
      ? new DancingGridError(error.code, `In ${place}, ${error.message}`)
      : error;
  }
}

function cellObjectsOf(grid: unknown, size: number): Entry[] {
  const rows = listIn(grid, 'grid');
  if (rows.length !== size || rows.some((row) => listIn(row, 'grid').length !== size)) {
    refuse(`The f-puzzles "grid" must have ${size} rows of ${size} cells.`);
  }
  const objects = rows.flat() as Entry[];
  objects.forEach(
    (object, cell) => void within(`cell ${cellName(cell, size)}`, () => checkKeys(object, CELL_KEYS)),
  );
  return objects;
}

function cellRules({ givenPencilMarks, parity }: Entry, cell: number, size: number): Rule[] {
  const rules: Rule[] = [];
  if (!isEmpty(givenPencilMarks)) {
    rules.push({ kind: 'values', cell, values: listIn(givenPencilMarks, 'givenPencilMarks').map(Number) });
  }
  if (parity === 'Odd' || parity === 'Even') rules.push(parityRule(cell, Number(parity === 'Odd'), size));
  else if (parity)
    refuse(`In cell ${cellName(cell, size)}, the parity ${quoted(parity)} is neither Odd nor Even.`);
  return rules;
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
  const found: Rule[] = negative.includes('xv') ? [{ kind: 'all-xv' }] : [];
  if (json.nonconsecutive && `${ratios}` === '2') return [...found, { kind: 'all-dots' }];
  if (json.nonconsecutive) {
    const hasDots = rules.some(({ kind }) => kind === 'white-dot' || kind === 'black-dot');
    found.push({ kind: 'non-consecutive', exceptDots: hasDots || undefined });
  }
  return [...found, ...ratios.map((ratio): Rule => ({ kind: 'all-black-dots', ratio }))];
}

/** A player's digits and centre marks. */
function progressIn(grid: Entry[], size: number): Omit<Position, 'givens'> {
  const valuesAmong = (list: unknown): number[] =>
    [list]
      .flat()
      .map(Number)
      .filter((value) => isWhole(value, 1, size));
  const entries = grid.map(({ given, value }) => (given ? 0 : (valuesAmong(value)[0] ?? 0)));
  const marks = grid.map(({ centerPencilMarks }) => valuesAmong(centerPencilMarks));
  return marks.some((values) => values.length > 0) ? { entries, marks } : { entries };
}

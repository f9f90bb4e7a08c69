// Whatever JSON stands in a field, the result is a puzzle or the package's own error.
import fc from 'fast-check';
import lz from 'lz-string';
import { expect, test } from 'vitest';
import { DancingGridError, format, parse } from '../../src/entries/variants.js';
import { parsePosition } from '../../src/variants/parse.js';
import { randomVariant } from '../support/random-variants.js';
import { GLOBAL_KINDS, LOCAL_KINDS } from '../support/variant-checker.js';

/** `String` and `Number` throw on the first. */
const NOT_PRINTABLE = { toString: 0, valueOf: 0 };
const SHAPES = [
  NOT_PRINTABLE,
  [NOT_PRINTABLE],
  [[NOT_PRINTABLE]],
  {},
  [],
  [null],
  null,
  true,
  -1,
  0.5,
  '',
  'x',
];

const CELL = { value: 1, given: true, region: 0, givenPencilMarks: [1], parity: 'Odd', cArray: ['#fff'] };
const NOTES = { title: 'T', author: 'A', ruleset: 'R' };

function fpuzzlesOf(board) {
  const json = { ...JSON.parse(format(board, 'fpuzzles')), ...NOTES, cage: [{ value: 'rules: R' }] };
  json.grid[0][0] = { ...CELL, ...json.grid[0][0] };
  json.grid[0][1] = { ...json.grid[0][1], value: 2, given: false, centerPencilMarks: [3], c: '#fff' };
  return json;
}

const boards = [...LOCAL_KINDS, ...GLOBAL_KINDS]
  .filter((kind) => kind !== 'windoku')
  .map((kind, seed) => {
    const puzzle = randomVariant(seed, 4, kind);
    return parse({
      ...puzzle,
      ...NOTES,
      rules: puzzle.rules.filter((rule) => rule.kind === kind).slice(0, 1),
    });
  });

const samples = {
  'f-puzzles': boards.flatMap((board) => attempt(() => fpuzzlesOf(board)) ?? []),
  JSON: boards.map((board) => ({ ...JSON.parse(format(board, 'json')), box: board.box, symbols: '1-G' })),
  positions: boards.slice(0, 4).map((board) => ({
    givens: { ...board, cages: [] },
    entries: board.cells.map(() => 0),
    marks: board.cells.map(() => [1]),
  })),
};

/** Nothing, if the package refuses. */
function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof DancingGridError)) throw error;
    expect(error.message).not.toContain('[object');
    return undefined;
  }
}

/** The path to each value in it. Of a list, only the first two items count. */
function pathsIn(json) {
  if (!json || typeof json !== 'object') return [];
  const keys = Object.keys(json).slice(0, Array.isArray(json) ? 2 : undefined);
  return keys.flatMap((key) => [[key], ...pathsIn(json[key]).map((path) => [key, ...path])]);
}

function replaced(json, [key, ...path], value) {
  const inner = path.length > 0 ? replaced(json[key], path, value) : value;
  return Array.isArray(json) ? json.with(Number(key), inner) : { ...json, [key]: inner };
}

function expectPuzzleOrError(input) {
  const position = attempt(() => parsePosition(input));
  if (position) expect(format(position.givens, 'json')).not.toContain('[object');
}

test.each(Object.entries(samples))('every odd shape in every field of %s', (_, list) => {
  for (const json of list) {
    expect(parsePosition(json).givens.size).toBe(4);
    for (const path of pathsIn(json)) {
      for (const shape of SHAPES) expectPuzzleOrError(replaced(json, path, shape));
    }
  }
});

test('random JSON in a random field, as an object, a text and a link', () => {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 3 }), fc.constantFrom(...SHAPES));
  const damaged = fc
    .constantFrom(...Object.values(samples).flat())
    .chain((json) => fc.tuple(fc.constant(json), fc.constantFrom(...pathsIn(json)), value));
  fc.assert(
    fc.property(damaged, ([json, path, value]) => {
      const text = JSON.stringify(replaced(json, path, value));
      for (const input of [JSON.parse(text), text, `f-puzzles.com/?load=${lz.compressToBase64(text)}`])
        expectPuzzleOrError(input);
    }),
  );
});

test.each([
  [['grid', 0, 0, 'value'], 'In cell r1c1, "value" cannot hold an object.'],
  [['title'], '"title" cannot hold an object.'],
  [['antiknight'], '"antiknight" cannot hold an object.'],
])('the error for an object at %j names the field', (path, message) => {
  expect(() => parse(replaced(samples['f-puzzles'][0], path, NOT_PRINTABLE))).toThrow(message);
});

// FUZZ_SEED=7 FUZZ_RUNS=20000 npx vitest run test/text/fuzz --testTimeout 0
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DancingGridError } from '../../src/core/errors.js';
import { Random } from '../../src/core/random.js';
import { format, toRows } from '../../src/text/format.js';
import { parse, parseAll, parsePosition } from '../../src/text/parse.js';
import { BOXES, fullGrid, NINE } from '../support/puzzles.js';
import { JOURNEYS, samplePuzzle, writings, written } from './layouts.js';
import { A, B, C, entriesOf, gridOf, outcomes, SOLVED } from './samples.js';

const check = (property, weight) =>
  fc.assert(property, { numRuns: weight * fc.readConfigureGlobal().numRuns });

const symbolSets = fc.constantFrom('1-G', '0-F', 'A-P', 'decimal');
const layouts = fc.constantFrom('line', 'rows', 'grid');
const boxes = fc.oneof(fc.constant(NINE), fc.constantFrom(...BOXES));

/** From empty to full, with clashes or without. */
const boardsOf = (shapes) =>
  fc
    .tuple(shapes, fc.nat(), fc.constantFrom(0, 1, 3, 10, 30, 60, 97, 100), fc.boolean())
    .map(([box, seed, percent, clashes]) => {
      const random = new Random(seed);
      const grid = fullGrid(box, random);
      const given = (value) => (clashes ? 1 + random.below(grid.size) : value);
      return { ...grid, cells: grid.cells.map((value) => (random.below(100) < percent ? given(value) : 0)) };
    });
const boards = boardsOf(boxes);

test('what format writes, parse reads back, given the same box and symbols', () => {
  const property = fc.property(boards, layouts, symbolSets, fc.boolean(), (board, layout, symbols, strip) => {
    const text = format(board, layout, { symbols });
    const read = parse(strip ? text.replace(/ +$/gm, '') : text, { box: board.box, symbols });
    expect(read).toMatchObject(board);
    expect(format(read, layout)).toBe(text);
  });
  check(property, 5);
});

test('a 9×9 that format writes needs no options', () => {
  const nines = boards.filter(({ size }) => size === 9);
  check(
    fc.property(nines, layouts, (board, layout) => {
      expect(parse(format(board, layout))).toEqual(board);
    }),
    3,
  );
});

test('a file of what format writes reads back', () => {
  // A full grid may be taken for the solution of the one before.
  const files = boxes.chain((box) =>
    fc.array(
      boardsOf(fc.constant(box)).filter(({ cells }) => cells.includes(0)),
      { minLength: 1, maxLength: 4 },
    ),
  );
  const property = fc.property(files, layouts, symbolSets, fc.boolean(), (file, layout, symbols, strip) => {
    const text = file
      .map((board) => format(board, layout, { symbols }))
      .join(layout === 'line' ? '\n' : '\n\n');
    expect(parseAll(strip ? text.replace(/ +$/gm, '') : text, { box: file[0].box, symbols })).toMatchObject(
      file,
    );
  });
  check(property, 1);
});

test('arrays and their JSON read back', () => {
  const property = fc.property(boards, (board) => {
    for (const array of [toRows(board), board.cells]) {
      expect(parse(array, { box: board.box })).toEqual(board);
      expect(parse(JSON.stringify(array), { box: board.box, symbols: 'decimal' })).toMatchObject(board);
    }
  });
  check(property, 1);
});

const PIECES = [
  ...'0123456789..  \n\n\r\t,;|+-*#_xAFGPu"\'[]{}()<>=:/\\!?５│═\u00a0\ufeff\0\ud800',
  ...[
    '\n\n',
    '-1',
    'null',
    '16',
    '25',
    '2024.12.25',
    '12:30:45',
    'Grid 01',
    'solution',
    '[State]',
    '//',
    '/*',
  ],
  ...[
    '<game data="',
    '*-----------*\n',
    '---+---',
    ',,,,,,,,',
    '|   |   |\n',
    '1 2 3 4\n',
    '1..4',
    '[[',
    ']]',
  ],
  ...[A, SOLVED, gridOf(A), '1.3..2....4.2...'],
];
const pieces = fc.constantFrom(...PIECES);

const sources = [2, 3, 3, 3, 4].flatMap((rows, seed) =>
  [{ rows, columns: rows }, ...(rows === 2 ? [{ rows, columns: 3 }] : [])].map((box) => ({
    board: samplePuzzle(box, seed),
    ways: [...writings(box.rows * box.columns)],
  })),
);
const soundTexts = fc
  .tuple(fc.constantFrom(...sources), fc.nat(), fc.constantFrom(...Object.values(JOURNEYS)))
  .map(([{ board, ways }, way, travel]) => {
    const { layout, symbols, blank } = ways[way % ways.length];
    return String(travel(layout(written(board, symbols, blank), board.box).join('\n')));
  });
const edits = fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 1, 2, 10, 40), fc.oneof(pieces, fc.constant('')));
const editedTexts = fc.tuple(soundTexts, fc.array(edits, { maxLength: 5 })).map(([sound, changes]) =>
  changes.reduce((text, [place, length, piece]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + piece + text.slice(at + length);
  }, sound),
);
const joined = (parts, maxLength, between) =>
  fc.array(parts, { maxLength, size: 'max' }).map((list) => list.join(between));
const texts = fc.oneof(
  editedTexts,
  joined(editedTexts, 3, '\n'),
  joined(pieces, 80, ''),
  fc.tuple(joined(pieces, 12, ''), fc.nat(26)).map(([line, count]) => `${line}\n`.repeat(count)),
  fc.string({ unit: 'binary' }),
);
const options = fc.oneof(
  fc.constant({}),
  fc.record({ size: fc.constantFrom(4, 6, 9, 16, 25), symbols: symbolSets }, { requiredKeys: [] }),
);

function expectSoundOrRefused(read) {
  let found = [];
  try {
    found = read();
  } catch (error) {
    if (!(error instanceof DancingGridError)) throw error;
    expect(error.message).toMatch(/^.{10,300}\.$/s);
    expect(error.message.replace(/".*"/s, '')).not.toMatch(/(?<!not )undefined|NaN|Infinity/);
    expect(error.message).not.toMatch(/\b(\d+) rows of \1 cells.* has \1 rows|found (\d+) cells.* has \2\./);
  }
  for (const { size, box, cells } of found) {
    expect([box.rows * box.columns, cells.length]).toEqual([size, size * size]);
    expect(cells.filter((value) => !(Number.isInteger(value) && value >= 0 && value <= size))).toEqual([]);
  }
}

test("any text gives puzzles or the package's own error, and only a blank text gives nothing", () => {
  const property = fc.property(texts, options, (text, chosen) => {
    expectSoundOrRefused(() => {
      const found = parseAll(text, chosen);
      expect(found.length > 0).toBe(text.trim() !== '');
      return found;
    });
  });
  check(property, 20);
});

test('whole puzzles are read before and after any edited text', () => {
  const property = fc.property(editedTexts, (text) => {
    const read = outcomes(`${B}\n\nNext\n${text}\n\nLast\n${C}`);
    expect([read[0], read.at(-1)]).toEqual([B, C]);
  });
  check(property, 3);
});

test("any value gives a puzzle or the package's own error", () => {
  const cells = fc.oneof(
    fc.integer({ min: -2, max: 5 }),
    pieces,
    fc.constantFrom(null, undefined, 1.5, Number.NaN),
  );
  const list = (items, length) => fc.array(items, { minLength: length - 1, maxLength: length });
  const shapes = fc.oneof(
    fc.anything({ withBigInt: true, withTypedArray: true, withNullPrototype: true }),
    list(cells, 16),
    list(list(cells, 4), 4),
  );
  const objects = fc.record({
    size: fc.constantFrom(4, '4'),
    box: fc.oneof(shapes, fc.constant({ rows: 2, columns: 2 })),
    cells: shapes,
  });
  const positions = fc.record({
    givens: fc.oneof(objects, fc.constant(parse('.'.repeat(16)))),
    entries: shapes,
    marks: shapes,
  });
  const property = fc.property(
    fc.oneof(shapes, objects, positions, fc.uint8Array()),
    options,
    (value, chosen) => {
      expectSoundOrRefused(() => [parse(value, chosen)]);
      expectSoundOrRefused(() => [parsePosition(value, chosen).givens]);
    },
  );
  check(property, 10);
});

test('where the chunks of a stream end makes no difference', () => {
  const property = fc.property(texts, fc.integer({ min: 1, max: 100 }), options, (text, length, chosen) => {
    const chunks = text.match(new RegExp(`[^]{1,${length}}`, 'g')) ?? [];
    expect(entriesOf(chunks, chosen)).toEqual(entriesOf([text], chosen));
  });
  check(property, 5);
});

import lz from 'lz-string';
import { expect, test } from 'vitest';
import { count, format, parse, solve, solveAll } from '../../src/entries/variants.js';
import { parsePosition } from '../../src/variants/parse.js';
import { randomVariant } from '../support/random-variants.js';
import { bruteForceSolutions, GLOBAL_KINDS, LOCAL_KINDS } from '../support/variant-checker.js';

/** A 4×4. `cells` has the objects of some cells, by index. */
function puzzleWith(keys = {}, cells = {}) {
  return {
    size: 4,
    grid: [0, 4, 8, 12].map((first) => [0, 1, 2, 3].map((at) => cells[first + at] ?? {})),
    ...keys,
  };
}

const payloadOf = (json) => lz.compressToBase64(JSON.stringify(json));
const linkTo = (json) => `https://f-puzzles.com/?load=${payloadOf(json)}`;

test.each([
  [{ 'diagonal+': true, antiking: false }, [{ kind: 'diagonal', direction: 'rising' }]],
  [{ killercage: [{ cells: ['R1C1', 'R2C1'], value: '0' }] }, [{ kind: 'cage', cells: [0, 4] }]],
  [
    { littlekillersum: [{ cell: 'R0C3', direction: 'DL', value: '5' }] },
    [{ kind: 'little-killer', cells: [1, 4], sum: 5 }],
  ],
  [
    {
      sandwichsum: [
        { cell: 'R5C1', value: '0' },
        { cell: 'R0C2', value: '' },
      ],
    },
    [{ kind: 'sandwich', cells: [12, 8, 4, 0], sum: 0 }],
  ],
  [
    {
      arrow: [
        {
          cells: ['R1C1'],
          lines: [
            ['R1C1', 'R2C2'],
            ['R1C1', 'R1C2'],
          ],
        },
      ],
    },
    [5, 1].map((cell) => ({ kind: 'arrow', bulb: [0], cells: [cell] })),
  ],
  [
    { minimum: [{ cell: 'R1C1' }, { cell: 'R1C2' }] },
    [
      [4, 0],
      [2, 1],
      [5, 1],
    ].map((cells) => ({ kind: 'greater', cells })),
  ],
  [{ rowindexer: [{ cells: ['R2C3'] }] }, [{ kind: 'index', cell: 6, cells: [2, 6, 10, 14], value: 2 }]],
  [{ boxindexer: [{ cells: ['R2C3'] }] }, [{ kind: 'index', cell: 6, cells: [2, 3, 6, 7], value: 3 }]],
  [
    { xv: [{ cells: ['R1C1', 'R1C2'], value: 'v' }, { cells: ['R1C3', 'R1C4'] }] },
    [{ kind: 'xv', cells: [0, 1], sum: 5 }],
  ],
  [{ nonconsecutive: true, negative: ['ratio'] }, [{ kind: 'all-dots' }]],
  [
    { nonconsecutive: true, negative: ['ratio'], ratio: [{ cells: ['R1C1', 'R1C2'], value: '3' }] },
    [
      { kind: 'black-dot', cells: [0, 1], ratio: 3 },
      { kind: 'non-consecutive', exceptDots: true },
      { kind: 'all-black-dots', ratio: 3 },
    ],
  ],
])('reads %j', (keys, rules) => {
  expect(parse(linkTo(puzzleWith(keys))).rules).toEqual(rules);
});

test.each([...LOCAL_KINDS, ...GLOBAL_KINDS].filter((kind) => kind !== 'windoku'))(
  'a link with %s has the same solutions, or else is refused',
  (kind) => {
    let written = 0;
    for (let seed = 0; seed < 12; seed++) {
      const puzzle = randomVariant(seed, 4, kind);
      const board = parse({
        ...puzzle,
        rules: puzzle.rules.filter((rule) => rule.kind === kind || /dot$/.test(rule.kind)),
      });
      let link: string;
      try {
        link = format(board, seed % 2 ? 'fpuzzles-link' : 'sudokupad-link');
      } catch (error) {
        expect(error.message).toMatch(/^f-puzzles cannot express rule \d/);
        continue;
      }
      expect(parse(link).warnings).toBeUndefined();
      expect(bruteForceSolutions(parse(link)), JSON.stringify(board)).toEqual(bruteForceSolutions(board));
      written += Number(board.rules.some((rule) => rule.kind === kind));
    }
    expect(written > 0).toBe(!['pair-table', 'weighted-sum', 'automaton'].includes(kind));
  },
);

test('links are read as they arrive: escaped, with spaces for +, unpadded, or with // made /', () => {
  const puzzles = Array.from({ length: 4000 }, (_, at) =>
    puzzleWith({ title: `№ ${at ** 3} ${'ÿ'.repeat(at % 7)}`, antiking: true }),
  );
  const json = puzzles.find((puzzle) => /\/\/.*\+|\+.*\/\//.test(payloadOf(puzzle)));
  const payload = payloadOf(json);
  for (const link of [
    `https://www.f-puzzles.com/?load=${encodeURIComponent(payload)}`,
    `f-puzzles.com/?load=${payload.replaceAll('+', ' ')}`,
    `https://sudokupad.app/fpuzzles${payload.replace(/=+$/, '')}?setting-nogrid=1`,
    `https://sudokupad.app/fpuz${payload.replaceAll('//', '/')}`,
    `https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles${payload}`,
    payload,
    JSON.stringify(json, null, 2),
    json,
  ]) {
    expect(parse(link)).toMatchObject({ title: json.title, rules: [{ kind: 'anti-king' }] });
  }
});

test("a player's digits are not clues", () => {
  const link = linkTo(
    puzzleWith({}, { 0: { value: 1, given: true }, 1: { value: 1 }, 2: { centerPencilMarks: [2, 3] } }),
  );
  expect(count(link)).toMatchObject({ count: 72, warnings: [expect.stringContaining('a player')] });
  const { entries, marks } = parsePosition(link);
  expect([entries[1], marks[2]]).toEqual([1, [2, 3]]);
});

test.each([
  [{ line: [{ lines: [['R1C1', 'R1C2']] }] }, {}, /drawings.*\(lines\)/],
  [{ cage: [{ cells: ['R1C1'], value: 'DR5' }], text: [{ value: '>' }] }, {}, /\(text and cages\)/],
  [{}, { 3: { c: '#FFA0A0' } }, /coloured cells/],
  [{ ruleset: 'Normal sudoku rules apply. Corners add up to 10.' }, {}, /prose/],
  [{ cage: [{ value: 'rules: Corners add up to 10.' }] }, {}, /prose/],
])('every result warns of %j %j', (keys, cells, warning) => {
  const link = linkTo(puzzleWith(keys, cells));
  for (const result of [
    parse(link),
    solve(link),
    count(link),
    solveAll([link])[0],
    solve(format(parse(link), 'json')),
  ]) {
    expect(result.warnings).toEqual([expect.stringMatching(warning)]);
  }
});

test('drawings of known rules, metadata and the usual sentence give no warning', () => {
  const keys = {
    ruleset: 'Normal Sudoku rules apply.',
    line: [{ fromConstraint: 'Renban' }],
    cage: [{ value: 'title: Plain' }],
  };
  expect(parse(linkTo(puzzleWith(keys)))).toMatchObject({ title: 'Plain' });
  expect(solve(linkTo(puzzleWith(keys)))).not.toHaveProperty('warnings');
});

test.each([
  [linkTo(puzzleWith({ sumdot: [{ cells: ['R1C1'] }] })), /"sumdot" is unknown/],
  [linkTo(puzzleWith({ negative: ['difference'] })), /unknown rule "difference"/],
  [linkTo(puzzleWith({ odd: [{ cell: 'R5C1' }] })), /entry 0 of the f-puzzles key "odd", R5C1 is off/],
  [linkTo(puzzleWith({ odd: [{ cell: 'R1C1', inverted: true }] })), /"inverted" is unknown/],
  [
    linkTo(puzzleWith({ killercage: [{ cells: ['R1C1'], value: '<4' }] })),
    /"killercage".*"<4" is not a whole/,
  ],
  [linkTo(puzzleWith({}, { 0: { region: 1 } })), /Region 1, which holds r1c1, has 5 cells/],
  [linkTo(puzzleWith({ title: 'Cut short by a chat window' })).slice(0, -20), /cut short/],
  ['https://f-puzzles.com/?id=yabcdefg', /short link/],
  ['https://sudokupad.app/sclN4IgxgpgNlDOIC4DawC', /a drawing of the puzzle/],
])('refuses %#', (link, message) => {
  expect(() => parse(link)).toThrow(message);
});

test('a link may unpack to 1 MiB and no more', () => {
  const spare = 2 ** 20 - JSON.stringify(puzzleWith({ solution: '' })).length;
  expect(parse(linkTo(puzzleWith({ solution: 'x'.repeat(spare) }))).size).toBe(4);
  expect(() => parse(linkTo(puzzleWith({ solution: 'x'.repeat(spare + 1) })))).toThrow(
    expect.objectContaining({ code: 'too-large' }),
  );
});

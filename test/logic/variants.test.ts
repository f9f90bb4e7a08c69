import { describe, expect, test } from 'vitest';
import { applyStep, candidates } from '../../src/assist/position/variant-queries.js';
import { Random } from '../../src/core/random.js';
import { runToEnd } from '../../src/core/task.js';
import { japanese } from '../../src/entries/wording-ja.js';
import { stepOf } from '../../src/logic/next-step.js';
import { explain, hint, rate, techniques } from '../../src/logic/public.js';
import { StepWords } from '../../src/logic/sentences/step-words.js';
import { findersOf } from '../../src/logic/techniques/rules/registry.js';
import { parse } from '../../src/variants/parse.js';
import { solveVariantTask } from '../../src/variants/solve/calls.js';
import { errorsOf, gridWith, replayed, solvableVariant, uniqueVariant } from '../support/logic.js';
import {
  bruteForceSolutions,
  GLOBAL_KINDS,
  isVariantSolution,
  LOCAL_KINDS,
} from '../support/variant-checker.js';

const KINDS = [...LOCAL_KINDS, ...GLOBAL_KINDS].filter((kind) => kind !== 'windoku');
const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 1) * 1000;
const SEEDS = Array.from(
  { length: Math.ceil(Number(process.env.FUZZ_RUNS ?? 100) / 50) },
  (_, at) => FIRST_SEED + at,
);

/** Up to 30 findings of every search, whether or not it would be the easiest. */
function everyFinding(grid) {
  return findersOf(grid.ruleset).flatMap((finder) => {
    const found = [];
    for (const finding of finder.find(grid, { ceiling: Infinity }))
      if (finding && found.push(finding) === 30) break;
    return found;
  });
}

/** The first step of one technique, as a sentence. */
function firstText(puzzle, technique, removed = []) {
  const board = parse(puzzle);
  const grid = gridWith(board, [], removed);
  const finders = findersOf(grid.ruleset).filter(({ techniques }) => techniques.includes(technique));
  const finding = finders
    .flatMap((finder) => [...finder.find(grid, { ceiling: Infinity })])
    .find((each) => each?.technique === technique);
  return stepOf(finding, grid, new StepWords(board)).text;
}

const cage = (sum, ...cells) => ({ kind: 'cage', cells, sum });

describe('no step is unsound', () => {
  test.each(KINDS)(
    'with %s, what any technique finds holds in every solution, and can be said in both languages',
    (kind) => {
      let checked = 0;
      for (const seed of SEEDS.map((each) => each * 50 + KINDS.indexOf(kind))) {
        const puzzle = solvableVariant(seed, seed % 8 === 0 ? 6 : 4, kind);
        const solutions = bruteForceSolutions(puzzle, 40);
        const board = parse(puzzle);
        const grid = gridWith(board);
        const findings = everyFinding(grid);
        expect(solutions.flatMap((solution) => findings.flatMap((each) => errorsOf(each, solution)))).toEqual(
          [],
        );
        expect(
          findings.filter(({ placements, eliminations }) => !(placements ?? eliminations).length),
        ).toEqual([]);
        const [english, translated] = [undefined, japanese].map((wording) => {
          const words = new StepWords(board, wording);
          return findings.map((finding) => stepOf(finding, grid, words).text);
        });
        expect(english.filter((text) => /undefined|NaN| {2}|^[^A-Zr]/.test(text))).toEqual([]);
        expect(translated.filter((text) => /[a-z]/.test(text))).toEqual([]);
        checked += findings.length;
      }
      expect(checked).toBeGreaterThan(0);
    },
  );

  test('where houses overlap', () => {
    const rules = [
      { kind: 'windoku' },
      { kind: 'diagonal', direction: 'falling' },
      { kind: 'diagonal', direction: 'rising' },
    ];
    const { solution } = runToEnd(solveVariantTask({ rules }, { first: true }));
    expect(isVariantSolution({ size: 9, rules }, solution.cells)).toBe(true);
    const random = new Random(1);
    const findings = Array.from({ length: 20 }, () => {
      const grid = gridWith({
        ...solution,
        cells: solution.cells.map((value) => (random.below(4) ? 0 : value)),
      });
      const direct = findersOf(grid.ruleset).filter(({ techniques }) =>
        /^direct|leftovers/.test(techniques[0]),
      );
      return direct.flatMap((finder) => [...finder.find(grid, { ceiling: Infinity })].filter(Boolean));
    }).flat();
    expect(findings.map(({ technique }) => technique)).toEqual(
      expect.arrayContaining(['direct-pointing', 'direct-claiming', 'leftovers']),
    );
    expect(findings.flatMap((finding) => errorsOf(finding, solution.cells))).toEqual([]);
  });

  test('since a variant never argues from uniqueness', () => {
    const assuming = techniques()
      .filter(({ assumesUnique }) => assumesUnique)
      .map(({ name }) => name);
    expect(assuming).toEqual([
      'unique-rectangle',
      'unique-loop',
      'avoidable-rectangle',
      'hidden-rectangle',
      'bug',
    ]);
    for (const shape of [{ regions: null }, { rules: [cage(3, 0, 1)] }]) {
      const used = findersOf(gridWith(parse({ size: 4, ...shape })).ruleset).flatMap(
        (finder) => finder.techniques,
      );
      expect(used.filter((name) => assuming.includes(name))).toEqual([]);
    }
  });
});

test.each(KINDS)(
  'with %s, hints follow the explanation to the solution, and remove only candidates',
  (kind) => {
    const { puzzle, solution } = uniqueVariant(FIRST_SEED + KINDS.indexOf(kind), 4, kind);
    const { status, steps } = explain(puzzle);
    expect(status).toBe('unique');
    expect(replayed(parse(puzzle), steps)).toEqual(solution);
    let position = puzzle;
    for (const step of steps) {
      const shown = candidates(position);
      expect(
        [...step.placements, ...step.eliminations].filter(({ cell, value }) => !shown[cell].includes(value)),
      ).toEqual([]);
      expect(hint(position).step).toEqual(JSON.parse(JSON.stringify(step)));
      position = applyStep(position, step);
    }
  },
);

test.each([
  [
    'combinations',
    [cage(17, 0, 1)],
    /^The 17 cage at r1c1 can only be 8 and 9\. So remove 1, 2, 3, 4, 5, 6 and 7 from r1c1 and r1c2\.$/,
  ],
  [
    'combinations',
    [cage(8, 0, 1, 2)],
    /^The 8 cage at r1c1 can only be 1\+2\+5 or 1\+3\+4\. So remove 6, 7, 8 and 9 from/,
  ],
  [
    'rising-values',
    [{ kind: 'thermo', cells: [19, 20, 21] }],
    /^r3c3 is second on the thermometer at r3c2, so it is at least 2\. r3c4 is third, so it is at least 3\./,
  ],
  [
    'innies-outies',
    [cage(10, 0, 1, 2, 3), cage(30, 4, 5, 6, 7)],
    /^The digits of row 1 add up to 45\. .* r1c9 must be 5\. So r1c9 is 5\.$/,
  ],
  ['innies-outies', [cage(10, 0, 1, 2, 3), cage(38, 4, 5, 6, 7, 8, 17)], /r2c9 must be 3\. So r2c9 is 3\.$/],
  [
    'required-value',
    [cage(8, 0, 1, 2)],
    /^The 8 cage at r1c1 needs 1 in r1c1, r1c2 or r1c3, .* So remove 1 from r1c4,/,
  ],
  [
    'required-value',
    [{ kind: 'renban', cells: [0, 1, 2, 3, 4] }],
    /needs 5 in .* So remove 5 from r1c6, r1c7, r1c8 and r1c9\.$/,
  ],
  [
    'sum-limits',
    [{ kind: 'little-killer', cells: [3, 11, 19, 27], sum: 8 }],
    /the others add up to at least 3, so it is at most 5\./,
  ],
  [
    'rule-pair',
    [{ kind: 'whisper', cells: [0, 1], gap: 5 }],
    /^Neighbours on the whisper line at r1c1 differ by at least 5\. .* So remove 5 from/,
  ],
])('words %s as a person would', (technique, rules, text) => {
  expect(firstText({ rules }, technique)).toMatch(text);
});

test('uses the law of leftovers', () => {
  const puzzle = { regions: [...'0001011122232333'].map(Number), givens: '...2............' };
  expect(firstText(puzzle, 'leftovers')).toMatch(
    /^Row 1 must hold the same digits as region 1\. .* So r2c1 is 2\.$/,
  );
});

test('a classic technique names the rule that it relies on', () => {
  const puzzle = {
    size: 4,
    givens: '..1...........1.'.replace(/1(?=\.$)/, '.'),
    rules: [{ kind: 'anti-king' }],
  };
  expect(firstText(puzzle, 'hidden-single')).toBe(
    'In box 1, 1 can go only in r2c1. This takes account of the anti-king rule. So r2c1 is 1.',
  );
});

test('a rating says that it is not calibrated, and results pass on the warnings of a link', () => {
  const puzzle = { ...uniqueVariant(1, 4, 'cage').puzzle, warnings: ['A drawing was not understood.'] };
  expect(rate(puzzle)).toMatchObject({
    status: 'unique',
    level: expect.any(String),
    technique: expect.any(String),
    calibrated: false,
  });
  for (const call of [hint, explain, rate]) expect(call(puzzle).warnings).toEqual(puzzle.warnings);
  expect(rate('.4.22......3..4.')).not.toHaveProperty('calibrated');
});

test('a hint of where to look names the clue', () => {
  const lines = [
    { kind: 'thermo', cells: [4, 8, 9] },
    { kind: 'greater', cells: [2, 3] },
    { kind: 'black-dot', cells: [13, 14] },
  ];
  const { text, cells } = hint({ size: 4, rules: [cage(7, 0, 1), ...lines] }, { degree: 'where' });
  expect([text, cells]).toEqual(['Look at the thermometer at r2c1.', [4, 8, 9]]);
});

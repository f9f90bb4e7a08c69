import { explain, hint, rate, sweep, techniques } from 'dancing-grid/assist';
import { toSvg } from 'dancing-grid/svg';
import { english } from 'dancing-grid/wording/en';
import { japanese } from 'dancing-grid/wording/ja';
import { createSolver } from 'dancing-grid/worker/full';
import { describe, expect, test } from 'vitest';
import { textWidth, wrapped } from '../../src/core/english.js';
import { VARIED_PUZZLES } from '../support/logic.js';
import { boardOf } from '../support/reference.js';

const SMALL = '.4.22......3..4.';
const wording = japanese;
/** Capitals stay in names such as XY-Wing, and are values on large grids. */
const ENGLISH = /[a-z]|[.,;:] |\.$/;
const placeholdersOf = (template) => new Set(template.toLowerCase().match(/\{\w+\}/g));
const textsOf = (svg) => [...svg.matchAll(/<(?:text|title|desc)[^>]*>([^<]*)/g)].map(([, text]) => text);

describe('the Japanese wording', () => {
  test.each(Object.keys(english))('translates all of %s, with every placeholder', (section) => {
    expect(Object.keys(japanese[section]).sort()).toEqual(Object.keys(english[section]).sort());
    for (const [key, template] of Object.entries(japanese[section])) {
      const original = english[section][key];
      expect(placeholdersOf(template), key).toEqual(placeholdersOf(original));
      expect(template, key).not.toBe(original);
      expect(template.replace(/\{\w+\}/g, ''), key).not.toMatch(ENGLISH);
      if (key !== 'space') expect(template, key).toMatch(/[\u3000-\u9fff\uff01-\uff60]/);
    }
  });

  test('leaves no English in an explanation, and changes nothing but its words', () => {
    const unworded = ({ title, text, ...rest }) => rest;
    for (const line of VARIED_PUZZLES) {
      const { steps } = explain(line, { wording });
      expect(steps.map(({ title, text }) => title + text).filter((said) => ENGLISH.test(said))).toEqual([]);
      if (line === VARIED_PUZZLES[1]) expect(steps.map(unworded)).toEqual(explain(line).steps.map(unworded));
    }
  });

  test('leaves no English in hints, sweeps, ratings or the list of techniques', () => {
    const played = (entries, marks) => ({ givens: boardOf(SMALL), entries: boardOf(entries).cells, marks });
    const positions = [
      SMALL,
      played('3...............'),
      played('3.1.............'),
      played('................', [[3], ...new Array(15).fill([])]),
      '1432231441233241',
      '.....1..1.43.31.',
      '11..............',
    ];
    const said = [
      ...['where', 'technique', 'step'].flatMap((degree) =>
        positions.map((each) => hint(each, { degree, wording }).text),
      ),
      hint(VARIED_PUZZLES[0], { wording, timeoutMs: 0 }).text,
      ...['1..1............', '.12..3..4.......', '..231...........'].map(
        (line) => sweep(line, { wording }).contradiction.text,
      ),
      rate(SMALL, { wording }).title,
      ...techniques({ wording }).flatMap(({ title, idea }) => [title, idea]),
    ];
    expect(said.filter((text) => !text || ENGLISH.test(text))).toEqual([]);
  });

  test('is used in a worker as it is outside one', async () => {
    const solver = createSolver();
    const { step, text } = await solver.hint(SMALL, { wording });
    const svg = await solver.toSvg(SMALL, { step, wording });
    solver.close();
    expect(text).toBe(hint(SMALL, { wording }).text);
    expect(text).toMatch(/^隠れたシングル：ブロック2で4が入るのは2行4列だけです。/);
    expect(textsOf(svg)).toEqual(expect.arrayContaining(['初期数字', '確定', '注目するユニット']));
    expect(textsOf(svg).filter((each) => ENGLISH.test(each))).toEqual([]);
  });

  test('words the contradiction of a picture, whatever language it was found in', () => {
    const { board, contradiction } = sweep('1..1............');
    const svg = toSvg({ givens: board, entries: new Array(16).fill(0), contradiction }, { wording });
    expect(textsOf(svg)).toContain('第1行の1行1列と1行4列で1が重複しています。');
  });
});

describe("a caller's wording", () => {
  test('falls back on English, and may start a part with a capital', () => {
    const own = { hints: { where: '{Places}, bitte.' } };
    expect(hint(SMALL, { degree: 'where', wording: own }).text).toBe('Box 2, bitte.');
  });

  test.each([
    ['ja', /wording must be an object, not "ja"/],
    [{ hints: { were: '' } }, /no wording.hints\["were"\]/],
    [{ hint: {} }, /no wording.hint\b/],
    [{ steps: { fish: () => '' } }, /wording.steps\["fish"\] must be text/],
    [{ hints: { where: '{place}' } }, /wording.hints\["where"\] has the placeholder \{place\}.*\{places\}/],
  ])('is refused if it is %j', (own, message) => {
    expect(() => hint(SMALL, { wording: own })).toThrow(message);
  });

  test('stays text in a picture', () => {
    const svg = toSvg(SMALL, { legend: true, wording: { legend: { given: '<b>$&' } } });
    expect(svg).not.toContain('<b>');
    expect(textsOf(svg).at(-1)).toMatch(/^&\S+;b&\S+;\$&\S+;$/);
  });
});

test('roles name the parts of a step', () => {
  const steps = VARIED_PUZZLES.slice(0, 7).flatMap((line) => explain(line).steps);
  const wing = steps.find(({ technique }) => technique === 'xy-wing');
  const { pivot, pincers, value } = wing.roles;
  expect([pivot, ...pincers].map(({ cell }) => cell).sort()).toEqual([...wing.cells].sort());
  expect(pincers.flatMap(({ values }) => values).sort()).toEqual([...pivot.values, value, value].sort());
  const fish = steps.find(({ roles }) => roles.fins?.length > 0);
  expect([...fish.roles.base, ...fish.roles.cover]).toEqual(fish.houses);
  expect(fish.cells).toEqual(expect.arrayContaining(fish.roles.fins));
});

test('text without spaces wraps by its width, and no line starts with a stop', () => {
  const text = hint(SMALL, { wording }).text;
  for (let width = 8; width < 40; width++) {
    const lines = wrapped(text, width);
    expect(lines.join('')).toBe(text);
    expect(lines.filter((line) => textWidth(line) > width || /^[、。」]|「$/.test(line))).toEqual([]);
  }
  expect(wrapped('あいうえお', 4)).toEqual(['あい', 'うえ', 'お']);
  expect(wrapped('one two abcdefghij x', 7)).toEqual(['one two', 'abcdefg', 'hij x']);
});

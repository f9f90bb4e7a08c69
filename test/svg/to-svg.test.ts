import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePosition, scenesAt, startTree } from '../../src/assist/public.js';
import { toSvg } from '../../src/entries/svg.js';
import { anyPuzzles, BOXES, INKALA } from '../support/puzzles.js';
import { boardOf } from '../support/reference.js';

/** The texts in the top-level group of a class. */
function textsIn(svg, name) {
  const part = svg.split(`<g class="${name}"`)[1]?.split('<g class=')[0] ?? '';
  return [...part.matchAll(/>([^<]+)<\/text>/g)].map((match) => match[1]);
}

const STEP = {
  technique: 'chain',
  title: 'A chain',
  text: 'Because.',
  cells: [1, 2],
  houses: [{ kind: 'row', index: 0 }],
  candidates: [{ cell: 1, value: 2 }],
  links: [
    { from: { cells: [1], value: 2 }, to: { cells: [9, 10], value: 2 }, strong: true },
    { from: { cells: [9, 10], value: 2 }, to: { cells: [2], value: 2 }, strong: false },
  ],
  placements: [{ cell: 80, value: 3 }],
  eliminations: [{ cell: 2, value: 2 }],
};

test('draws each digit once, in its role, at every size', () => {
  fc.assert(
    fc.property(anyPuzzles(BOXES), (puzzle) => {
      const scene = scenesAt(startTree(puzzle)).at(-1);
      const svg = toSvg(scene, { symbols: 'decimal', legend: false, caption: '' });
      const newest = new Set(scene.newest.map(({ cell }) => cell));
      expect(textsIn(svg, 'given')).toEqual(puzzle.cells.filter(Boolean).map(String));
      expect(textsIn(svg, 'entry')).toEqual(
        scene.entries.filter((value, cell) => value && !newest.has(cell)).map(String),
      );
      for (const method of new Set(scene.newest.map(({ method }) => method))) {
        const placed = scene.newest.filter((placement) => placement.method === method);
        expect(textsIn(svg, method).sort()).toEqual(placed.map(({ value }) => String(value)).sort());
      }
      expect(/NaN|undefined|Infinity/.test(svg)).toBe(false);
    }),
  );
});

test('each role has its own look even without colour', () => {
  const methods = ['naked-single', 'hidden-single-box', 'hidden-single-row', 'hidden-single-column'];
  const blank = parsePosition('.'.repeat(16));
  const entered = { ...blank, entries: blank.entries.with(0, 1) };
  const scenes = [
    parsePosition('1'.padEnd(16, '.')),
    entered,
    { ...entered, assumptions: [{ cell: 0, value: 1 }] },
    ...methods.map((method) => ({ ...entered, newest: [{ cell: 0, value: 1, method }] })),
  ];
  const looks = scenes.map((scene) =>
    toSvg(scene, { legend: false, coordinates: false }).replace(/#\w{6}| class="[^"]*"/g, ''),
  );
  expect(new Set(looks).size).toBe(7);
});

test.each(['1..1............', '.12..3..4.......', '..231...........'])(
  'the contradiction in %s inverts the picture and is outlined',
  (puzzle) => {
    const [scene] = scenesAt(startTree(puzzle));
    const paperOf = (svg) => svg.match(/<rect [^>]*fill="(#\w+)"/)[1];
    expect([paperOf(toSvg(puzzle)), paperOf(toSvg(scene))]).toEqual(['#ffffff', '#000000']);
    expect(toSvg(scene)).toContain('<g class="contradiction"><rect');
    expect(toSvg(scene)).toContain(`<desc>${scene.contradiction.text}</desc>`);
  },
);

test('candidates are optional, and follow pencil marks', () => {
  const position = parsePosition('12..34..21..4...');
  const marked = { ...position, marks: position.entries.map((_, cell) => (cell === 2 ? [1, 3] : [])) };
  const drawn = (subject, candidates) => textsIn(toSvg(subject, { candidates }), 'candidates').join('');
  expect(drawn(position, undefined)).toBe('');
  expect(drawn(position, true)).toBe('3434121234343123123');
  expect(drawn(marked, true)).toBe('334121234343123123');
  expect(drawn(marked, 'marks')).toBe('13');
});

test('a bare puzzle has no legend unless asked', () => {
  expect(textsIn(toSvg(INKALA), 'legend')).toEqual([]);
  expect(textsIn(toSvg(INKALA, { legend: true }), 'legend')).toContain('Given');
});

test('draws every part of a step', () => {
  const svg = toSvg(INKALA, { step: STEP, legend: false });
  expect(svg).toContain('<title>A chain</title><desc>Because.</desc>');
  expect(textsIn(svg, 'pattern')).toEqual(['2', '2', '2']);
  expect(textsIn(svg, 'elimination')[0]).toBe('2');
  expect(textsIn(svg, 'placement')).toEqual(['3']);
  expect(svg.match(/<path d="M[^"]*Q[^>]*>/g).map((link) => link.includes('dasharray'))).toEqual([
    false,
    true,
  ]);
  expect(svg.match(/<g class="cells">.*?<\/g>/)[0].match(/<rect/g)).toHaveLength(2);
  expect(svg).toContain('<g class="houses"><rect');
});

test('a title stays text', () => {
  const tagsOf = (svg) => new Set(svg.match(/<[^ >]*/g));
  const pieces = fc.oneof(
    fc.constantFrom('</svg><script>', '"', '&', ']]>', '\0', '\ud800'),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      const title = `a${parts.join('')}`;
      const svg = toSvg(INKALA, { title, caption: title });
      expect(tagsOf(svg)).toEqual(tagsOf(toSvg(INKALA, { title: 'a', caption: 'a' })));
      expect(/&(?!#\d+;)/.test(svg) || svg.includes('\0') || !svg.isWellFormed()).toBe(false);
    }),
  );
});

test.each([
  [{}, { title: 7 }],
  [{}, { symbols: 'roman' }],
  [{}, { candidates: 'all' }],
  [{}, { highlight: { cells: [81] } }],
  [{}, { highlight: { houses: [{ kind: 'row', index: 9 }] } }],
  [{}, { step: { ...STEP, links: undefined } }],
  [{}, { step: { ...STEP, placements: [{ cell: '0"/><script>', value: 1 }] } }],
  [{ newest: [{ cell: 1, value: 1, method: '"><script>' }] }, {}],
  [{ assumptions: [null] }, {}],
  [{ contradiction: { kind: 'clash', value: 1, cells: [0, 1] } }, {}],
])('refuses %j with %j', (extras, options) => {
  const scene = { givens: boardOf(INKALA), entries: new Array(81).fill(0), ...extras };
  expect(() => toSvg(scene, options)).toThrow(expect.objectContaining({ code: 'bad-option' }));
});

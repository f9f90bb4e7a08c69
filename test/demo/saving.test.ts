import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { parse } from 'dancing-grid';
import { loadTree } from 'dancing-grid/assist';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sceneOf } from '../../demo/model/scene.js';
import { workOn } from '../../demo/model/work.js';
import { givensAsText } from '../../demo/saving/givens-text.js';
import { packLink, unpackLink } from '../../demo/saving/link.js';
import { looksLikeWork, readWork, writeWork } from '../../demo/saving/work-format.js';
import { trees } from '../support/assist.js';
import { anyPuzzles, BOXES } from '../support/puzzles.js';
import { looksOfWork } from '../support/work.js';

// Written by the first release. They must open for ever, so never write them again.
const FILE = readFileSync(new URL('fixtures/work-version-1.json', import.meta.url), 'utf8');
const LINK = readFileSync(new URL('fixtures/link-version-1.txt', import.meta.url), 'utf8');

const FILE_2 = readFileSync(new URL('fixtures/work-version-2.json', import.meta.url), 'utf8');

const read = (text) => readWork(text, loadTree);
const changed = (fields) => JSON.stringify({ ...JSON.parse(FILE), ...fields });

describe('version 1', () => {
  test('a file opens as what was saved', async () => {
    const work = await read(FILE);
    expect(work).toMatchObject({
      title: 'Sunday’s 16×16',
      sweep: 1,
      givens: { size: 16, symbols: 'decimal' },
    });
    expect(work.givens.cells.slice(0, 13)).toEqual([0, 0, 0, 4, 10, 0, 0, 0, 0, 0, 12, 8, 14]);
    expect(work.entries).toEqual([13, ...new Array(255).fill(0)]);
    expect(work.notes).toEqual(new Array(256).fill([]).with(27, [9, 11]));
    expect(work.tree.nodes.map(({ status }) => status)).toEqual(['open', 'refuted', 'open']);
    expect(sceneOf(work).assumptions).toEqual([{ cell: 27, value: 9 }]);
  });

  test('a link holds the same file, as plain zlib', async () => {
    expect(await unpackLink(LINK)).toBe(FILE);
    const packed = (await packLink(FILE)).slice('#work=1.'.length);
    expect(inflateSync(Buffer.from(packed, 'base64url')).toString()).toBe(FILE);
  });

  test.each([
    [
      'an editor has indented it',
      `\ufeff${JSON.stringify(JSON.parse(FILE), null, 2).replaceAll('\n', '\r\n')}\r\n`,
    ],
    ['a message has wrapped it', `My puzzle:\n~~~json\n${FILE}\n~~~\n`],
  ])('a file opens the same after %s', async (_, edited) => {
    expect(looksLikeWork(edited)).toBe(true);
    expect(await read(edited)).toEqual(await read(FILE));
  });

  test.each(['%3D', '%3d', '%253D'])('a link opens the same with %s for its =', async (escaped) => {
    expect(await unpackLink(LINK.replace('=', escaped))).toBe(FILE);
  });

  test('a link opens the same with the end of a sentence stuck to it', async () => {
    expect(await unpackLink(`${LINK}).`)).toBe(FILE);
  });
});

test('version 2 keeps notes, strikes and kept digits apart', async () => {
  const work = await read(FILE_2);
  expect(work).toMatchObject({
    title: 'Puzzle A',
    kept: [0],
    confirmed: [2],
    source: { collection: '1-a', index: 6 },
  });
  expect([work.entries[0], work.notes[10]]).toEqual([9, [4, 8]]);
  expect(work.strikes).toEqual([
    { cell: 28, value: 1, by: 'hint', under: [] },
    { cell: 10, value: 2, by: 'person', under: [{ cell: 48, value: 1 }] },
  ]);
  expect(work.setAside).toEqual([[{ cell: 1, value: 9, choice: 'cell' }]]);
  expect(sceneOf(work).assumptions).toEqual([{ cell: 48, value: 1 }]);
});

test('givens as text open as the same puzzle, at every shape and in every alphabet', () =>
  fc.assert(
    fc.property(anyPuzzles(BOXES), fc.constantFrom('decimal', '1-G', '0-F', 'A-P'), (board, symbols) => {
      expect(parse(givensAsText({ ...board, symbols }))).toMatchObject({
        box: board.box,
        cells: board.cells,
      });
    }),
  ));

describe('a round trip through a link keeps', () => {
  const survives = async (work) => {
    expect(await read(await unpackLink(await packLink(writeWork(work))))).toEqual(work);
  };

  test('digits, marks and any title, at every shape', () => {
    const titles = fc.string({ unit: 'binary', maxLength: 200 });
    return fc.assert(
      fc.asyncProperty(anyPuzzles(BOXES), titles, fc.nat(25), (givens, title, stride) => {
        const entries = givens.cells.map((_, cell) => (cell * stride) % (givens.size + 1));
        const marks = entries.map((value) => (value ? [givens.size, value] : []));
        return survives(workOn({ givens, entries, marks }, title));
      }),
    );
  });

  test('a tree, and the sweep that was showing', () =>
    fc.assert(
      fc.asyncProperty(trees, fc.nat(), (tree, sweep) =>
        survives({
          ...workOn(tree.start, 'Tree'),
          tree,
          sweep: sweep % (tree.nodes[tree.current].sweeps.length + 1),
        }),
      ),
    ));
});

describe('refusals', () => {
  const { givens, marks, tree } = JSON.parse(FILE);

  test.each([
    ['cut short', FILE.slice(0, -30), 'bad-save', /cut short/],
    ['of another program', '{"format":"other"}', 'bad-save', /not a saved work file/],
    ['newer', changed({ version: 99, givens: null }), 'newer-save', /version 99/],
    ['with a newer tree', changed({ tree: { ...tree, version: 99 } }), 'newer-save', /version 99/],
    ['without a version', changed({ version: '1' }), 'bad-save', /version/],
    ['with a stray character', changed({ givens: `.?${givens.slice(2)}` }), 'bad-save', /r1c2/],
    ['with a mark out of range', changed({ marks: `H${marks}` }), 'bad-save', /marks of r1c1/],
    [
      'with a tree of other givens',
      changed({ givens: `.3${givens.slice(2)}` }),
      'bad-save',
      /another puzzle/,
    ],
    ['at a sweep that is not there', changed({ sweep: -1 }), 'bad-save', /sweep/],
    ['over the limit', changed({ title: 'x'.repeat(8 << 20) }), 'too-large', /8 MiB/],
  ])('work that is %s', (_, text, code, message) =>
    expect(read(text)).rejects.toMatchObject({ code, message: expect.stringMatching(message) }),
  );

  test.each([
    ['cut short', LINK.slice(0, -5), 'bad-save'],
    ['empty', '#work=', 'bad-save'],
    ['newer', '#work=2.anything at all', 'newer-save'],
    ['too large', `#work=1.${deflateSync(Buffer.alloc(9 << 20)).toString('base64url')}`, 'too-large'],
  ])('a link that is %s', (_, link, code) => expect(unpackLink(link)).rejects.toMatchObject({ code }));
});

describe('fuzzing', () => {
  const splices = (text, insertions) =>
    fc
      .tuple(fc.nat(text.length), fc.nat(3), insertions)
      .map(([at, removed, inserted]) => text.slice(0, at) + inserted + text.slice(at + removed));

  const paths = (value) =>
    Object.entries(value).flatMap(([key, part]) => [
      [key],
      ...(part && typeof part === 'object' ? paths(part).map((path) => [key, ...path]) : []),
    ]);

  const replacements = (file) =>
    fc
      .tuple(
        fc.constantFrom(...paths(JSON.parse(file))),
        fc.oneof(fc.jsonValue(), fc.nat(30), fc.constant(undefined)),
      )
      .map(([path, value]) => {
        const saved = JSON.parse(file);
        path.slice(0, -1).reduce((part, key) => part[key], saved)[path.at(-1)] = value;
        return JSON.stringify(saved);
      });

  const isRefusal = (error) => {
    expect(['bad-save', 'newer-save'], error.stack).toContain(error.code);
  };

  test.each([
    ['a changed character', splices(FILE, fc.stringMatching(/^[0-9A-Z.,"{}]{0,3}$/))],
    ['a changed field', replacements(FILE)],
    ['a changed field of version 2', replacements(FILE_2)],
  ])('a file with %s is refused, or is work that can be drawn and saved again', (_, texts) =>
    fc.assert(
      fc.asyncProperty(texts, (text) =>
        read(text).then(async (work) => {
          const looks = looksOfWork(work);
          expect(looks.map(({ label }) => label).join()).not.toMatch(/undefined|NaN/i);
          expect(await read(writeWork(work))).toEqual(work);
        }, isRefusal),
      ),
    ),
  );

  test('a damaged link is refused, and never opens as other work', () =>
    fc.assert(
      fc.asyncProperty(splices(LINK, fc.stringMatching(/^[\w%. -]{0,3}$/)), async (link) => {
        await unpackLink(link).then((text) => expect(text).toBe(FILE), isRefusal);
      }),
    ));
});

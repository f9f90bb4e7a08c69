import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { loadTree } from 'dancing-grid/assist';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { looksOf } from '../../demo/model/looks.js';
import { sceneOf, workOn } from '../../demo/model/work.js';
import { packLink, unpackLink } from '../../demo/saving/link.js';
import { looksLikeWork, readWork, writeWork } from '../../demo/saving/work-format.js';
import { trees } from '../support/assist.js';
import { anyPuzzles, BOXES } from '../support/puzzles.js';

// Written by the first release. They must open for ever, so never write them again.
const FILE = readFileSync(new URL('fixtures/work-version-1.json', import.meta.url), 'utf8');
const LINK = readFileSync(new URL('fixtures/link-version-1.txt', import.meta.url), 'utf8');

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
    expect(work.marks).toEqual(new Array(256).fill([]).with(27, [9, 11]));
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

  test('a link opens the same with the end of a sentence stuck to it', async () => {
    expect(await unpackLink(`${LINK}).`)).toBe(FILE);
  });
});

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
    ['newer', changed({ version: 2, givens: null }), 'newer-save', /version 2/],
    ['with a newer tree', changed({ tree: { ...tree, version: 2 } }), 'newer-save', /version 2/],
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

  const replacements = fc
    .tuple(
      fc.constantFrom(...paths(JSON.parse(FILE))),
      fc.oneof(fc.jsonValue(), fc.nat(30), fc.constant(undefined)),
    )
    .map(([path, value]) => {
      const saved = JSON.parse(FILE);
      path.slice(0, -1).reduce((part, key) => part[key], saved)[path.at(-1)] = value;
      return JSON.stringify(saved);
    });

  const isRefusal = (error) => {
    expect(['bad-save', 'newer-save'], error.stack).toContain(error.code);
  };

  test.each([
    ['a changed character', splices(FILE, fc.stringMatching(/^[0-9A-Z.,"{}]{0,3}$/))],
    ['a changed field', replacements],
  ])('a file with %s is refused, or is work that can be drawn and saved again', (_, texts) =>
    fc.assert(
      fc.asyncProperty(texts, (text) =>
        read(text).then(async (work) => {
          const looks = looksOf(sceneOf(work), { notes: work.marks, pointed: [], wrong: [], repairs: [] });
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

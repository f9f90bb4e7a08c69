import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replayProof } from '../../bench/proof-checker.js';
import { loadTree, saveTree } from '../../src/assist/public.js';
import { DancingGridError } from '../../src/board/error.js';
import { trees } from '../support/assist.js';

/** People have files like this one. It must never be changed, and must always open. */
const VERSION_1 = readFileSync(new URL('fixtures/tree-version-1.json', import.meta.url), 'utf8');

function edited(change) {
  const saved = JSON.parse(VERSION_1);
  change(saved);
  return JSON.stringify(saved);
}

test('opens version 1', () => {
  const tree = loadTree(VERSION_1);
  const { nodes, current, marks } = JSON.parse(VERSION_1);
  expect(
    tree.nodes.map(({ parent, assumption, status, fact }) => ({ parent, ...assumption, status, fact })),
  ).toEqual(nodes);
  expect(tree).toMatchObject({ current, start: { marks, givens: { symbols: 'A-P' } } });
  expect(tree.start.entries.filter(Boolean)).toEqual([1]);
});

test('opens it as an editor on Windows saves it', () => {
  const indented = JSON.stringify(JSON.parse(VERSION_1), null, 2).replaceAll('\n', '\r\n');
  expect(loadTree(`\ufeff${indented}\r\n`)).toEqual(loadTree(VERSION_1));
});

test('loads what was saved', () => {
  fc.assert(fc.property(trees, (tree) => void expect(loadTree(saveTree(tree))).toEqual(tree)));
});

test.each([
  [
    'newer-save',
    /version 2.*Update/,
    edited((saved) => Object.assign(saved, { version: 2, nodes: 'other' })),
  ],
  ['bad-save', /no valid version/, edited((saved) => delete saved.version)],
  ['bad-save', /cut short/, VERSION_1.slice(0, -20)],
  ['bad-save', /not a saved tree/, 'null'],
  ['bad-save', /as text/, undefined],
  [
    'bad-save',
    /its puzzle is wrong/,
    edited((saved) => Object.assign(saved, { givens: saved.givens.slice(1) })),
  ],
  [
    'bad-save',
    /node 0 does not follow/,
    edited((saved) => Object.assign(saved.nodes[0], { status: 'refuted' })),
  ],
  ['bad-save', /node 1 does not follow/, edited((saved) => Object.assign(saved.nodes[1], { fact: 'cell' }))],
  [
    'bad-save',
    /node 1 is wrong. parent must be/,
    edited((saved) => Object.assign(saved.nodes[1], { parent: 1 })),
  ],
  [
    'bad-save',
    /node 1 is wrong.*not a candidate/,
    edited((saved) => Object.assign(saved.nodes[1], { cell: 0 })),
  ],
  ['bad-save', /missing/, edited((saved) => saved.nodes.splice(saved.nodes.findIndex((node) => node.fact)))],
  ['bad-save', /current must be/, edited((saved) => Object.assign(saved, { current: 999 }))],
  [
    'bad-save',
    /more than 20000 nodes/,
    edited((saved) => Object.assign(saved, { nodes: new Array(20_001).fill({}) })),
  ],
  ['too-large', /8 MiB/, ' '.repeat(9 << 20)],
])('refuses with %s and %s', (code, message, text) => {
  expect(() => loadTree(text)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});

test('damage gives a clear error, or else a tree that is sound', () => {
  const values = fc.oneof(
    fc.integer({ min: -1, max: 12 }),
    fc.constantFrom('cell', 'row', 'open', 'refuted', undefined),
    fc.jsonValue(),
  );
  const changedValue = fc
    .tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), fc.boolean(), values)
    .map(([path, inNodes, value]) =>
      edited((saved) => {
        let [holder, key] = inNodes ? [saved, 'nodes'] : [{ saved }, 'saved'];
        for (const step of path) {
          const keys = typeof holder[key] === 'object' ? Object.keys(holder[key]) : [];
          if (keys.length > 0) [holder, key] = [holder[key], keys[step % keys.length]];
        }
        holder[key] = value;
      }),
    );
  const changedText = fc
    .tuple(fc.nat(VERSION_1.length), fc.nat(60), fc.string({ maxLength: 2 }))
    .map(([at, length, text]) => VERSION_1.slice(0, at) + text + VERSION_1.slice(at + length));
  fc.assert(
    fc.property(fc.array(fc.oneof(changedValue, changedText), { minLength: 3, maxLength: 3 }), (texts) => {
      for (const text of texts) {
        try {
          replayProof(saveTree(loadTree(text)));
        } catch (error) {
          if (!(error instanceof DancingGridError)) throw error;
          expect(['bad-save', 'newer-save']).toContain(error.code);
        }
      }
    }),
  );
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replayProof } from '../../bench/proof-checker.js';
import { loadTree, saveTree } from '../../src/assist/public.js';
import { DancingGridError } from '../../src/core/errors.js';
import { trees } from '../support/assist.js';

/** People have files like this one. It must never be changed, and must always open. */
const VERSION_1 = readFileSync(new URL('fixtures/tree-version-1.json', import.meta.url), 'utf8');

function edited(change, text = VERSION_1) {
  const saved = JSON.parse(text);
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
    /version 3.*Update/,
    edited((saved) => Object.assign(saved, { version: 3, nodes: 'other' })),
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

const strayValues = fc.oneof(
  fc.integer({ min: -1, max: 12 }),
  fc.constantFrom('cell', 'row', 'open', 'refuted', undefined, { toString: 0 }),
  fc.jsonValue(),
);

/** Each damages the text of a saved tree: one value, the order of its nodes, or some characters. */
const damages = fc.oneof(
  fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), fc.boolean(), strayValues).map(
    ([path, inNodes, value]) =>
      (text) =>
        edited((saved) => {
          let [holder, key] = inNodes ? [saved, 'nodes'] : [{ saved }, 'saved'];
          for (const step of path) {
            const keys = typeof holder[key] === 'object' ? Object.keys(holder[key]) : [];
            if (keys.length > 0) [holder, key] = [holder[key], keys[step % keys.length]];
          }
          holder[key] = value;
        }, text),
  ),
  fc.tuple(fc.nat(), fc.nat(), fc.nat(2)).map(
    ([from, to, dropped]) =>
      (text) =>
        edited(({ nodes }) => nodes.splice(to % nodes.length, dropped, nodes[from % nodes.length]), text),
  ),
  fc.tuple(fc.nat(), fc.constantFrom(0, 1, 1, 2, 60), fc.stringMatching(/^[.0-9A"{},]?$/)).map(
    ([at, length, stray]) =>
      (text) =>
        text.slice(0, at % text.length) + stray + text.slice((at % text.length) + length),
  ),
);

test('damage gives a clear error, or else a tree that is sound', () => {
  const texts = fc.oneof(fc.constant(VERSION_1), trees.map(saveTree));
  fc.assert(
    fc.property(texts, fc.array(damages, { minLength: 5, maxLength: 5 }), (text, damages) => {
      for (const damage of damages) {
        try {
          replayProof(saveTree(loadTree(damage(text))));
        } catch (error) {
          if (!(error instanceof DancingGridError)) throw error;
          expect(['bad-save', 'newer-save']).toContain(error.code);
        }
      }
    }),
  );
});

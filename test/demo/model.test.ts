import { readdirSync, readFileSync } from 'node:fs';
import { parse, solve } from 'dancing-grid';
import { check, explain, prove, sweep } from 'dancing-grid/assist';
import { expect, test } from 'vitest';
import { boardOf, EXAMPLES } from '../../demo/examples.js';
import { borderOf } from '../../demo/model/borders.js';
import { claimsOf, inferencesOf, inferenceText, linksBehind } from '../../demo/model/chain.js';
import * as edits from '../../demo/model/edits.js';
import { historyOf, pushed, redone, undone } from '../../demo/model/history.js';
import { isRefuted, outlineOf, survivorOf } from '../../demo/model/outline.js';
import { assumeCandidate } from '../../demo/model/tree-edits.js';
import { INKALA } from '../support/puzzles.js';
import { referenceSolutions } from '../support/reference.js';
import { example, fresh, swept } from '../support/work.js';

test('the page imports nothing of the package but its public entries', () => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = Object.keys(exports).map((path) => `dancing-grid${path.slice(1)}`);
  const allowed = [...entries, 'preact', 'preact/hooks', '@preact/signals', 'comlink', 'idb-keyval'];
  const sources = readdirSync('demo', { recursive: true }).filter((file) =>
    /^(?!site|vite).*\.tsx?$/.test(file),
  );
  const strays = sources.flatMap((file) =>
    [...readFileSync(`demo/${file}`, 'utf8').matchAll(/from '([\w.@].*)';/g)]
      .map(([, name]) => name)
      .filter((name) =>
        name.startsWith('.')
          ? !new URL(name, `file:///demo/${file}`).pathname.startsWith('/demo/')
          : !allowed.includes(name),
      ),
  );
  expect([sources.length > 0, strays]).toEqual([true, []]);
});

test('a border goes round a set of cells, and not between them or across the edge of the grid', () => {
  const sides = (cells) =>
    borderOf(cells, 4)
      .match(/M[^M]+/g)
      .sort();
  expect(sides([0, 1])).toEqual(['M0 0h1', 'M0 0v1', 'M0 1h1', 'M1 0h1', 'M1 1h1', 'M2 0v1']);
  expect(sides([3, 4])).toHaveLength(8);
});

test('a link of a chain is shown with only the links that it rests on', () => {
  const link = (from, to, strong) => ({
    from: { cells: [from], value: 5 },
    to: { cells: [to], value: 5 },
    strong,
  });
  const links = [link(0, 1, false), link(0, 9, false), link(0, 2, false), link(1, 3, true), link(2, 3, true)];
  const inferences = inferencesOf(links);
  expect(inferences.map((each) => inferenceText(each, parse(INKALA))).slice(2)).toEqual([
    'If r1c1 is 5, then r1c3 is not 5.',
    'If r1c2 is not 5 and r1c3 is not 5, then r1c4 is 5.',
  ]);
  expect(linksBehind(inferences, 3)).toEqual([links[0], links[2]]);
  expect(claimsOf(inferences[0]).map(({ isTrue }) => isTrue)).toEqual([true, false]);
});

test('undo and redo walk the history, and a new change ends the future', () => {
  const history = [2, 3].reduce(pushed, historyOf(1));
  expect(undone(undone(undone(history))).present).toBe(1);
  expect(redone(redone(undone(history)))).toEqual(history);
  expect(pushed(undone(history), 4)).toEqual({ past: [1, 2], present: 4, future: [] });
});

test('the outline of a large proof is folded, but lists the current node and its children', () => {
  const { tree } = prove(INKALA);
  expect(outlineOf(tree).length).toBeLessThan(tree.nodes.length);
  for (const [current, { children }] of tree.nodes.entries()) {
    const listed = outlineOf({ ...tree, current }).map(({ node }) => node);
    expect(listed).toEqual(expect.arrayContaining([current, ...children]));
  }
});

test('a refutation leaves the other option of its own choice, however far the proof has gone since', () => {
  const stuck = swept(edits.writeGiven(fresh('Copied wrongly'), { cell: 102, value: 0 }));
  const lost = { cell: 27, value: 9 };
  const { tree } = prove(assumeCandidate(stuck, lost).tree);
  expect(survivorOf({ ...tree, current: 1 })).toMatchObject({ cell: 26, value: 9 });
  expect([lost, { cell: 26, value: 9 }].map((option) => isRefuted({ ...tree, current: 0 }, option))).toEqual([
    true,
    false,
  ]);
});

test('the examples are what they say', () => {
  for (const each of EXAMPLES) {
    const board = boardOf(each);
    expect(each.remark).toMatch(`${board.size}×${board.size}`);
    if (each.remark.includes('singles')) expect(sweep(board).status).toBe('solved');
    if (each.remark.includes('one solution')) expect(solve(board).status).toBe('unique');
    if (board.size <= 9) expect(referenceSolutions(board)).toHaveLength(1);
  }
  expect(explain(example('A hard one')).steps.map(({ title }) => title)).toContain('X-Wing');
  expect(solve(example('Copied wrongly'))).toEqual({ status: 'none', clashes: [] });
  expect(check(example('Copied wrongly')).repairs[0]).toEqual({ cell: 102, from: 4, to: 0 });
});

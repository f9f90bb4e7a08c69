import { readdirSync, readFileSync } from 'node:fs';
import { format, parse, solve } from 'dancing-grid';
import { check, explain, hint, prove, sweep } from 'dancing-grid/assist';
import { candidates, symbolOf } from 'dancing-grid/position';
import { describe, expect, test } from 'vitest';
import { boardOf, EXAMPLES } from '../../demo/examples.js';
import { areaOfHouse } from '../../demo/model/areas.js';
import * as edits from '../../demo/model/edits.js';
import { historyOf, pushed, redone, undone } from '../../demo/model/history.js';
import { looksOf } from '../../demo/model/looks.js';
import { isRefuted, outlineOf, survivorOf } from '../../demo/model/outline.js';
import { SYMBOLS, valueOfKey, valueOfKeys, valuesUpTo } from '../../demo/model/symbols.js';
import { blankBoard, digitsOf, sceneOf, untouched, workOn } from '../../demo/model/work.js';
import { geometryOf } from '../../src/board/houses.js';
import { deepFreeze } from '../support/assist.js';
import { BOXES, INKALA } from '../support/puzzles.js';
import { referenceSolutions } from '../support/reference.js';

const example = (title) => boardOf(EXAMPLES.find((example) => example.title === title));
const fresh = (title) => deepFreeze(workOn(untouched(example(title)), title));
const swept = (work) => deepFreeze(edits.showSweep(edits.startSweeps(work), Infinity));

test('the page imports nothing of the package but its public entries', () => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = Object.keys(exports).map((path) => `dancing-grid${path.slice(1)}`);
  const allowed = [...entries, 'preact', 'preact/hooks', '@preact/signals', 'comlink', 'vite'];
  const sources = readdirSync('demo', { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const strays = sources.flatMap((file) =>
    [...readFileSync(`demo/${file}`, 'utf8').matchAll(/from '(.+)';/g)]
      .map(([, name]) => name)
      .filter((name) =>
        name.startsWith('.')
          ? !new URL(name, `file:///demo/${file}`).pathname.startsWith('/demo/')
          : !allowed.includes(name),
      ),
  );
  expect([sources.length > 0, strays]).toEqual([true, []]);
});

describe('areas', () => {
  test('a house is outlined from its first cell to its last', () => {
    for (const board of BOXES.map(blankBoard)) {
      for (const house of geometryOf(board).houses) {
        const { row, column, rows, columns } = areaOfHouse(house, board);
        const first = row * board.size + column;
        expect([first, first + (rows - 1) * board.size + columns - 1]).toEqual([
          house.cells[0],
          house.cells.at(-1),
        ]);
      }
    }
  });
});

describe('symbols', () => {
  test.each(SYMBOLS)('%s is written as the package writes it, and can be typed', (symbols) => {
    const blank = blankBoard({ rows: 5, columns: 5 });
    const board = { ...blank, symbols, cells: blank.cells.toSpliced(0, 25, ...valuesUpTo(25)) };
    const written = valuesUpTo(25).map((value) => symbolOf(value, board));
    expect(written.join('')).toBe(format(board, 'line').replace(/[. ]/g, ''));
    const typed = written.map((keys) => valueOfKeys(keys, board) ?? valueOfKey(keys.toLowerCase(), board));
    expect(typed).toEqual(valuesUpTo(25));
  });

  test('keys past the size, and named keys, are no value', () => {
    const sixteen = { size: 16, symbols: 'decimal' };
    for (const key of ['h', '0', 'F1', 'Alt', '-']) expect(valueOfKey(key, sixteen)).toBeUndefined();
    expect(valueOfKeys('17', sixteen)).toBeUndefined();
    expect(valueOfKeys('10', { size: 16, symbols: '0-F' })).toBeUndefined();
  });
});

describe('edits', () => {
  const hard = fresh('A hard one');
  const [solution] = referenceSolutions(hard.givens);
  const stuck = swept(hard);
  const cell = digitsOf(sceneOf(stuck)).indexOf(0);

  test('only the Givens pen changes a given', () => {
    expect(() => edits.writeEntry(hard, { cell: 3, value: 5 })).toThrow('r1c4 is a given');
    expect(() => edits.toggleMark(hard, { cell: 3, value: 5 }, [])).toThrow('r1c4 is a given');
    expect(edits.writeGiven(hard, { cell: 3, value: 5 }).givens.cells[3]).toBe(5);
  });

  test('erasing takes the digit first, and then the marks', () => {
    const marked = edits.toggleMark(hard, { cell: 0, value: 3 }, [8]);
    const erased = edits.writeEntry(edits.writeEntry(marked, { cell: 0, value: 5 }), { cell: 0, value: 0 });
    expect([erased.entries[0], erased.marks[0]]).toEqual([0, [3, 8]]);
    expect(edits.writeEntry(erased, { cell: 0, value: 0 })).toEqual(hard);
  });

  test('each sweep adds its own digits, and going back takes them away', () => {
    const easy = swept(fresh('An easy one'));
    const expected = [...easy.givens.cells];
    expect(digitsOf(sceneOf(edits.showSweep(easy, 0)))).toEqual(expected);
    for (const [index, { placements }] of sweep(easy.givens).sweeps.entries()) {
      for (const { cell, value } of placements) expected[cell] = value;
      expect(digitsOf(sceneOf(edits.showSweep(easy, index + 1)))).toEqual(expected);
    }
  });

  test('a digit written after sweeps keeps theirs', () => {
    const next = edits.writeEntry(stuck, { cell, value: solution[cell] });
    expect(next.tree).toBeUndefined();
    expect(next.entries).toEqual(sceneOf(stuck).entries.with(cell, solution[cell]));
  });

  test('digits swept from a given or a digit do not outlive it', () => {
    expect(sceneOf(edits.writeGiven(stuck, { cell: 3, value: 0 })).entries).toEqual(hard.entries);
    const entered = swept(edits.writeEntry(hard, { cell, value: solution[cell] }));
    expect(edits.writeEntry(entered, { cell, value: 0 })).toEqual(hard);
  });

  test('digits that rest on an assumption, or lead to a contradiction, are never kept', () => {
    const assumed = edits.assumeCandidate(stuck, { cell, value: solution[cell] });
    expect(edits.keepDigits(assumed)).toEqual(hard);
    const doomed = edits.startSweeps(fresh('Copied wrongly'));
    expect(sceneOf(doomed).contradiction).toBeUndefined();
    expect(edits.keepDigits(doomed).entries.some(Boolean)).toBe(false);
  });

  test('under an assumption, a digit is one more assumption', () => {
    const once = edits.assumeCandidate(swept(fresh('Arto Inkala, 2012')), { cell: 1, value: 1 });
    const twice = edits.writeEntry(once, { cell: 2, value: 2 });
    expect([sceneOf(twice).assumptions.length, twice.entries.some(Boolean)]).toEqual([2, false]);
  });

  test.each([
    ['a fish', hard.givens],
    ['links', parse('.9...1..7....6.38....8.7.5..632...18.........74...852..7.1.9....52.7....6..3...7.')],
  ])('hints, each drawn in full and applied, solve a puzzle with %s', (_, givens) => {
    let work = workOn(untouched(givens), '');
    for (const step of explain(work.givens).steps) {
      const looks = looksOf(work, { notes: candidates(work), pointed: [], wrong: [], repairs: [], step });
      for (const { cell, value } of step.eliminations) {
        expect(looks[cell].notes).toContainEqual({ value, symbol: `${value}`, part: expect.any(String) });
      }
      work = edits.followStep(work, step);
    }
    expect(digitsOf(work)).toEqual(referenceSolutions(work.givens)[0]);
    expect(hint(work).kind).toBe('solved');
  });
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
  const { tree } = prove(edits.assumeCandidate(stuck, lost).tree);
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
    if (board.size <= 9) expect(referenceSolutions(board)).toHaveLength(1);
  }
  expect(explain(example('A hard one')).steps.map(({ title }) => title)).toContain('X-Wing');
  expect(solve(example('Copied wrongly'))).toEqual({ status: 'none', clashes: [] });
  expect(check(example('Copied wrongly')).repairs[0]).toEqual({ cell: 102, from: 4, to: 0 });
});

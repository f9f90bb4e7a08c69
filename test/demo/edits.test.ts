import { parse } from 'dancing-grid';
import { candidates, explain, loadTree, prove, sweep } from 'dancing-grid/assist';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as edits from '../../demo/model/edits.js';
import { mistakeOf, withoutMistakes } from '../../demo/model/mistakes.js';
import { sceneOf } from '../../demo/model/scene.js';
import {
  assumeCandidate,
  canKeep,
  keepDigits,
  showSweep,
  startSweeps,
  withTree,
} from '../../demo/model/tree-edits.js';
import { digitsOf, importedWork, newWork } from '../../demo/model/work.js';
import { readWork, writeWork } from '../../demo/saving/work-format.js';
import { referenceSolutions } from '../support/reference.js';
import { fresh, looksOfWork, swept, updated } from '../support/work.js';

const hard = fresh('A hard one');
const [solution] = referenceSolutions(hard.givens);
const stuck = swept(hard);
const cell = digitsOf(sceneOf(stuck)).indexOf(0);
const right = { cell, value: solution[cell] };
const wrong = { cell, value: candidates(sceneOf(stuck))[cell].find((value) => value !== right.value) };
const atStart = (work) => withTree(work, { ...work.tree, current: 0 });

describe('cells', () => {
  test('only the Givens pen changes a given', () => {
    for (const write of [edits.writeEntry, edits.toggleNote, edits.toggleStrike]) {
      expect(() => write(hard, { cell: 3, value: 5 })).toThrow('r1c4 is a given');
    }
    expect(edits.writeGiven(hard, { cell: 3, value: 5 }).givens.cells[3]).toBe(5);
  });

  test('erasing takes the digit first, and then the notes', () => {
    const noted = edits.toggleNote(hard, { cell: 0, value: 3 });
    const erased = edits.writeEntry(edits.writeEntry(noted, { cell: 0, value: 5 }), { cell: 0, value: 0 });
    expect([erased.entries[0], erased.notes[0]]).toEqual([0, [3]]);
    expect(edits.writeEntry(erased, { cell: 0, value: 0 })).toEqual(hard);
  });

  test('notes change no candidate, and are never a mistake', () => {
    const noted = edits.toggleNote(hard, wrong);
    expect([candidates(sceneOf(noted)), mistakeOf(noted, solution)]).toEqual([
      candidates(hard.givens),
      undefined,
    ]);
  });

  test('a strike removes one candidate, whatever wrong digit stood beside it', () => {
    const beside = edits.writeEntry(hard, { cell: 1, value: 3 });
    const struck = edits.writeEntry(edits.toggleStrike(beside, { cell: 0, value: 5 }), { cell: 1, value: 0 });
    expect([candidates(hard.givens)[0], candidates(sceneOf(struck))[0]]).toEqual([
      [3, 5, 8],
      [3, 8],
    ]);
  });

  test('the last candidate cannot be struck, and a strike can be taken back', () => {
    const struck = [3, 5].reduce((work, value) => edits.toggleStrike(work, { cell: 0, value }), hard);
    expect(() => edits.toggleStrike(struck, { cell: 0, value: 8 })).toThrow(
      '8 is the last candidate of r1c1',
    );
    expect(edits.toggleStrike(struck, { cell: 0, value: 0 })).toEqual(hard);
  });

  test('strikes can become the rules of a pencil-mark puzzle', () => {
    const { givens, strikes } = edits.strikesToRules(edits.toggleStrike(hard, { cell: 0, value: 5 }));
    expect([givens.rules, strikes]).toEqual([[{ kind: 'values', cell: 0, values: [3, 8] }], []]);
  });

  test('a file’s marks are candidates if every empty cell has some, and otherwise notes', () => {
    const marks = candidates(hard.givens).with(0, [3, 8]);
    expect(candidates(sceneOf(importedWork({ ...hard, marks }, '')))).toEqual(marks);
    expect(importedWork({ ...hard, marks: marks.with(1, []) }, '')).toMatchObject({
      strikes: [],
      notes: marks.with(1, []),
    });
  });

  test.each([
    ['a fish', hard.givens],
    ['links', parse('.9...1..7....6.38....8.7.5..632...18.........74...852..7.1.9....52.7....6..3...7.')],
  ])('hints, each drawn in full and applied, solve a puzzle with %s', (_, givens) => {
    let work = newWork(givens, '');
    for (const step of explain(work.givens).steps) {
      const looks = looksOfWork(work, step);
      for (const { cell, value } of step.eliminations) {
        expect(looks[cell].small).toContainEqual(
          expect.objectContaining({ value, state: 'possible', part: expect.any(String) }),
        );
      }
      work = edits.followStep(work, step);
      expect(
        looksOfWork(work).flatMap(({ small }) => small.filter(({ state }) => state === 'blocked')),
      ).toEqual([]);
    }
    expect(digitsOf(work)).toEqual(referenceSolutions(work.givens)[0]);
    expect(edits.writeGiven(work, { cell: givens.cells.findIndex(Boolean), value: 0 }).strikes).toEqual([]);
  });
});

describe('the tree', () => {
  test('each sweep adds its own digits, and going back takes them away', () => {
    const easy = swept(fresh('An easy one'));
    const expected = [...easy.givens.cells];
    expect(digitsOf(sceneOf(showSweep(easy, 0)))).toEqual(expected);
    for (const [index, { placements }] of sweep(easy.givens).sweeps.entries()) {
      for (const { cell, value } of placements) expected[cell] = value;
      expect(digitsOf(sceneOf(showSweep(easy, index + 1)))).toEqual(expected);
    }
  });

  test('digits that rest on an assumption or lead to a contradiction cannot be kept, unless they solve the puzzle', () => {
    expect(canKeep(assumeCandidate(stuck, wrong))).toBe(false);
    expect(canKeep(showSweep(startSweeps(fresh('Copied wrongly')), 1))).toBe(false);
    const guesses = solution.flatMap((value, cell) =>
      digitsOf(sceneOf(stuck))[cell] ? [] : assumeCandidate(stuck, { cell, value }),
    );
    const solved = guesses.find((work) => digitsOf(sceneOf(work)).every(Boolean));
    expect(digitsOf(keepDigits(solved))).toEqual(solution);
  });

  test('under an assumption, a digit is one more assumption', () => {
    const once = assumeCandidate(swept(fresh('Arto Inkala, 2012')), { cell: 1, value: 1 });
    const twice = edits.writeEntry(once, { cell: 2, value: 2 });
    expect([sceneOf(twice).assumptions.length, twice.entries.some(Boolean)]).toEqual([2, false]);
  });

  test('a strike made under an assumption holds only under it', async () => {
    const start = swept(fresh('Arto Inkala, 2012'));
    const struck = await updated(
      edits.toggleStrike(assumeCandidate(start, { cell: 1, value: 1 }), { cell: 2, value: 2 }),
    );
    expect(candidates(sceneOf(struck))[2]).not.toContain(2);
    expect(candidates(sceneOf(atStart(struck)))).toEqual(candidates(sceneOf(start)));
  });

  test('sweeps go on from a single that strikes leave', async () => {
    const others = candidates(sceneOf(stuck))[cell].filter((value) => value !== right.value);
    const struck = await updated(
      others.reduce((work, value) => edits.toggleStrike(work, { cell, value }), stuck),
    );
    expect(sceneOf(showSweep(struck, Infinity)).entries[cell]).toBe(right.value);
  });

  const proved = atStart(withTree(stuck, prove(stuck.tree).tree));
  const shapeOf = ({ tree }) =>
    tree.nodes
      .map(({ assumption, status, fact }) => `${assumption?.cell} ${assumption?.value} ${status} ${!!fact}`)
      .sort();

  test('any digit, written and erased, leaves the proof and the swept digits as they were', () => {
    const blanks = [...solution.keys()].filter((cell) => !digitsOf(sceneOf(proved))[cell]);
    return fc.assert(
      fc.asyncProperty(fc.constantFrom(...blanks), fc.integer({ min: 1, max: 9 }), async (cell, value) => {
        const written = await updated(edits.writeEntry(proved, { cell, value }));
        const erased = await updated(edits.writeEntry(written, { cell, value: 0 }));
        expect([shapeOf(erased), erased.setAside]).toEqual([shapeOf(proved), []]);
        expect(sceneOf(showSweep(erased, Infinity)).entries).toEqual(sceneOf(proved).entries);
      }),
      { numRuns: 40 },
    );
  });

  test('a right digit leaves every swept digit on the grid, and none of them becomes an entry', async () => {
    const next = await updated(edits.writeEntry(stuck, right));
    expect(next.entries.filter(Boolean)).toEqual([right.value]);
    expect(
      sceneOf(stuck).entries.filter((value, cell) => value && sceneOf(next).entries[cell] !== value),
    ).toEqual([]);
  });
});

test('only the person’s digit is blamed, though digits kept from the sweeps are wrong too', () => {
  const slips = candidates(sceneOf(stuck)).flatMap((values, cell) =>
    values.filter((value) => value !== solution[cell]).map((value) => ({ cell, value })),
  );
  const spoiled = slips
    .map((slip) => ({ slip, work: keepDigits(swept(edits.writeEntry(hard, slip))) }))
    .find(({ work }) => work.kept.some((cell) => work.entries[cell] !== solution[cell]));
  expect(mistakeOf(spoiled.work, solution).cells).toEqual([spoiled.slip.cell]);
  const mended = withoutMistakes(spoiled.work, solution);
  expect(mended.entries.filter((value, cell) => value && value !== solution[cell])).toEqual([]);
  expect(mistakeOf(edits.toggleStrike(hard, right), solution).text).toMatch('is struck out');
});

test('any mix of tools can be saved, and never costs a true candidate that the person did not strike', () => {
  const tools = {
    digit: edits.writeEntry,
    erase: (work, { cell }) => edits.writeEntry(work, { cell, value: 0 }),
    note: edits.toggleNote,
    strike: edits.toggleStrike,
    assume: assumeCandidate,
    keep: keepDigits,
    sweep: (work) => (work.tree ? showSweep(work, Infinity) : swept(work)),
    visit: (work, { cell }) =>
      work.tree ? withTree(work, { ...work.tree, current: cell % work.tree.nodes.length }) : work,
  };
  const moves = fc.array(fc.tuple(fc.constantFrom(...Object.keys(tools), 'assume', 'sweep'), fc.nat()), {
    minLength: 20,
    maxLength: 30,
  });
  return fc.assert(
    fc.asyncProperty(moves, async (moves) => {
      let work = stuck;
      const struck = new Set();
      for (const [tool, pick] of moves) {
        const open = candidates(sceneOf(work)).flatMap((values, cell) =>
          values.map((value) => ({ cell, value })),
        );
        const target =
          tool === 'erase' ? { cell: work.entries.findIndex(Boolean) } : open[pick % open.length];
        if (!target || target.cell < 0) continue;
        if (tool === 'strike') struck.add(target.cell);
        try {
          work = await updated(tools[tool](work, target));
        } catch (error) {
          expect(error.message).toMatch(/last candidate|sweeps are stuck/);
        }
      }
      const { tree, ...loaded } = await readWork(writeWork(work), loadTree);
      expect([loaded, sceneOf({ ...loaded, tree })]).toEqual([{ ...work, tree: undefined }, sceneOf(work)]);
      const left = candidates(sceneOf({ ...hard, strikes: work.strikes }));
      const lost = [...left.keys()].filter(
        (cell) => !hard.givens.cells[cell] && !left[cell].includes(solution[cell]),
      );
      expect(lost.filter((cell) => !struck.has(cell))).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

// Notes, struck candidates, hints and sweeps, used together.
import { candidates, explain } from 'dancing-grid/assist';
import { cellName } from 'dancing-grid/position';
import { expect, test } from 'vitest';
import { followStep } from '../../demo/model/edits.js';
import { newWork } from '../../demo/model/work.js';
import { packLink } from '../../demo/saving/link.js';
import { writeWork } from '../../demo/saving/work-format.js';
import { exampleLine, PUZZLE_A, useDemo } from '../support/demo.js';
import { boardOf, referenceSolutions } from '../support/reference.js';

const visit = useDemo();

const [SOLUTION_A] = referenceSolutions(boardOf(PUZZLE_A));
const labelOf = (demo, cell) => demo.cell(cell).getAttribute('aria-label');

/** Opens a puzzle just before the first step that passes `test`. */
async function visitBefore(puzzle, test) {
  const { steps } = explain(puzzle);
  const index = steps.findIndex(test);
  const work = steps.slice(0, index).reduce(followStep, newWork(boardOf(puzzle), 'Part of the way'));
  return { demo: await visit({ url: await packLink(writeWork(work)) }), step: steps[index] };
}

async function sweepA() {
  const demo = await visit();
  await demo.open(PUZZLE_A);
  await demo.page.getByLabel('Candidates').check();
  await demo.click('Place the singles');
  await demo.page.getByLabel('Last sweep').dispatchEvent('click');
  await demo.sees('No singles are left.');
  return demo;
}

test('a strike under an assumption is gone with it, and Hint says why it is off', async () => {
  const demo = await sweepA();
  const before = await labelOf(demo, 'r2c2');
  await demo.pen('Assume');
  await demo.type('r6c4', '1');
  await demo.sees('Hints are off under an assumption');
  await demo.sees('assumed', demo.panel('Sweeps').getByRole('listitem'));
  await demo.pen('Strike');
  await demo.type('r2c2', '2');
  await expect.poll(() => labelOf(demo, 'r2c2')).toMatch('struck 2');
  await demo.page.getByRole('treeitem', { name: 'Start' }).click();
  await demo.reads(before);
  expect(before).toMatch(/could be.* 4/);
  await demo.click('Where to look');
  await demo.sees(/^Look at/);
});

test('strikes reach the sweeps and the suggestions, and the last candidate stays', async () => {
  const demo = await sweepA();
  const suggested = demo.page.locator('.branches button');
  await suggested.filter({ hasText: 'r6c4 = 1' }).waitFor();
  await demo.pen('Strike');
  await demo.type('r6c4', '1]');
  await expect.poll(() => labelOf(demo, 'r6c4')).toMatch(/^r6c4, 2, /);
  await suggested.first().waitFor();
  expect(await suggested.allTextContents()).not.toContain('r6c4 = 1');

  await demo.click('Clear the sweeps');
  const left = candidates(PUZZLE_A)[0];
  await demo.type('r1c1', left.join(''));
  await demo.sees(`${left.at(-1)} is the last candidate of r1c1`);
});

test('a note is not a mistake, and a wrong digit is blamed without the digits swept from it', async () => {
  const demo = await visit();
  await demo.open(PUZZLE_A);
  await demo.pen('Pencil');
  await demo.type('r1c1', String(candidates(PUZZLE_A)[0].find((value) => value !== SOLUTION_A[0])));
  await demo.click('Where to look');
  await demo.sees(/^Look at/);

  await demo.pen('Digits');
  await demo.type('r7c9', '2]]]]]]');
  await demo.sees(/Sweep \d of/);
  await demo.click('Where to look');
  await demo.sees('Your 2 in r7c9 is wrong.');
  expect(await demo.page.locator('.cell.wrong').count()).toBe(1);
  await demo.click('Take back what is wrong');
  await demo.page.getByText('is wrong.').waitFor({ state: 'detached' });
  expect((await demo.values()).filter((value, cell) => value && value !== SOLUTION_A[cell])).toEqual([]);
});

test('a hint stays while it is followed by hand, with Candidates off', async () => {
  const { demo, step } = await visitBefore(
    exampleLine('A hard one'),
    ({ eliminations }) => eliminations.length > 1,
  );
  await demo.page.getByLabel('Candidates').uncheck();
  await demo.pen('Pencil');
  await demo.showStep();
  for (const { cell, value } of step.eliminations) {
    await demo.sees(step.text);
    await demo.type(cellName(cell, 9), String(value));
    await expect.poll(() => labelOf(demo, cellName(cell, 9))).toMatch(new RegExp(`struck[ \\d]*${value}`));
  }
  await demo.sees('You have struck all that this step removes.');
  expect((await demo.labels()).join()).not.toMatch('noted');
});

test('a proof outlives a digit written and erased, and its solution can be kept', async () => {
  const demo = await sweepA();
  const rows = () => demo.page.getByRole('treeitem').allTextContents();
  await demo.click('Finish the proof');
  await demo.sees('Solved.');
  const proof = await rows();
  await demo.page.getByRole('treeitem', { name: 'Start' }).click();
  await demo.type('r2c2', '3');
  await demo.sees('Take it back, and the tree is restored.');
  await demo.page.keyboard.press('Backspace');
  await expect.poll(async () => (await rows()).sort()).toEqual(proof.sort());
  await demo.page.getByRole('treeitem', { name: 'solved' }).click();
  await demo.click('Keep these digits');
  await demo.reads(`r2c2, ${SOLUTION_A[10]}, entered`);
  expect(await demo.values()).toEqual(SOLUTION_A);
});

test('a long chain is taken link by link', async () => {
  const puzzle = '7.....4...2..7..8...3..8..9...5..3...6..2..9...1..7..6...3..9...3..4..6...9..1..5';
  const { demo, step } = await visitBefore(puzzle, ({ links }) => links.length > 40);
  await demo.showStep();
  await demo.sees(/^Link 1 of \d+$/);
  await demo.sees(/^If r\dc\d is (not )?\d, then r\dc\d is (not )?\d\.$/);
  const count = (selector) => demo.page.locator(selector).count();
  await demo.labels();
  expect(await Promise.all(['.link', '.note.supposed-true', '.note.supposed-false'].map(count))).toEqual([
    1, 1, 1,
  ]);
  await demo.sees('supposed false', demo.page.getByRole('list', { name: 'Key' }));
  await demo.button('Next link').dblclick();
  await demo.sees(/^Link 3 of/);
  expect(await demo.violations()).toEqual([]);
  await demo.click('All links');
  await expect.poll(() => count('.link')).toBe(step.links.length);
});

import { sweep } from 'dancing-grid/assist';
import { expect, test } from 'vitest';
import { exampleLine, useDemo } from '../support/demo.js';
import { INKALA, INKALA_SOLUTION } from '../support/puzzles.js';
import { boardOf, isSolutionOf } from '../support/reference.js';

const visit = useDemo();

/** Reaches a control with the Tab key alone, and presses it. */
async function press({ page }, control, key = 'Enter') {
  await tabTo({ page }, control);
  await page.keyboard.press(key);
}

async function tabTo({ page }, control) {
  const element = await control.elementHandle();
  for (let tabs = 0; tabs < 80; tabs++) {
    const key = await element.evaluate((target) => {
      if (target === document.activeElement) return '';
      const isBehind =
        document.activeElement.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
      return isBehind ? 'Shift+Tab' : 'Tab';
    });
    if (!key) return;
    await page.keyboard.press(key);
  }
  throw new Error(`Tab never reaches ${control}.`);
}

const paperOf = ({ page }) => page.$eval('.cells', (cells) => getComputedStyle(cells).backgroundColor);

test('the whole journey, by keyboard: a mistyped 16×16 is repaired, proved, reloaded and shared', async () => {
  const demo = await visit();
  const { page } = demo;
  const copied = boardOf(exampleLine('Copied wrongly'));
  const mended = { ...copied, cells: copied.cells.with(102, 0) };

  await press(demo, demo.button('New puzzle'));
  await tabTo(demo, page.getByLabel('Size'));
  await page.keyboard.type('16');
  await press(demo, demo.button('Empty grid'));
  await page.locator('[role=gridcell]:focus').waitFor();
  await page.keyboard.type(copied.cells.map((value) => value || '').join(' '));
  await demo.sees('No solution.');
  expect(await demo.values()).toEqual(copied.cells);

  const paper = await paperOf(demo);
  await page.keyboard.type(']'.repeat(10));
  await demo.sees('There is no place for 14 in row 8. A given is wrong.');
  expect(await paperOf(demo)).not.toBe(paper);
  expect(await page.locator('.cause .area').evaluate((path) => path.getBBox().y + path.getBBox().width)).toBe(
    7 + 16,
  );

  await demo.reads('r7c7, 4, given, suspect');
  await press(demo, demo.button('Remove 4 from r7c7'));
  await demo.sees('One solution.');
  const givens = (await demo.labels()).map((label) => Number(label.match(/(\d+), given/)?.[1] ?? 0));
  expect([givens, await paperOf(demo)]).toEqual([mended.cells, paper]);

  // The button has gone, and the focus is back in the grid.
  await page.keyboard.type(']'.repeat(10));
  await demo.sees('No singles are left.');
  const stuck = await demo.values();
  await page.keyboard.type('[');
  const { sweeps } = sweep(mended);
  await demo.sees(`Sweep ${sweeps.length - 1} of ${sweeps.length}`);
  const takenBack = sweeps.at(-1).placements.reduce((cells, { cell }) => cells.with(cell, 0), stuck);
  expect(await demo.values()).toEqual(takenBack);
  await page.keyboard.type(']');

  await tabTo(demo, demo.button('r2c12 = 9'));
  await demo.reads('r2c11, empty, highlighted');
  await page.keyboard.press('Enter');
  await demo.sees('Refuted. That leaves r2c11 = 9.');
  await demo.reads('r2c12, 9, assumed');
  await press(demo, page.getByRole('treeitem', { selected: true }), 'Home');
  await demo.reads('r2c12, empty');
  expect(await demo.values()).toEqual(stuck);

  await press(demo, demo.button('Finish the proof'));
  await demo.sees('Solved.');
  expect(isSolutionOf(mended, { cells: await demo.values() })).toBe(true);

  const stateOf = async (each) => {
    await each.sees('Solved.');
    return [await each.labels(), await each.page.getByRole('treeitem').allTextContents()];
  };
  const finished = await stateOf(demo);
  expect(finished[1].slice(0, 3)).toEqual(['Start ', 'Assume r2c12 = 9 contradiction', 'So r2c11 = 9 ']);
  await page.reload();
  expect(await stateOf(demo)).toEqual(finished);
  expect(await stateOf(await visit({ url: await demo.link() }))).toEqual(finished);
}, 180_000);

test('Cancel stops a hard 25×25, and its answer never shows on a later puzzle', async () => {
  const demo = await visit({
    before: [
      () => {
        // Listens in on the worker: a search that was not stopped would end by sending its solution.
        Object.assign(globalThis, { unanswered: new Set(), replies: [] });
        globalThis.Worker = class extends Worker {
          constructor(...args) {
            super(...args);
            this.addEventListener('message', ({ data }) => {
              globalThis.unanswered.delete(data.id);
              globalThis.replies.push(JSON.stringify(data));
            });
          }
          postMessage(...args) {
            globalThis.unanswered.add(args[0].id);
            super.postMessage(...args);
          }
        };
      },
    ],
  });
  const searchStops = async () => {
    await demo.page.waitForFunction(() => globalThis.unanswered.size === 0);
    const replies = await demo.page.evaluate(() => globalThis.replies.join());
    expect(replies).toContain('"solution":{"size":9');
    expect(replies).not.toContain('"size":25');
  };
  await demo.sees('One solution.');

  await demo.example('A long search');
  await demo.sees('Searching…');
  expect(await demo.page.evaluate(() => globalThis.unanswered.size)).toBeGreaterThan(0);
  await demo.click('Cancel');
  await demo.sees('The search was cancelled.');
  await searchStops();

  await demo.click('Search again');
  await demo.sees('Searching…');
  await demo.paste('.....1..1.43.31.');
  await demo.sees('readings fit');
  await searchStops();
  expect(await demo.panel('Puzzle').textContent()).toMatch(
    /^Pasted puzzle4×4 · 6 givensMore than one solution\./,
  );
});

test('digits, pencil marks, hints in three degrees, and the solution only when asked for', async () => {
  const demo = await visit();
  const { keyboard } = demo.page;
  await demo.paste(INKALA);
  await demo.sees('9×9 · 21 givens');
  await demo.sees('One solution.');
  expect(await demo.values()).toEqual(boardOf(INKALA).cells);

  await demo.cell('r1c2').click();
  await keyboard.type('8');
  await demo.reads('r1c2, 8, entered, clashes');
  await demo.reads('r1c1, 8, given, clashes');
  await keyboard.type('2?');
  await demo.sees('Your 2 in r1c2 is wrong.');
  await demo.reads('r1c2, 2, entered, wrong');
  await keyboard.press('Backspace');
  await keyboard.type('/41');
  await demo.reads('r1c2, empty, noted 1 4');
  await keyboard.press('Control+z');
  await demo.reads('r1c2, empty, noted 4');
  await demo.click('Redo');
  await demo.reads('r1c2, empty, noted 1 4');

  await demo.click('Show the solution');
  await demo.reads('r1c2, 1, from the solution');
  expect((await demo.values()).join('')).toBe(INKALA_SOLUTION);

  await demo.example('An easy one');
  await demo.click('Where to look');
  await demo.sees(/^Look at box \d\.$/);
  await demo.page.locator('.house').waitFor();
  await demo.click('Which technique');
  await demo.sees(/^Look at box \d\. Hidden single/);
  expect(await demo.values()).toEqual(boardOf(exampleLine('An easy one')).cells);
  await demo.click('Show the step');
  const hinted = await demo.page.getByRole('gridcell', { name: 'hinted' }).getAttribute('aria-label');
  await demo.click('Apply it');
  await demo.reads(hinted.replace(/hinted.*/, 'entered'));
});

test('on a phone, a finger types with the keypad, assumes any candidate and applies a suspect', async () => {
  const demo = await visit({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });
  const { page } = demo;
  const key = (name) => demo.panel('Keypad').getByRole('button', { name, exact: true }).tap();
  await demo.example('Copied wrongly');
  await demo.reads('r7c7, 4, given, suspect');
  await demo.cell('r7c7').locator('.badge').tap();
  await demo.cell('r7c7').and(page.locator('[aria-selected=true]')).waitFor();
  expect((await demo.values())[102]).toBe(4);
  await demo.button('Remove 4 from r7c7').tap();
  await demo.sees('One solution.');
  await demo.cell('r1c1').tap();
  await key('13');
  await demo.reads('r1c1, 13, entered');

  await demo.button('Place the singles').tap();
  await demo.button('Last sweep').tap();
  await page.getByRole('radio', { name: 'Assume' }).tap();
  await demo.cell('r2c12').tap();
  await key('1');
  await demo.sees('1 is not a candidate of r2c12.');
  await key('16');
  await demo.reads('r2c12, 16, assumed');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

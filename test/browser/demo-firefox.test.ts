// The main journeys in Firefox, which is driven over WebDriver BiDi.
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { serveDemo } from '../../bench/demo-site.js';
import { folderWith } from '../support/cli.js';
import { PUZZLE_A } from '../support/demo.js';
import { INKALA } from '../support/puzzles.js';
import { boardOf, referenceSolutions } from '../support/reference.js';

const executablePath = process.env.FIREFOX ?? '/usr/bin/firefox-esr';
const started = Promise.all([
  puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 }),
  serveDemo(),
]);
beforeAll(() => started.then(() => {}));
afterAll(async () => Promise.all((await started).map((part) => part.close())));

async function visit(viewport, hash = '') {
  const [browser, site] = await started;
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.setViewport(viewport);
  await page.goto(site.url + hash);
  const find = (path) => page.waitForSelector(`xpath/${path}`);
  return {
    page,
    control: (name) =>
      find(
        `//*[self::button or self::label][not(ancestor::dialog[not(@open)])][starts-with(., "${name}") or @aria-label="${name}"]`,
      ),
    cell: (label) => page.waitForSelector(`[role=gridcell][aria-label^="${label}"]`),
    sees: (text) => find(`//*[text()[contains(., "${text}")]]`),
    digits: () =>
      page.$$eval('.cell', (cells) =>
        cells.map((cell) => Number(cell.querySelector('.digit')?.textContent ?? 0)),
      ),
  };
}

/** Pauses first, so that two taps in one place are not a double tap. */
const pressing =
  (demo, how) =>
  async (...names) => {
    for (const name of names) {
      await new Promise((resolve) => setTimeout(resolve, how === 'tap' ? 320 : 0));
      await (await demo.control(name))[how]();
    }
  };

test('a puzzle is typed, hinted, proved, reloaded and shared, and a file is opened', async () => {
  const demo = await visit({ width: 1280, height: 800 });
  const { page } = demo;
  const click = pressing(demo, 'click');
  await demo.sees('in a worker, by the SIMD engine');
  await click('New puzzle', 'Empty grid');
  await page.waitForSelector('[role=gridcell]:focus');
  await page.keyboard.type(PUZZLE_A);
  await demo.sees('One solution.');
  await page.keyboard.type('?');
  await demo.sees('Look at');
  await page.keyboard.type(']]]]]]');
  await click('Finish the proof');
  await demo.sees('Solved.');
  const [solution] = referenceSolutions(boardOf(PUZZLE_A));
  await page.reload();
  await demo.sees('Solved.');
  expect(await demo.digits()).toEqual(solution);

  await click('Share');
  const hash = await page.waitForFunction(
    () => document.querySelector('[aria-label=Link]')?.value.match(/#.*/)?.[0],
  );
  await click('Close', 'New puzzle');
  const folder = folderWith({ 'two.txt': `${INKALA}\n${PUZZLE_A}\n` });
  await (await page.waitForSelector('input[type=file]')).uploadFile(join(folder, 'two.txt'));
  await click('Next puzzle');
  await demo.sees('two.txt, no. 2');
  await click('Race');
  await demo.sees('gave the same answer');

  const other = await visit({ width: 1280, height: 800 }, await hash.jsonValue());
  await other.sees('Solved.');
  expect(await other.digits()).toEqual(solution);
}, 180_000);

test('on a small screen, a finger repairs a 16×16, writes and sweeps', async () => {
  const demo = await visit({ width: 375, height: 553 });
  const tap = pressing(demo, 'tap');
  await tap('New puzzle', 'Copied wrongly', 'Remove 4 from r7c7');
  await demo.sees('One solution.');
  await (await demo.cell('r1c1,')).tap();
  await tap('13');
  await demo.cell('r1c1, 13, entered');
  await tap('Place the singles', 'Last sweep');
  await demo.sees('No singles are left.');
  const { y, height } = await (await demo.page.$('.cells')).boundingBox();
  expect([y > 0, y + height < 553, await demo.page.$eval('html', (html) => html.scrollWidth <= 375)]).toEqual(
    [true, true, true],
  );
}, 180_000);

import { tmpdir } from 'node:os';
import { effort } from 'dancing-grid';
import { build } from 'esbuild';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { exampleLine, useDemo } from '../support/demo.js';
import { site } from '../support/pages.js';
import { INKALA } from '../support/puzzles.js';
import { boardOf, isSolutionOf } from '../support/reference.js';

const visit = useDemo();

async function race(demo) {
  await demo.click('Race');
  await demo.sees('The 4 engines that finished gave the same answer.');
  return demo.panel('Race the engines').getByRole('listitem').allTextContents();
}

test('four engines race, and Knuth’s count says when it was cut short', async () => {
  const demo = await visit();
  await demo.example('An easy one');
  expect((await race(demo)).map((lane) => lane.match(/^(.+) [\d.]+ [µm]s/)[1])).toEqual([
    'SIMD, WebAssembly',
    'Dancing Links, WebAssembly',
    'Dancing Links, pure TypeScript',
    'Backtracking',
  ]);

  await demo.example('Arto Inkala');
  expect(await demo.panel('Race the engines').textContent()).not.toMatch(/\d [µm]s/);
  await demo.click('Count');
  const { updates, nodes, profile } = effort(INKALA);
  await demo.sees(
    `${updates.toLocaleString('en')} updates, ${nodes.toLocaleString('en')} nodes and 1 solution.`,
  );
  const plot = demo.page.getByRole('img', { name: 'Search profile' });
  expect((await plot.locator('path').getAttribute('d')).match(/M/g)).toHaveLength(profile.length);

  await demo.paste('.'.repeat(81));
  await demo.sees('0 givens');
  await demo.click('Count');
  await demo.sees(/^At least .* the time limit of 3 s cut the search short\.$/);
});

test('the snippet that is copied solves the puzzle in another page', async () => {
  const demo = await visit({ permissions: ['clipboard-read', 'clipboard-write'] });
  const other = await demo.page.context().browser().newPage();
  onTestFinished(() => other.close());
  for (const title of ['A small one', 'A large one']) {
    await demo.example(title);
    await demo.click('Copy the code');
    await demo.sees('Copied.');
    const contents = await demo.page.evaluate(() => navigator.clipboard.readText());
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: '.' },
      bundle: true,
      format: 'esm',
      write: false,
    });
    const { origin } = await site(tmpdir(), { 'app.js': outputFiles[0].text });
    const logged = other.waitForEvent('console', (message) => message.type() === 'log');
    await other.goto(origin);
    const [status, ...cells] = (await logged).text().split(' ');
    expect(status).toBe('unique');
    expect(isSolutionOf(boardOf(exampleLine(title)), { cells: cells.map(Number) })).toBe(true);
  }
});

test('the grid is a grid to a screen reader, with one tab stop', async () => {
  const demo = await visit();
  const { page } = demo;
  await demo.example('A small one');
  const grid = page.getByRole('grid', { name: 'Sudoku, 6 by 6' });
  expect(await grid.getByRole('row').count()).toBe(6);
  expect(await grid.getByRole('row').first().getByRole('gridcell').count()).toBe(6);

  await demo.sees('One solution.');
  await demo.button('Show the solution').press('Tab');
  for (const [key, name] of [
    ['ArrowLeft', 'r1c1, 3, given'],
    ['ArrowDown', 'r2c1, empty'],
    ['End', 'r2c6, empty'],
    ['Space', 'r3c1, 6, given'],
    ['Control+End', 'r6c6, 5, given'],
    ['ArrowRight', 'r6c6, 5, given'],
    ['ArrowUp', 'r5c6, empty'],
  ]) {
    await page.keyboard.press(key);
    await grid.getByRole('gridcell', { name, selected: true }).and(page.locator(':focus')).waitFor();
  }
  expect(await grid.locator('[tabindex="0"]').count()).toBe(1);
});

test.each(['light', 'dark'])('axe-core finds nothing in the %s scheme', async (colorScheme) => {
  const demo = await visit({ colorScheme });
  for (const name of ['Place the singles', 'Count', 'Where to look', 'Which technique', 'Show the step']) {
    await demo.click(name);
  }
  await demo.sees('Apply it');
  expect(await demo.violations()).toEqual([]);

  await demo.click('Finish the proof');
  await demo.page.getByRole('treeitem', { name: 'contradiction' }).first().click();
  expect(await demo.violations()).toEqual([]);

  await demo.paste('11..............');
  await demo.sees('givens clash');
  await demo.paste('.....1..1.43.31.');
  await demo.sees('Each change alone');
  expect(await demo.violations()).toEqual([]);

  await demo.paste('no puzzle');
  await demo.page.getByRole('alert').waitFor();
  expect(await demo.violations()).toEqual([]);
  await demo.page.keyboard.press('Escape');
  await demo.click('Share');
  expect(await demo.violations()).toEqual([]);
});

test('the page works from the development server too', async () => {
  const server = await createServer({
    root: 'demo',
    logLevel: 'warn',
    server: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const demo = await visit({ url: server.resolvedUrls.local[0] });
  await demo.example('An easy one');
  await demo.sees('One solution.');
  expect(await race(demo)).toHaveLength(4);
});

import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { effort } from 'dancing-grid';
import { build } from 'esbuild';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { exampleLine, useDemo } from '../support/demo.js';
import { site } from '../support/pages.js';
import { INKALA } from '../support/puzzles.js';
import { boardOf, isSolutionOf } from '../support/reference.js';

const visit = useDemo('production');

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

test('the first screen says what this is, and loads only the small worker', async () => {
  const demo = await visit({ viewport: { width: 375, height: 553 } });
  const { page } = demo;
  const timing = page.getByText(/^[\d.]+ [µm]s in a worker, by the SIMD engine$/);
  for (const part of [
    timing,
    page.getByText('solver that anyone can embed'),
    page.getByRole('link', { name: 'Race it' }),
  ]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThan(553);
  }
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .filter((name) => name.endsWith('.js')),
  );
  const code = await Promise.all(scripts.map(async (url) => (await fetch(url)).text()));
  expect(code.join()).toContain('dancing-grid/work');
  expect(code.join()).not.toMatch(/renban|Swordfish/i);

  await demo.example('A sixteen');
  await demo.sees(/in a worker, by clause learning/);
  await page.getByRole('link', { name: 'Manual' }).click();
  await page.locator('a[href="embedding.html"]').first().click();
  await page.getByRole('heading', { name: /^Embedding/ }).waitFor();
});

test('the embed panel works when it is followed, with a bundler and without', async () => {
  const demo = await visit({ permissions: ['clipboard-read', 'clipboard-write'] });
  const copied = async (name) => {
    await demo.click(name);
    await demo.sees('Copied.', demo.button(name).locator('..'));
    return demo.page.evaluate(() => navigator.clipboard.readText());
  };
  const app = folderWith({ 'package.json': '{}' });
  await promisify(exec)(`${await copied('Copy the command')} --no-audit --no-fund`, { cwd: app });
  const other = await demo.page.context().browser().newPage();
  onTestFinished(() => other.close());
  const expectSolution = (title, text) => {
    const [status, ...cells] = text.split(' ');
    expect(status).toBe('unique');
    expect(isSolutionOf(boardOf(exampleLine(title)), { cells: cells.map(Number) })).toBe(true);
  };

  await demo.example('A small one');
  // This format has no top-level await.
  const stdin = { contents: await copied('Copy the code'), resolveDir: app };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    format: 'iife',
    write: false,
    logLevel: 'error',
  });
  const logged = other.waitForEvent('console', (message) => message.type() === 'log');
  await other.goto((await site(app, { 'app.js': outputFiles[0].text })).origin);
  expectSolution('A small one', (await logged).text());

  await demo.example('A large one');
  await other.goto((await site(app, { 'index.html': await copied('Copy the page') })).origin);
  expectSolution('A large one', await other.getByText('unique').innerText());
});

test('a puzzle that cannot be generated is refused at once, in the page’s words', async () => {
  const demo = await visit();
  await demo.click('New puzzle');
  await demo.page.getByLabel('Size').selectOption('4×4');
  await demo.click('Generate');
  await demo.sees('There is no medium 4×4');
});

test('the grid is a grid to a screen reader, with one tab stop', async () => {
  const demo = await visit();
  const { page } = demo;
  await demo.example('A small one');
  const grid = page.getByRole('grid', { name: 'Sudoku, 6 by 6' });
  expect(await grid.getByRole('row').count()).toBe(6);
  expect(await grid.getByRole('row').first().getByRole('gridcell').count()).toBe(6);

  await demo.sees('One solution.');
  await demo.button('New puzzle').press('Tab');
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
  await demo.sees('readings fit');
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

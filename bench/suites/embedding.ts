// npm run bench -- embedding [download] [start] [cancel] [memory]
// What the package costs a page or a script: its download, its start, its cancelling and its memory.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import type { Browser } from 'playwright-core';
import { exports as entries } from '../../package.json';
import { launchChromium } from '../../scripts/chromium.js';
import { serveSite } from '../../scripts/static-site.js';
import { figure, printTable } from '../measure.js';

const PUZZLE = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
const SOLUTION = '812753649943682175675491283154237896369845721287169534521974368438526917796318452';
const STARTS = 15;

/** Runs the body of an async function in a fresh process or page, where `dist` is the address of the build. */
type Runner = (body: string) => Promise<number[]>;

const PRELUDE = `
  const PUZZLE = '${PUZZLE}';
  const check = ({ solution }) => { if (solution.cells.join('') !== '${SOLUTION}') throw new Error('Wrong.') };`;

const inNode: Runner = async (body) => {
  const script = `const dist = '${pathToFileURL('dist')}'; ${PRELUDE}
    (async () => { ${body} })().then((result) => console.log(JSON.stringify(result)));`;
  const args = ['--expose-gc', '--input-type=module', '--eval', script];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', env: {} }));
};

function inChromium(browser: Browser, origin: string): Runner {
  return async (body) => {
    const page = await browser.newPage();
    await page.goto(origin);
    // A new page is busy with its own start for a while.
    await page.waitForTimeout(1000);
    return page
      .evaluate<number[]>(`(async () => { const dist = '${origin}'; ${PRELUDE} ${body} })()`)
      .finally(() => page.close());
  };
}

export async function run(args: string[]): Promise<void> {
  const wants = (part: string): boolean => args.length === 0 || args.includes(part);
  if (wants('download')) await printDownloads();
  if (wants('start')) await inBoth(printStarts);
  if (wants('cancel')) await inBoth(printCancels);
  if (wants('memory')) await printMemory();
}

async function inBoth(measure: (runners: readonly Runner[]) => Promise<void>): Promise<void> {
  const [browser, site] = await Promise.all([launchChromium(), serveSite('dist', { 'index.html': '' })]);
  try {
    await measure([inNode, inChromium(browser, site.origin)]);
  } finally {
    site.close();
    await browser.close();
  }
}

/** A module and all that it imports. */
function filesFrom(path: string, files = new Set<string>()): Set<string> {
  files.add(path);
  for (const [, next] of readFileSync(path, 'utf8').matchAll(/(?:from|import)"(\.[^"]+)"/g)) {
    filesFrom(join(dirname(path), next), files);
  }
  return files;
}

async function bundled(path: string): Promise<Uint8Array> {
  const settings = { bundle: true, minify: true, write: false, format: 'esm' } as const;
  return (await build({ ...settings, entryPoints: [path] })).outputFiles[0].contents;
}

async function printDownloads(): Promise<void> {
  const rows: string[][] = [];
  for (const [name, target] of Object.entries(entries)) {
    if (typeof target === 'string' || name.endsWith('.js')) continue;
    const bare = [...filesFrom(target.default)].reduce(
      (sum, file) => sum + gzipSync(readFileSync(file)).length,
      0,
    );
    const whole = gzipSync(await bundled(target.default)).length;
    rows.push([`dancing-grid${name.slice(1)}`, figure(whole / 1000), figure(bare / 1000)]);
  }
  printTable(['KB gzipped, every export', 'bundled', 'bare modules'], rows);
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** A module like `dancing-grid/worker`, whose worker only sends a fixed answer back. It shows what any worker costs. */
const EMPTY_WORKER = `export const createSolver = () => ({
  solve: (puzzle) => new Promise((resolve) => {
    const answer = () => resolve({ solution: { cells: ['${SOLUTION}'] } });
    const threads = globalThis.process?.getBuiltinModule('node:worker_threads');
    if (threads) {
      const script = "const { parentPort } = require('worker_threads'); parentPort.once('message', () => parentPort.postMessage(0))";
      return new threads.Worker(script, { eval: true, execArgv: [] }).on('message', answer).postMessage(puzzle);
    }
    const worker = new Worker(URL.createObjectURL(new Blob(['onmessage = () => postMessage(0)'], { type: 'text/javascript' })));
    worker.onmessage = answer;
    worker.postMessage(puzzle);
  }),
});`;

const IN_WORKER = 'createSolver().solve(PUZZLE)';

/** Each round runs every way once, so that a change in the machine's load affects them all alike. */
async function printStarts([node, chromium]: readonly Runner[]): Promise<void> {
  const sourceOf = async (file: string): Promise<string> =>
    Buffer.from(await bundled(`dist/${file}`)).toString();
  const ways = [
    { name: 'main', solving: 'solve(PUZZLE)', file: "dist + '/main.js'", source: await sourceOf('main.js') },
    { name: 'worker', solving: IN_WORKER, file: "dist + '/worker.js'", source: await sourceOf('worker.js') },
    { name: 'an empty worker', solving: IN_WORKER, source: EMPTY_WORKER },
  ];
  const rows = ways.map(({ name, solving, file, source }) => {
    const downloaded = `URL.createObjectURL(new Blob([${JSON.stringify(source)}], { type: 'text/javascript' }))`;
    const inline = JSON.stringify(`data:text/javascript,${encodeURIComponent(source)}`);
    const columns = [
      { runner: node, address: file ?? inline },
      { runner: chromium, address: downloaded },
      ...(file ? [{ runner: chromium, address: file }] : []),
    ];
    return { name, cells: columns.map((column) => ({ ...column, solving, times: [] as number[] })) };
  });
  for (let round = 0; round < STARTS; round++) {
    for (const { runner, address, solving, times } of rows.flatMap(({ cells }) => cells)) {
      const body = `
        const address = ${address};
        const start = performance.now();
        check(await (await import(address)).${solving});
        return [performance.now() - start];`;
      times.push(...(await runner(body)));
    }
  }
  printTable(
    ['From import to first answer, median ms', 'Node', 'Chromium, downloaded', 'Chromium, over local HTTP'],
    rows.map(({ name, cells }) => [
      name,
      ...[0, 1, 2].map((at) => (cells[at] ? figure(median(cells[at].times)) : '')),
    ]),
  );
}

/** A call rejects at once, so the clock runs until the worker has answered the next. */
async function printCancels(runners: readonly Runner[]): Promise<void> {
  const searches = {
    '9×9': "count('.'.repeat(81), options)",
    '9×9, backtrack': "count('.'.repeat(81), { ...options, engine: 'backtrack' })",
    '25×25': "count('.'.repeat(625), options)",
    '25×25, dlx': "count('.'.repeat(625), { ...options, engine: 'dlx' })",
    'a list of 100,000': 'solveAll(new Array(100_000).fill(PUZZLE), options)',
  };
  const rows: string[][] = [];
  for (const [name, search] of Object.entries(searches)) {
    const body = `
      const solver = (await import(dist + '/worker.js')).createSolver();
      check(await solver.solve(PUZZLE));
      const times = [];
      while (times.length < 10) {
        const controller = new AbortController();
        const options = { limit: Infinity, signal: controller.signal };
        const outcome = solver.${search}.catch((error) => error);
        await new Promise((resolve) => setTimeout(resolve, 10 + 13 * times.length));
        const start = performance.now();
        controller.abort();
        if ((await outcome).name !== 'AbortError') throw new Error('It was not cancelled.');
        check(await solver.solve(PUZZLE));
        times.push(performance.now() - start);
      }
      return times;`;
    const row = [name];
    for (const runner of runners) row.push(figure(Math.max(...(await runner(body)))));
    rows.push(row);
  }
  printTable(['From abort to the next answer, worst ms of 10', 'Node', 'Chromium'], rows);
}

async function printMemory(): Promise<void> {
  const ways = {
    'dancing-grid': "await import(dist + '/main.js')",
    'dancing-grid/worker': "(await import(dist + '/worker.js')).createSolver()",
  };
  const rows: string[][] = [];
  for (const [name, solver] of Object.entries(ways)) {
    const megabytes = await inNode(`
      const solver = ${solver};
      const easy = '${SOLUTION.slice(0, 45)}${PUZZLE.slice(45)}';
      const sizes = [];
      for (let calls = 100; calls <= 1e6; calls += 100) {
        (await Promise.all(Array.from({ length: 100 }, () => solver.solve(easy)))).forEach(check);
        if (calls % 250_000 === 0) sizes.push((gc(), process.memoryUsage.rss() / 1e6));
      }
      return sizes;`);
    rows.push([name, ...megabytes.map(figure)]);
  }
  printTable(['MB in Node, by calls', '250,000', '500,000', '750,000', '1,000,000'], rows);
}

// npm run bench -- demo [--rounds N]
// The longest task on the page's main thread, in Chromium, while a hard 25×25 is opened, searched and cancelled.
// A task over 50 ms is a delay that a person notices. Figures come from Chromium's own trace.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../../scripts/chromium.js';
import { serveDemo } from '../demo-site.js';
import { figure, printTable } from '../measure.js';

const BUDGET_MS = 50;
const SEARCH_MS = 1000;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds by the clock, and of the thread's own CPU time. */
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

interface Longest {
  clockMs: number;
  cpuMs: number;
}

/** Plain selectors: finding an element by its role would itself be a long task in a grid of 625 cells. */
function click(page: Page, text: string): Promise<void> {
  return page.locator('button', { hasText: text }).first().click();
}

function expectStatus(page: Page, text: string): Promise<void> {
  return page.locator('.status', { hasText: text }).waitFor();
}

const PHASES: Record<string, (page: Page) => Promise<void>> = {
  async 'Open the 25×25'(page) {
    await click(page, 'A long search');
    await expectStatus(page, 'Searching…');
  },
  async 'Search, and move about the grid'(page) {
    await page.locator('.cell').first().click();
    for (let step = 0; step < 10; step++) {
      await page.keyboard.press(step % 2 ? 'ArrowDown' : 'ArrowRight');
      await sleep(SEARCH_MS / 10);
    }
    await expectStatus(page, 'Searching…');
  },
  async Cancel(page) {
    await click(page, 'Cancel');
    await expectStatus(page, 'The search was cancelled.');
  },
  async 'Search again, and open a 9×9'(page) {
    await click(page, 'Search again');
    await click(page, 'New puzzle');
    await click(page, 'An easy one');
    await expectStatus(page, 'One solution.');
  },
};

async function longestTask(
  browser: Browser,
  page: Page,
  phase: (page: Page) => Promise<void>,
): Promise<Longest> {
  await browser.startTracing(page, { categories: ['toplevel'] });
  await phase(page);
  await page.locator('[aria-busy=false]').waitFor();
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const mains = events.filter(({ name, args }) => name === 'thread_name' && args?.name === 'CrRendererMain');
  const tasks = events.filter(
    (event) => event.dur && mains.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
  );
  if (tasks.length === 0) throw new Error('The trace has no task of the main thread.');
  const longest = (field: 'dur' | 'tdur'): number =>
    tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
  return { clockMs: longest('dur'), cpuMs: longest('tdur') };
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { rounds: { type: 'string', default: '3' } } });
  const [browser, site] = await Promise.all([launchChromium(), serveDemo()]);
  const results = new Map(Object.keys(PHASES).map((name) => [name, [] as Longest[]]));
  try {
    for (let round = 0; round < Number(values.rounds); round++) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      await page.goto(site.url);
      await expectStatus(page, 'One solution.');
      await click(page, 'New puzzle');
      for (const [name, longests] of results) longests.push(await longestTask(browser, page, PHASES[name]));
      await page.close();
    }
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }

  const rows = [...results].map(([name, longests]) => {
    const clockMs = Math.max(...longests.map((longest) => longest.clockMs));
    const cpuMs = Math.max(...longests.map((longest) => longest.cpuMs));
    return [name, figure(clockMs), figure(cpuMs), clockMs <= BUDGET_MS ? 'yes' : 'no'];
  });
  printTable(
    [`Worst of ${values.rounds} rounds`, 'Longest task, ms', 'In CPU ms', `Within ${BUDGET_MS} ms`],
    rows,
  );
}

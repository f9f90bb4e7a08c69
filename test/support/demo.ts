import { readFileSync } from 'node:fs';
import axeCore from 'axe-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { serveDemo } from '../../bench/demo-site.js';
import { EXAMPLES } from '../../demo/examples.js';
import { launchChromium } from '../../scripts/chromium.js';

export function exampleLine(title) {
  return EXAMPLES.find((example) => example.title === title).puzzle.replace(/\s/g, '');
}

/** The demo page as a visitor meets it: by roles and by the words on it. */
class Visit {
  constructor(page) {
    this.page = page;
  }

  button = (name) => this.page.getByRole('button', { name }).first();
  click = (name) => this.button(name).click();
  panel = (name) => this.page.getByRole('region', { name, exact: true });
  sees = (text, within = this.page) => within.getByText(text).first().waitFor();
  cell = (name) => this.page.locator(`[role=gridcell][aria-label^="${name},"]`);
  labels = async () => {
    await this.page.locator('[role=grid][aria-busy=false]').waitFor();
    return this.page.$$eval('[role=gridcell]', (cells) => cells.map((cell) => cell.ariaLabel));
  };
  values = async () => (await this.labels()).map((label) => Number.parseInt(label.split(', ')[1], 10) || 0);

  /** Waits until a cell is announced as given. */
  reads = (label) => this.page.locator(`[role=gridcell][aria-label="${label}"]`).waitFor();

  async paste(text) {
    await this.click('New puzzle');
    await this.page.getByLabel('Puzzle text').fill(text);
    await this.click('Read the text');
  }

  async example(title) {
    await this.click('New puzzle');
    await this.click(title);
    // The page draws in a task of its own, after the click.
    await this.page.getByRole('dialog', { name: 'New puzzle' }).waitFor({ state: 'hidden' });
  }

  async drop(name, bytes) {
    await this.page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, [...Buffer.from(bytes)]],
    );
  }

  async link() {
    await this.click('Share');
    const field = this.page.getByLabel('Link', { exact: true });
    await expect.poll(() => field.inputValue(), { timeout: 20_000 }).toContain('#work=1.');
    const link = await field.inputValue();
    await this.click('Close');
    return link;
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), button.click()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** Anything at all that axe-core reports, not only what it calls serious. */
  async violations() {
    await this.page.evaluate(axeCore.source);
    const { violations } = await this.page.evaluate(() =>
      globalThis.axe.run({ resultTypes: ['violations'] }),
    );
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }
}

/**
 * Returns a function that opens the built page in a fresh profile. Every visit fails its test if the page throws,
 * asks for anything outside its own folder, or runs WebAssembly on its main thread.
 */
export function useDemo() {
  const started = Promise.all([launchChromium(), serveDemo()]);
  beforeAll(() => started.then(() => {}));
  afterAll(async () => Promise.all((await started).map((part) => part.close())));

  return async ({ url, before, ...options } = {}) => {
    const [browser, site] = await started;
    const home = new URL(url ?? '', site.url);
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('request', (request) => {
      const isOwn = [new URL('.', home).href, 'blob:', 'data:'].some((start) =>
        request.url().startsWith(start),
      );
      if (!isOwn) faults.push(`Asked for ${request.url()}`);
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await context.addInitScript(() => delete globalThis.WebAssembly);
    if (before) await context.addInitScript(...before);
    const page = await context.newPage();
    await page.goto(home.href);
    await page.getByRole('grid').waitFor();
    return new Visit(page);
  };
}

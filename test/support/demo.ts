import { readFileSync } from 'node:fs';
import axeCore from 'axe-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { serveDemo } from '../../bench/demo-site.js';
import { EXAMPLES } from '../../demo/examples.js';
import { launchChromium } from '../../scripts/chromium.js';

export const PUZZLE_A = '006401500300509001000030000205000703030040020670000058060907080000050000002304900';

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

  /** Pastes a puzzle that can be read, and waits for it. */
  async open(text) {
    await this.paste(text);
    await this.page.getByRole('dialog', { name: 'New puzzle' }).waitFor({ state: 'hidden' });
  }

  pen = (name) => this.page.getByRole('radio', { name }).check();

  /** Selects a cell and types in it. */
  async type(cell, keys) {
    await this.cell(cell).click();
    await this.page.keyboard.type(keys);
  }

  async showStep() {
    for (const name of ['Where to look', 'Which technique', 'Show the step']) await this.click(name);
    await this.button('Apply it').waitFor();
  }

  /** Another tab of the same browser, on the same page. */
  async newTab() {
    const page = await this.page.context().newPage();
    await page.goto(this.page.url());
    return new Visit(page);
  }

  async example(title) {
    await this.click('New puzzle');
    await this.click(title);
    // The page draws in a task of its own, after the click.
    await this.page.getByRole('dialog', { name: 'New puzzle' }).waitFor({ state: 'hidden' });
  }

  /** Drops one file, or several at once as further pairs of name and content. */
  async drop(...namesAndBytes) {
    await this.page.evaluate(
      (parts) => {
        const dataTransfer = new DataTransfer();
        while (parts.length > 0) {
          const [name, bytes] = parts.splice(0, 2);
          dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        }
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      namesAndBytes.map((part, index) => (index % 2 ? [...Buffer.from(part)] : part)),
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
export function useDemo(mode) {
  const started = Promise.all([launchChromium(), serveDemo(mode)]);
  beforeAll(() => started.then(() => {}));
  afterAll(async () => Promise.all((await started).map((part) => part.close())));

  return async ({ url, before, ...options } = {}) => {
    const [browser, site] = await started;
    const home = new URL(url ?? '', site.url);
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
    context.setDefaultTimeout(20_000);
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

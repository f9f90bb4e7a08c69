import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packLink } from '../../demo/saving/link.js';
import { exampleLine, useDemo } from '../support/demo.js';
import { INKALA } from '../support/puzzles.js';
import { boardOf, referenceSolutions } from '../support/reference.js';

const visit = useDemo();

const SAVED = readFileSync('test/demo/fixtures/work-version-1.json', 'utf8');
const SLOT = 'dancing-grid/work/1';

test.each([
  ['damaged', SAVED.slice(0, -40), 'is not JSON, or is cut short'],
  ['newer', SAVED.replace('"version":1', '"version":99'), 'saved by a newer page'],
])(
  '%s work gets a message and is never overwritten, while new work is still saved',
  async (_, text, message) => {
    const demo = await visit({
      before: [
        ([slot, text]) => location.host && !localStorage.length && localStorage.setItem(slot, text),
        [SLOT, text],
      ],
    });
    await demo.sees(message, demo.page.getByRole('alert'));
    await demo.cell('r1c1').press('5');
    await demo.page.reload();
    await demo.reads('r1c1, 5, entered');
    expect(await demo.page.evaluate((slot) => localStorage.getItem(slot), SLOT)).toBe(text);

    await demo.click('New puzzle');
    const unreadable = demo.page.getByRole('listitem').filter({ hasText: 'Unreadable work' });
    const { bytes } = await demo.download(unreadable.getByText('Download'));
    expect(bytes.toString()).toBe(text);
  },
);

test('a link leaves earlier work on the shelf, and a damaged link leaves it on the page', async () => {
  const demo = await visit();
  const home = demo.page.url();
  await demo.cell('r1c1').press('5');
  const link = readFileSync('test/demo/fixtures/link-version-1.txt', 'utf8');

  await demo.page.goto(home + link.slice(0, -9));
  await demo.sees('The link is damaged.');
  await demo.reads('r1c1, 5, entered');

  await demo.page.goto(home + link);
  await demo.reads('r2c12, 9, assumed');
  await demo.click('Clear the sweeps');
  await demo.page.reload();
  await demo.reads('r2c12, empty, noted 9 11');

  await demo.click('New puzzle');
  await demo.click('A hard one 9×9, 29 filled');
  await demo.reads('r1c1, 5, entered');
});

test('where storage is full, the page says so and goes on', async () => {
  const refuse = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  };
  const demo = await visit({ before: [refuse] });
  await demo.sees('storage is full or turned off');
  await demo.cell('r1c1').press('5');
  await demo.reads('r1c1, 5, entered');
});

test('work goes to a file and back, and to SVG, PNG and one printed page', async () => {
  const demo = await visit();
  await demo.drop('sunday.json', Buffer.from(`\ufeff${SAVED}`, 'utf16le'));
  await demo.reads('r2c12, 9, assumed');

  await demo.click('Share');
  const saved = await demo.download(demo.button('Save your work'));
  const { version: _, marks: notes, ...unchanged } = JSON.parse(SAVED);
  expect(saved.name).toBe('sunday-s-16-16.json');
  expect(JSON.parse(saved.bytes)).toMatchObject({ ...unchanged, version: 2, notes });
  const svg = (await demo.download(demo.button('SVG'))).bytes.toString();
  expect(svg).toMatch(/^<svg.*Sunday’s 16×16.*Assumed/s);
  const png = (await demo.download(demo.button('PNG'))).bytes;
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual([
    'PNG',
    2 * Math.round(svg.match(/ width="([\d.]+)"/)[1]),
  ]);

  await demo.page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  expect(await demo.page.locator('button:visible, input:visible').count()).toBe(0);
  expect(await demo.page.$eval('.cells', (cells) => getComputedStyle(cells).backgroundColor)).toBe(
    'rgb(255, 255, 255)',
  );
  for (const paper of [
    { format: 'A4' },
    { format: 'A4', landscape: true },
    { format: 'Letter', landscape: true },
  ]) {
    const margin = { top: '1cm', bottom: '1cm' };
    expect((await demo.page.pdf({ ...paper, margin })).toString('latin1')).toMatch(/\/Count 1\b/);
  }
});

test('puzzles come in by paste, from a file of several and from the generator', async () => {
  const demo = await visit({ permissions: ['clipboard-read', 'clipboard-write'] });
  const { page } = demo;
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press('Control+v');
  };
  await paste(JSON.stringify(boardOf(INKALA).cells));
  await demo.sees('Pasted puzzle');
  expect(await demo.values()).toEqual(boardOf(INKALA).cells);

  await paste(INKALA.slice(1));
  await demo.sees('80', page.getByRole('alert'));
  expect(await page.getByLabel('Puzzle text').inputValue()).toBe(INKALA.slice(1));
  expect(await demo.values()).toEqual(boardOf(INKALA).cells);

  const buffer = Buffer.from(`${INKALA}\r\n${exampleLine('An easy one')}\r\n`);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), demo.click('Open a file')]);
  await chooser.setFiles({ name: 'two.txt', mimeType: 'text/plain', buffer });
  await demo.click('Next puzzle');
  await demo.sees('two.txt, no. 2');
  expect(await demo.values()).toEqual(boardOf(exampleLine('An easy one')).cells);

  await demo.click('New puzzle');
  await demo.click('Generate');
  await demo.sees('medium, rated');
  expect(referenceSolutions({ ...boardOf(INKALA), cells: await demo.values() })).toHaveLength(1);
});

test('a 16×16 that reads in two ways is asked about, and can be written in other symbols', async () => {
  const demo = await visit();
  await demo.paste('AB'.padEnd(256, '.'));
  await demo.click('Read as A to P');
  await demo.reads('r1c2, B, given');
  await demo.page.getByLabel('Write').selectOption('1 to 16');
  await demo.reads('r1c2, 2, given');
});

test('markup in a pasted puzzle, a file name or a link stays text', async () => {
  const markup = '<img src=x onerror=alert(1)><b>bold';
  const demo = await visit({ url: await packLink(JSON.stringify({ ...JSON.parse(SAVED), title: markup })) });
  const { page } = demo;
  const staysText = async (locator) => {
    await demo.sees(markup, locator);
    expect(await page.locator('b, img[onerror]').count()).toBe(0);
  };
  await staysText(demo.panel('Puzzle'));
  await demo.click('Share');
  expect((await demo.download(demo.button('SVG'))).bytes.toString()).not.toMatch(/<img|<b>/);
  await demo.click('Close');

  await demo.drop(`${markup}.txt`, INKALA);
  await demo.sees('21 givens');
  await staysText(demo.panel('Puzzle'));
  await demo.drop(`${markup}.txt`, 'no puzzle here');
  await staysText(page.getByRole('alert'));
  await demo.click('Close');

  await demo.paste(`["${markup}"${',0'.repeat(80)}]`);
  await page.getByRole('alert').waitFor();
  await staysText(page.getByRole('listitem'));
});

test('a stored list of version 1 opens whole, with its file, its pasted text and its options', async () => {
  const stored = JSON.parse(readFileSync('test/demo/fixtures/collection-version-1.json', 'utf8'));
  const demo = await visit();
  await demo.page.evaluate(async ({ version, input }) => {
    const sources = input.sources.map((source) =>
      source.name ? { ...source, content: new Uint8Array(source.content) } : source,
    );
    const request = indexedDB.open('dancing-grid');
    request.onupgradeneeded = () =>
      request.result.createObjectStore('collections').put({ version, input: { ...input, sources } }, '1-old');
    await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
  }, stored);
  const work = JSON.parse(readFileSync('test/demo/fixtures/work-version-2.json', 'utf8'));
  await demo.open(JSON.stringify({ ...work, source: { collection: '1-old', index: 3 } }));

  await demo.sees('of 4');
  await demo.click('Previous puzzle');
  await demo.reads('r1c2, B, given');
  await demo.click('Previous puzzle');
  await demo.sees('A killer');
  await demo.sees(/cage/, demo.panel('Rules'));
  await demo.click('Previous puzzle');
  await demo.sees('two.txt, no. 1');
  await demo.reads('r4c4, C, given');
});

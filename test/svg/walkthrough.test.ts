// Keeps the pictures of docs/assisting.md equal to what the code draws. `npx vitest run test/picture -u` redraws them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { assume, branches, check, parsePosition, scenesAt, startTree } from '../../src/assist/public.js';
import { toSvg } from '../../src/entries/svg.js';
import { withValue } from '../support/assist.js';
import { cli } from '../support/cli.js';

const page = readFileSync(new URL('../../docs/assisting.md', import.meta.url), 'utf8');
const [, text] = page.match(/<<'END'\n(.*?)END/s);
const copied = { ...parsePosition(text).givens, symbols: 'decimal' };

const sweeps = scenesAt(startTree(copied));
const { repairs } = check(copied);
const mended = startTree(withValue(copied, repairs[0].cell, repairs[0].to));
const refuted = assume(mended, branches(mended)[0].options[0]);

test.each([
  ['1-sweep', sweeps[0], { title: 'Sweep 1' }],
  ['2-contradiction', sweeps[2], { title: 'Sweep 3' }],
  [
    '3-suspects',
    copied,
    { title: 'Suspects', highlight: { cells: [...new Set(repairs.map(({ cell }) => cell))] } },
  ],
  ['4-stuck', scenesAt(mended).at(-1), { title: 'Stuck', candidates: true }],
  ['5-refuted', scenesAt(refuted).at(-1), { title: 'Assume 4 at r7c15' }],
])('picture %s is up to date', async (name, scene, options) => {
  await expect(`${toSvg(scene, options)}\n`).toMatchFileSnapshot(
    `../../docs/pictures/walkthrough-${name}.svg`,
  );
});

test('the page quotes what the program finds', () => {
  expect(page).toContain(
    `\`\`\`text\n${cli(['check', '--output-symbols', 'decimal'], { input: text }).stdout}\`\`\``,
  );
  expect(page).toContain(`place ${scenesAt(mended).flatMap((scene) => scene.newest).length} digits`);
  expect(page).toContain(refuted.nodes[refuted.current].contradiction.text.slice(1, -1));
});

test('the picture of a step is up to date', async () => {
  const { position, step } = JSON.parse(
    readFileSync(new URL('fixtures/skyscraper.json', import.meta.url), 'utf8'),
  );
  await expect(`${toSvg(position, { step })}\n`).toMatchFileSnapshot('../../docs/pictures/step.svg');
});

// Nothing that a person does, in any order or in any tab, loses their work.
import { expect, test } from 'vitest';
import { exampleLine, PUZZLE_A, useDemo } from '../support/demo.js';
import { INKALA } from '../support/puzzles.js';
import { boardOf } from '../support/reference.js';

const visit = useDemo();

const earlier = (demo) => demo.page.locator('.earlier > li > :first-child');
const savedEntries = (demo) =>
  demo.page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith('dancing-grid/work/'))
      .map((key) => JSON.parse(localStorage[key]).entries.slice(0, 2))
      .sort(),
  );

test('two tabs fork with a message, and Undo never reaches another version or puzzle', async () => {
  const left = await visit();
  await left.type('r1c1', '5');
  await left.reads('r1c1, 5, entered');
  const right = await left.newTab();
  await right.type('r1c2', '9');
  await right.reads('r1c2, 9, entered');
  await left.type('r1c2', '3');
  await left.sees('Another tab has changed this puzzle too.');

  await left.click('New puzzle');
  await earlier(left).nth(1).waitFor();
  expect(await earlier(left).allTextContents()).toEqual([
    expect.stringMatching(/\d:\d\d.* · version 2 of 2 · open here$/),
    expect.stringMatching(/\d:\d\d.* · version 1 of 2$/),
  ]);
  await earlier(left).nth(1).click();
  await left.reads('r1c2, 9, entered');
  await left.page.keyboard.press('Control+z');
  await left.example('An easy one');
  for (let times = 0; times < 3; times++) await left.page.keyboard.press('Control+z');
  expect(await left.values()).toEqual(boardOf(exampleLine('An easy one')).cells);
  expect(await savedEntries(left)).toEqual(['53', '59']);
});

test('the second half of a double click does nothing', async () => {
  const demo = await visit();
  const double = (name) => demo.button(name).dblclick({ delay: 60 });
  await demo.click('Where to look');
  await demo.click('Which technique');
  await double('Show the step');
  await demo.button('Apply it').waitFor();
  expect(await savedEntries(demo)).toEqual([]);

  await demo.open(INKALA);
  await demo.click('Place the singles');
  // The rating arrives late and moves the buttons, which must not happen while the pointer is down.
  await demo.sees(/diabolical/i, demo.panel('Puzzle'));
  await demo.page.locator('.branches button').first().dblclick({ delay: 150 });
  await demo.page.getByRole('tree').waitFor();
  expect(await demo.page.getByRole('treeitem', { name: 'Assume' }).count()).toBe(1);

  await demo.example('A long search');
  await double('Cancel');
  await demo.sees('The search was cancelled.');

  await demo.click('New puzzle');
  await double('Delete');
  await demo.button('For good?').waitFor();
  expect(await savedEntries(demo)).toHaveLength(1);
  await demo.click('For good?');
  await expect.poll(() => savedEntries(demo)).toEqual([]);

  await demo.page.getByLabel('Seed').fill('7');
  await double('Generate');
  await demo.sees('Generated: medium, seed 7');
  const generated = await demo.values();
  await demo.example('An easy one');
  await demo.click('New puzzle');
  await demo.click('Generated: medium, seed 7');
  await demo.sees('seed 7', demo.panel('Puzzle'));
  expect(await demo.values()).toEqual(generated);
});

test('files of puzzles keep their digits and their place, and a damaged line costs only itself', async () => {
  const demo = await visit();
  const easy = exampleLine('An easy one');
  await demo.drop('one.txt', [INKALA, easy.slice(1), PUZZLE_A].join('\n'), 'two.txt', easy);
  await demo.sees('one.txt, no. 1');
  await demo.sees('1 puzzle could not be read');
  await demo.type('r1c2', '1');
  await demo.click('Next puzzle');
  await demo.sees('one.txt, no. 3');
  await demo.page.reload();
  await demo.click('Previous puzzle');
  await demo.reads('r1c2, 1, entered');

  const goTo = async (number) => {
    await demo.page.getByLabel('Puzzle number').fill(number);
    await demo.page.keyboard.press('Enter');
  };
  await goTo('2');
  await demo.sees(/No\. 2 could not be read\. one\.txt: .*80/);
  await goTo('4');
  await demo.sees('two.txt', demo.page.getByRole('heading'));
  expect(await demo.values()).toEqual(boardOf(easy).cells);
});

test('a half-typed puzzle reopens with the Givens pen, and digits can become givens', async () => {
  const demo = await visit();
  await demo.click('New puzzle');
  await demo.click('Empty grid');
  await demo.page.locator('[role=gridcell]:focus').waitFor();
  await demo.page.keyboard.type(`${PUZZLE_A.slice(0, 9)} \n${PUZZLE_A.slice(9, 18).replaceAll('0', '.')}`);
  await demo.reads('r2c9, 1, given');
  await demo.page.reload();
  await demo.type('r3c5', '3');
  await demo.reads('r3c5, 3, given');

  await demo.pen('Digits');
  await demo.type('r4c1', '2');
  await demo.click('Turn my digits into givens');
  await demo.reads('r4c1, 2, given');
  expect((await demo.values()).join('')).toBe(PUZZLE_A.slice(0, 28).padEnd(81, '0'));
});

test('on a 16×16, keys write what was typed or say why not', async () => {
  const demo = await visit();
  await demo.example('A sixteen');
  await demo.type('r1c1', '17');
  await demo.sees('A 16×16 has no 17');
  await demo.pen('Pencil');
  await demo.type('r1c1', '25d');
  await expect
    .poll(() => demo.cell('r1c1').getAttribute('aria-label'))
    .toMatch(/^r1c1, empty, noted 2 5 13\b/);
});

test('givens as text keep tall boxes, and a link opens with its = escaped', async () => {
  const demo = await visit();
  const wide = boardOf(exampleLine('A small one'));
  const cells = wide.cells.map((_, cell) => wide.cells[(cell % 6) * 6 + Math.floor(cell / 6)]);
  await demo.open(JSON.stringify({ size: 6, box: { rows: 3, columns: 2 }, cells }));
  await demo.sees('One solution.');
  const link = await demo.link();
  await demo.click('Share');
  const { bytes } = await demo.download(demo.button('Givens as text'));

  const other = await visit({ url: link.replace('=', '%3D') });
  expect(await other.values()).toEqual(cells);
  await other.drop('tall.txt', bytes);
  await other.sees('tall.txt');
  await other.sees('One solution.');
});

test('work on an earlier copy of a file comes back, unless the new copy brings other digits', async () => {
  const demo = await visit();
  const fileWith = (value) =>
    [PUZZLE_A, INKALA]
      .map((line) => JSON.stringify({ givens: boardOf(line), entries: new Array(81).fill(0).with(1, value) }))
      .join('\n');
  await demo.drop('first.jsonl', fileWith(2));
  await demo.reads('r1c2, 2, entered');
  await demo.type('r1c1', '7');
  await demo.reads('r1c1, 7, entered');
  await demo.drop('later.jsonl', fileWith(9));
  await demo.reads('r1c2, 9, entered');
  await demo.drop('again.jsonl', fileWith(2));
  await demo.reads('r1c1, 7, entered');
});

test('in a file, each of two tabs turns back to its own version', async () => {
  const left = await visit();
  await left.drop('two.txt', `${PUZZLE_A}\n${INKALA}`);
  await left.sees('two.txt, no. 1');
  await left.type('r1c1', '7');
  await left.reads('r1c1, 7, entered');
  const right = await left.newTab();
  await right.type('r1c2', '9');
  await right.reads('r1c2, 9, entered');
  await left.type('r1c2', '2');
  await left.sees('Another tab has changed this puzzle too.');
  await right.click('Next puzzle');
  await right.sees('two.txt, no. 2');
  await right.click('Previous puzzle');
  await right.reads('r1c2, 9, entered');
});

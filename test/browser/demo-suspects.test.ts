import { expect, test } from 'vitest';
import { exampleLine, useDemo } from '../support/demo.js';
import { boardOf } from '../support/reference.js';

const visit = useDemo();

const paper = boardOf(exampleLine('A sixteen'));
const copyWith = (cells) => JSON.stringify({ ...paper, cells, symbols: 'decimal' });

test('a row typed one cell to the right is put back with one click', async () => {
  const demo = await visit();
  await demo.open(copyWith(paper.cells.toSpliced(16, 16, 0, ...paper.cells.slice(16, 31))));
  await demo.page.locator('.explanations > li', { hasText: 'row 2' }).first().getByRole('button').click();
  await demo.sees('One solution does not prove that this is the puzzle on your paper');
  expect(await demo.values()).toEqual(paper.cells);
});

test('answering about one cell after another finds two wrong givens', async () => {
  const demo = await visit();
  const { page } = demo;
  await demo.open(copyWith(paper.cells.with(2, 11).with(240, 13)));
  const asked = new Set();
  const question = page.getByText('Does your paper have');
  while (!(await demo.values()).every((value, cell) => value === paper.cells[cell])) {
    const [, shown, name, row, column] = (await question.innerText()).match(/(\d+) in (r(\d+)c(\d+))/);
    expect([asked.has(name), asked.size < 12]).toEqual([false, true]);
    asked.add(name);
    const value = paper.cells[16 * row + Number(column) - 17];
    await demo.click(value === Number(shown) ? 'This one is right' : 'No, retype it');
    if (value !== Number(shown))
      await demo
        .panel('Keypad')
        .getByRole('button', { name: `${value}`, exact: true })
        .click();
    await page.getByText(`in ${name}?`).waitFor({ state: 'detached' });
  }
  await demo.sees('One solution.');
});

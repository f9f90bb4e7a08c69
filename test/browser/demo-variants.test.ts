import { readFileSync } from 'node:fs';
import { format, parse } from 'dancing-grid/variants';
import { expect, test } from 'vitest';
import { useDemo } from '../support/demo.js';
import { referenceSolutions } from '../support/reference.js';

const visit = useDemo();

const EXAMPLES = JSON.parse(readFileSync('demo/variants/examples.json', 'utf8'));
const example = (title) => parse(EXAMPLES.find((each) => each.title === title).puzzle);

test('a killer from an f-puzzles link is drawn, stated, hinted, proved, reloaded and shared', async () => {
  const killer = example('Killer');
  const demo = await visit({ colorScheme: 'dark' });
  const { page } = demo;
  await demo.open(format(killer, 'fpuzzles-link'));
  await demo.sees(/in a worker, by the variant engine/);
  await demo.sees(/cage/, demo.panel('Rules'));
  const sums = await page.locator('.rule-layer text').allTextContents();
  expect(sums.map(Number)).toEqual(killer.rules.map(({ sum }) => sum));
  await demo.showStep();
  await demo.sees(/cage/, demo.panel('Hint'));
  expect(await demo.violations()).toEqual([]);

  await demo.click('Place the singles');
  await page.getByLabel('Last sweep').dispatchEvent('click');
  await demo.click('Finish the proof');
  await demo.sees('Solved.');
  const values = await demo.values();
  expect(killer.rules.map(({ cells }) => cells.reduce((sum, cell) => sum + values[cell], 0))).toEqual(
    sums.map(Number),
  );

  await page.reload();
  await demo.sees('Solved.');
  const other = await visit({ url: await demo.link() });
  await other.sees(/cage/, other.panel('Rules'));
  expect(await other.values()).toEqual(values);
});

test('variants open from a file and from an address, and a mistyped clue is found', async () => {
  const killer = example('Killer');
  const { sum } = killer.rules[0];
  const mistyped = { ...killer, rules: killer.rules.with(0, { ...killer.rules[0], sum: sum - 1 }) };
  const demo = await visit({ url: `#puzzle=${format(mistyped, 'fpuzzles-link')}` });
  await demo.click(`Make it sum ${sum}`);
  await demo.sees('One solution.');

  await demo.drop(
    'two.jsonl',
    ['Jigsaw', 'Sandwich'].map((title) => format(example(title), 'json')).join('\n'),
  );
  await demo.sees(/region/, demo.panel('Rules'));
  await demo.click('Next puzzle');
  await demo.sees(/between/, demo.panel('Rules'));
  const [clue, board, cells] = await Promise.all(
    ['.rule-layer text', '.board', '.cells'].map((part) => demo.page.locator(part).first().boundingBox()),
  );
  expect([clue.x > board.x, clue.x < cells.x]).toEqual([true, true]);

  await demo.click('New puzzle');
  await demo.page.getByLabel('Kind').selectOption('thermo');
  await demo.page.getByLabel('Seed').fill('1');
  await demo.click('Generate');
  await demo.sees(/thermometer/, demo.panel('Rules'));
});

test('Set mode adds and removes rules by pointer, touch and keyboard, and counts after each edit', async () => {
  const demo = await visit({ viewport: { width: 375, height: 667 }, hasTouch: true });
  const { page } = demo;
  const grids = referenceSolutions(
    { size: 4, box: { rows: 2, columns: 2 }, cells: new Array(16).fill(0) },
    1000,
  );
  const expectLeft = async (...tests) => {
    const left = grids.filter((cells) => tests.every((holds) => holds(cells)));
    await demo.sees(new RegExp(`^${left.length} solutions?\\.$`));
    await demo.sees('Each small digit is in some solution.');
    const values = (cell) => [...new Set(left.map((cells) => cells[cell]))].sort().join(' ');
    expect((await demo.labels()).map((label) => label.split('could be ')[1])).toEqual(
      grids[0].map((_, cell) => values(cell)),
    );
  };
  const choose = (name) => page.getByLabel('Kind of rule').selectOption(name);
  await demo.open('.'.repeat(16));
  await demo.click('Set rules');
  await expectLeft();

  const thermo = (cells) => cells[0] < cells[1] && cells[1] < cells[2];
  await choose('Thermometer');
  await demo.cell('r1c1').dragTo(demo.cell('r1c3'));
  await demo.click('Add');
  await expectLeft(thermo);

  const cage = (cells) => cells[12] + cells[13] === 5;
  await choose('Killer cage');
  await demo.cell('r4c1').focus();
  for (const key of ['Shift+ArrowRight', '5', 'Enter']) await page.keyboard.press(key);
  await expectLeft(thermo, cage);

  await choose('Greater than');
  await demo.cell('r2c4').tap();
  await demo.button('Add').tap();
  await demo.sees('Select the greater cell, and then the smaller.');
  await demo.cell('r3c4').tap();
  await demo.button('Add').tap();
  const greater = (cells) => cells[7] > cells[11];
  await expectLeft(thermo, cage, greater);
  expect(await demo.violations()).toEqual([]);

  await demo.cell('r2c4').tap();
  await demo.button('Remove').tap();
  await expectLeft(thermo, cage);
  await demo.click('Share');
  const field = page.getByLabel('f-puzzles link', { exact: true });
  await expect.poll(() => field.inputValue(), { timeout: 20_000 }).toContain('f-puzzles.com');
  expect(parse(await field.inputValue()).rules).toEqual(
    expect.arrayContaining([
      { kind: 'thermo', cells: [0, 1, 2] },
      { kind: 'cage', cells: [12, 13], sum: 5 },
    ]),
  );
});

test('an edit that would leave work that cannot be opened is refused', async () => {
  const demo = await visit();
  await demo.open(JSON.stringify({ size: 4, rules: [{ kind: 'region-sum', cells: [0, 1, 2] }] }));
  await demo.click('Set rules');
  await demo.page.getByLabel('Kind of rule').selectOption('Latin square');
  await demo.click('Add');
  await demo.sees('needs boxes or regions', demo.page.locator('.notice'));
  await demo.page.reload();
  await demo.sees(/region sum line/, demo.panel('Rules'));
});

test('rules that contradict each other are not blamed on the givens', async () => {
  const demo = await visit();
  const rules = [0, 2].map((cell) => ({ kind: 'cage', cells: [cell, cell + 1], sum: 30 }));
  await demo.open(JSON.stringify({ givens: '...............1', rules }));
  await demo.sees('The rules contradict each other, whatever the givens are.');
  await demo.sees(/^No solution\.$/);
  expect(await demo.page.getByText('Does your paper have').count()).toBe(0);
});

test('a link with a rule in prose shows it, and typing does not change its givens', async () => {
  const demo = await visit();
  await demo.open(
    format({ ...parse('1...............'), ruleset: 'Corners add up to 10.' }, 'fpuzzles-link'),
  );
  await demo.sees('More than one solution.');
  await demo.page.getByText('What the setter wrote').click();
  await demo.sees('Corners add up to 10.');
  await demo.type('r1c2', '2');
  await demo.reads('r1c2, 2, entered');
  expect(await demo.panel('Suspects').count()).toBe(0);
});

test("a note stays clear of its cage's sum, and Set mode ends a hint", async () => {
  const demo = await visit();
  await demo.open(format(example('Killer'), 'json'));
  await demo.pen('Pencil');
  await demo.type('r1c1', '1');
  const [note, tag] = await Promise.all(
    ['.note', '.rule-layer.over path[style*="fill: var(--paper)"]'].map((part) =>
      demo.page.locator(part).first().boundingBox(),
    ),
  );
  expect(note.y).toBeGreaterThanOrEqual(tag.y + tag.height - 1);

  await demo.showStep();
  await demo.click('Set rules');
  await demo.button('Apply it').waitFor({ state: 'hidden' });
});

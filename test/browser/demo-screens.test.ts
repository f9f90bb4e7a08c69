import { expect, test } from 'vitest';
import { useDemo } from '../support/demo.js';

const visit = useDemo();

const SCREENS = [
  [320, 568],
  [375, 553],
  [667, 375],
  [768, 950],
  [853, 533],
];

/** The selectors whose first match is not wholly in view, judged by what is drawn at its edges. */
const hidden = ({ page }, ...selectors) =>
  page.evaluate(
    (selectors) =>
      selectors.filter((selector) => {
        const element = document.querySelector(selector);
        const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        const points = [
          [left + 2, y],
          [right - 2, y],
          [x, top + 2],
          [x, bottom - 2],
        ];
        return !points.every((point) => element.contains(document.elementFromPoint(...point)));
      }),
    selectors,
  );

const overflow = ({ page }) =>
  page.$$eval('html, .tools, dialog[open]', (boxes) =>
    Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth)),
  );

test.each(['100%', '200%'])(
  'with text at %s, the grid and the tool in use fit every screen together',
  async (fontSize) => {
    const demo = await visit({ hasTouch: true });
    const { page } = demo;
    await page.addStyleTag({ content: `html { font-size: ${fontSize} }` });
    await demo.example('A sixteen');
    await demo.click('Place the singles');
    await demo.showStep();
    for (const [width, height] of SCREENS) {
      const fits = async (...tool) => {
        await expect
          .poll(() => hidden(demo, '.cells', 'header .primary', ...tool), {
            message: `${width}×${height}`,
            timeout: 5000,
          })
          .toEqual([]);
        expect(await overflow(demo), `${width}×${height}`).toBe(0);
      };
      await page.setViewportSize({ width, height });
      await page.locator('[data-cell="0"]').tap();
      await fits('#keypad');
      await page.keyboard.type('][');
      await fits('#sweeps .heading');
      await page.keyboard.type('?');
      await page.locator('#hint [role=status]', { hasText: 'Look at' }).waitFor();
      await fits('#hint .heading');
      await page.locator('header .primary').click();
      await page.locator('dialog[open] .earlier').waitFor();
      expect(await overflow(demo)).toBe(0);
      await page.keyboard.press('Escape');
    }
  },
);

test('Zoom follows the selection, the sweep and the hint, with its rulers', async () => {
  const demo = await visit({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });
  const { page } = demo;
  const inView = (...selectors) =>
    expect.poll(() => hidden(demo, ...selectors), { timeout: 5000 }).toEqual([]);
  await demo.example('A sixteen');
  await demo.cell('r16c15').tap();
  await page.getByLabel('Zoom').tap();
  await inView('.selected', '.ruler.columns > :nth-child(15)', '.ruler.rows > :nth-child(16)');

  await demo.showStep();
  await inView('.digit.placement');
  await demo.button('Place the singles').tap();
  await page.locator('.board .digit[class*=single]').first().waitFor();
  await demo.labels();
  const swept = await page.$$eval('.cell:has([class*=single])', (cells) =>
    cells.map((cell) => `[data-cell="${cell.dataset.cell}"]`),
  );
  expect((await hidden(demo, ...swept)).length).toBeLessThan(swept.length);

  await demo.button('Last sweep').tap();
  await demo.showStep();
  await demo.labels();
  const sizes = await page.$$eval('.note', (notes) =>
    notes.map((note) => Number.parseFloat(getComputedStyle(note).fontSize)),
  );
  expect(sizes.length).toBeGreaterThan(0);
  expect(Math.min(...sizes)).toBeGreaterThan(9);
  await inView('.cell:has(.elimination, .placement)');
});

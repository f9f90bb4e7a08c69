import { expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { scenesAt, startTree } from '../../src/assist/public.js';
import { Random } from '../../src/core/random.js';
import { toSvg } from '../../src/entries/svg.js';
import { BOXES, fullGrid } from '../support/puzzles.js';

test('at every size a picture is well-formed, its title stays text, and no text leaves the paper', async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const random = new Random(1);
  const title = '</svg><script>document.title = "ran"</script> & then a title that is too long for one line';
  for (const box of BOXES) {
    const grid = fullGrid(box, random);
    const [scene] = scenesAt(
      startTree({ ...grid, cells: grid.cells.map((value) => (random.below(2) ? value : 0)) }),
    );
    const found = await page.evaluate(
      (svg) => {
        document.body.innerHTML = svg;
        const paper = document.querySelector('rect').getBoundingClientRect();
        const outside = [...document.querySelectorAll('text')].filter((text) => {
          const { left, right, top, bottom } = text.getBoundingClientRect();
          return left < paper.left || right > paper.right || top < paper.top || bottom > paper.bottom;
        });
        const asXml = new DOMParser().parseFromString(svg, 'image/svg+xml');
        return {
          title: asXml.querySelector('title').textContent,
          faults: asXml.querySelectorAll('parsererror').length + document.scripts.length,
          outside: outside.map((text) => text.textContent),
        };
      },
      toSvg(scene, { title, symbols: 'decimal', candidates: true }),
    );
    expect(found).toEqual({ title, faults: 0, outside: [] });
  }
});

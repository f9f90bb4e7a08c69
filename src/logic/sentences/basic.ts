import type { BasicRoles, HouseValue } from '../roles.js';
import type { Sentences, StepWords } from './step-words.js';

export function onlyInText(cells: readonly number[], { house, value }: HouseValue, words: StepWords): string {
  return words.say('only-in', {
    house: words.house(house),
    value: words.value(value),
    cells: words.cells(cells, 'or'),
  });
}

function leavesText(leaves: HouseValue | undefined, words: StepWords): string | undefined {
  return (
    leaves && words.say('leaves', { value: words.value(leaves.value), house: words.house(leaves.house) })
  );
}

export const basicSentences: Sentences<BasicRoles> = {
  'full-house': ({ cell, house, value }, words) =>
    words.say('full-house', { cell: words.cell(cell), house: words.house(house), value: words.value(value) }),

  'hidden-single': ({ cell, house, value, blockers }, words) =>
    blockers.length === 0
      ? onlyInText([cell], { house, value }, words)
      : words.say('hidden-single', {
          house: words.house(house),
          value: words.value(value),
          cell: words.cell(cell),
          blockers: words.cells(blockers, 'or'),
        }),

  'naked-single': ({ cell, value }, words) =>
    words.say('naked-single', { cell: words.cell(cell), value: words.value(value) }),

  intersection: ({ value, cells, base, cover, leaves }, words) =>
    words.sentences(
      onlyInText(cells, { house: base, value }, words),
      words.say('intersection', { cover: words.house(cover) }),
      leavesText(leaves, words),
    ),

  'naked-subset': ({ cells, values, houses }, words) =>
    words.say('naked-subset', {
      cells: words.cells(cells),
      values: words.values(values),
      houses: words.houses(houses),
    }),

  'hidden-subset': ({ cells, values, house, leaves }, words) =>
    words.sentences(
      words.say('hidden-subset', {
        house: words.house(house),
        values: words.values(values),
        cells: words.cells(cells),
      }),
      leavesText(leaves, words),
    ),
};

// Two cells have the same two candidates, x and z. Some house has two places for x, and each sees one of the
// cells. They cannot both be x, so one of them is z.

import type { LogicGrid } from '../../grid/logic-grid.js';
import type { Words } from '../../step-text.js';
import { chainPicture, excludeEachOther } from '../chains/chain.js';
import { linksInAllHouses, linksInSet, reversed, type StrongLink } from '../chains/strong-links.js';
import { type Findings, finder, named, type Reasoning } from '../finding.js';
import { twoValueCells } from './almost-locked-sets.js';

const RATING = 4.4;

function reasoningOf(grid: LogicGrid, chain: StrongLink[], words: Words): Reasoning {
  const [first, { from, to, house = 0 }, last] = chain;
  const [x, z] = [from.value, first.from.value].map((value) => words.value(value));
  const reason =
    `${words.cells([...first.from.cells, ...last.to.cells])} are each ${x} or ${z}. ` +
    `In ${words.house(house)}, ${x} can go only in ${words.cells([...from.cells, ...to.cells], 'or')}, and each of those sees one of them. ` +
    `They cannot both be ${x}, so one of them is ${z}, and a cell that sees both is not.`;
  return { reason, ...chainPicture(grid, chain) };
}

export const wWing = finder({
  techniques: named(
    'w-wing',
    'Two cells have the same two candidates. If both took the first, some house would have no place for it, so one takes the second.',
    'W-Wing',
  ),
  rating: RATING,
  only: 'explaining',
  *find(grid): Findings<'w-wing'> {
    const bothWays = (link: StrongLink): StrongLink[] => [link, reversed(link)];
    const bridges = linksInAllHouses(grid, false).flatMap(bothWays);
    const cells = twoValueCells(grid);
    for (const [index, one] of cells.entries()) {
      for (const twin of cells.slice(index + 1).filter(({ values }) => values === one.values)) {
        for (const first of linksInSet(grid, one).flatMap(bothWays)) {
          const last = {
            from: { ...first.to, cells: twin.cells },
            to: { ...first.from, cells: twin.cells },
            set: twin,
          };
          const eliminations = grid.seeingAll([...one.cells, ...twin.cells], first.from.value);
          if (eliminations.length === 0) continue;
          const bridge = bridges.find(
            ({ from, to }) =>
              from.value === first.to.value &&
              excludeEachOther(grid, first.to, from) &&
              excludeEachOther(grid, to, last.from),
          );
          if (!bridge) continue;
          const reasoning = (words: Words): Reasoning => reasoningOf(grid, [first, bridge, last], words);
          yield { technique: 'w-wing', rating: RATING, eliminations, reasoning };
        }
      }
      yield;
    }
  },
});

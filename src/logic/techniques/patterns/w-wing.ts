// Two cells have the same two candidates, x and z. Some house has two places for x, and each sees one of the
// cells. They cannot both be x, so one of them is z.

import type { LogicGrid } from '../../grid/logic-grid.js';
import { chainPicture, excludeEachOther } from '../chains/chain.js';
import { linksInAllHouses, linksInSet, reversed, type StrongLink } from '../chains/strong-links.js';
import { type Findings, finder, type Reasoning } from '../finding.js';
import { twoValueCells } from './almost-locked-sets.js';

const RATING = 4.4;

function reasoningOf(grid: LogicGrid, chain: StrongLink[]): Reasoning {
  const [first, { from, to, house = 0 }, last] = chain;
  const pincers = [...first.from.cells, ...last.to.cells];
  const bridge = { house: grid.houseId(house), value: from.value, cells: [...from.cells, ...to.cells] };
  return {
    roles: { kind: 'w-wing', value: first.from.value, pincers, bridge },
    ...chainPicture(grid, chain),
  };
}

export const wWing = finder({
  techniques: ['w-wing'],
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
          const reasoning = (): Reasoning => reasoningOf(grid, [first, bridge, last]);
          yield { technique: 'w-wing', rating: RATING, eliminations, reasoning };
        }
      }
      yield;
    }
  },
});

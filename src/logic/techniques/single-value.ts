// Chains of two or three strong links on one value. They are short enough to be seen as shapes, which have
// their own names and ratings: those depend on the kinds of house that the links lie in.
import {
  type Chain,
  chainAccount,
  conflictsOfBoth,
  endsOf,
  excludeEachOther,
  loopAccount,
  loopEliminations,
} from '../chains/chain.js';
import { isGrouped, linksInHouses, reversed, type StrongLink } from '../chains/strong-links.js';
import { type Finding, type Findings, finder, named, raised } from '../finding.js';
import type { LogicGrid } from '../grid.js';

type TwoLinkShape = 'skyscraper' | 'two-string-kite' | 'turbot-fish' | 'empty-rectangle';

function overlap(first: StrongLink, second: StrongLink): boolean {
  const has = (cell: number): boolean => second.from.cells.includes(cell) || second.to.cells.includes(cell);
  return first.from.cells.some(has) || first.to.cells.some(has);
}

/** Every chain of `count` links on `value` that uses no cell twice, in one of its two directions. */
function chainsOf(grid: LogicGrid, value: number, count: number): Chain[] {
  const links = linksInHouses(grid, value, true).flatMap((link) => [link, reversed(link)]);
  const followers = new Map(
    links.map((link) => [link, links.filter((next) => excludeEachOther(grid, link.to, next.from))]),
  );
  let chains: Chain[] = links.map((link) => [link]);
  for (let length = 1; length < count; length++) {
    chains = chains.flatMap((chain) =>
      (followers.get(chain[length - 1]) ?? [])
        .filter((next) => !chain.some((link) => overlap(link, next)))
        .map((next) => [...chain, next]),
    );
  }
  return chains.filter((chain) => chain[0].from.cells[0] < chain[count - 1].to.cells[0]);
}

function* search<Name extends string>(
  grid: LogicGrid,
  count: number,
  shapeOf: (kinds: Set<string | undefined>, chain: Chain) => readonly [Name, number],
): Findings<Name> {
  for (let value = 1; value <= grid.size; value++) {
    for (const chain of chainsOf(grid, value, count)) {
      const closed = excludeEachOther(grid, ...endsOf(chain));
      const eliminations = closed ? loopEliminations(grid, chain) : conflictsOfBoth(grid, ...endsOf(chain));
      if (eliminations.length === 0) continue;
      const kinds = new Set(chain.map(({ house = 0 }) => grid.geometry.houses[house].kind));
      const [technique, rating] = shapeOf(kinds, chain);
      yield {
        technique,
        rating,
        eliminations,
        length: chain.flatMap(({ from, to }) => [...from.cells, ...to.cells]).length,
        account: (words) => (closed ? loopAccount : chainAccount)(grid, chain, words),
      } satisfies Finding<Name>;
    }
    yield;
  }
}

export const twoStrongLinks = finder({
  techniques: {
    ...named(
      'skyscraper',
      'A value has two places in each of two parallel lines. Two of those are level with each other, so one of the other two holds it.',
    ),
    ...named(
      'two-string-kite',
      'A value has two places in a row and two in a column. Two of those share a box, so one of the other two holds it.',
      'Two-string kite',
    ),
    ...named(
      'turbot-fish',
      'A value has two places in a box and two in another house. Two of those see each other, so one of the other two holds it.',
    ),
    ...named(
      'empty-rectangle',
      'A box keeps a value to one row and one column, and another house has two places for it, one of them on that row or column.',
    ),
  },
  rating: 4,
  find: (grid) =>
    search<TwoLinkShape>(grid, 2, (kinds, chain) => {
      const grouped = chain.some(isGrouped);
      if (kinds.has('box')) return grouped ? ['empty-rectangle', 4.3] : ['turbot-fish', 4.2];
      if (kinds.size === 1) return ['skyscraper', grouped ? 4.3 : 4];
      return ['two-string-kite', grouped ? 4.3 : 4.1];
    }),
});

export const threeStrongLinks = finder({
  techniques: named(
    'three-strong-links',
    'A value has two places in each of three houses, which link up so that one of the two ends holds it.',
  ),
  rating: 5.4,
  find: (grid) =>
    search<'three-strong-links'>(grid, 3, (kinds, chain) => {
      const tenths = chain.some(isGrouped) ? 3 : kinds.has('box') ? 2 : kinds.size - 1;
      return ['three-strong-links', raised(5.4, tenths)];
    }),
});

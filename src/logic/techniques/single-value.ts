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

function cellsOf(chain: Chain): number[] {
  return chain.flatMap(({ from, to }) => [...from.cells, ...to.cells]);
}

function crossesItself(chain: Chain): boolean {
  const cells = cellsOf(chain);
  return new Set(cells).size < cells.length;
}

/** A link in one direction, with the cells that lose the value to each of its ends. */
interface Arm {
  link: StrongLink;
  behind: number[];
  ahead: number[];
  /** The arms that can come next in a chain. */
  followers: Arm[];
}

function armsOf(grid: LogicGrid, value: number): Arm[] {
  const arms: Arm[] = [];
  for (const link of linksInHouses(grid, value, true)) {
    const behind = grid.cellsSeeingAll(link.from.cells, value);
    const ahead = grid.cellsSeeingAll(link.to.cells, value);
    arms.push({ link, behind, ahead, followers: [] });
    arms.push({ link: reversed(link), behind: ahead, ahead: behind, followers: [] });
  }
  const startingAt = new Map<number, Arm[]>();
  for (const arm of arms) {
    const [cell] = arm.link.from.cells;
    startingAt.set(cell, [...(startingAt.get(cell) ?? []), arm]);
  }
  for (const { ahead, followers } of arms) {
    for (const cell of ahead) {
      for (const next of startingAt.get(cell) ?? []) {
        if (next.link.from.cells.every((member) => ahead.includes(member))) followers.push(next);
      }
    }
  }
  return arms;
}

/** Every chain of `count` links on `value` that removes something and uses no cell twice. */
function chainsOf(grid: LogicGrid, value: number, count: number): Chain[] {
  const chains: Chain[] = [];
  const path: StrongLink[] = [];
  const isBehind = new Uint8Array(grid.candidates.length);
  function extend({ link, ahead, followers }: Arm): void {
    path.push(link);
    if (path.length < count) followers.forEach(extend);
    else if (ahead.some((cell) => isBehind[cell]) && !crossesItself(path)) chains.push([...path]);
    path.pop();
  }
  for (const arm of armsOf(grid, value)) {
    for (const cell of arm.behind) isBehind[cell] = 1;
    extend(arm);
    for (const cell of arm.behind) isBehind[cell] = 0;
  }
  return chains;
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
      const kinds = new Set(chain.map(({ house = 0 }) => grid.geometry.houses[house].kind));
      const [technique, rating] = shapeOf(kinds, chain);
      yield {
        technique,
        rating,
        eliminations,
        length: cellsOf(chain).length,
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

// Chains of two or three strong links on one value. They are short enough to be seen as shapes, which have
// their own names and ratings: those depend on the kinds of house that the links lie in.

import type { LogicGrid } from '../../grid/logic-grid.js';
import { type Chain, chainPicture, conflictsOfBoth, endsOf } from '../chains/chain.js';
import { isGrouped, linksInHouses, reversed, type StrongLink } from '../chains/strong-links.js';
import { type Findings, finder, type Reasoning, raised } from '../finding.js';

function cellsOf(chain: Chain): number[] {
  return chain.flatMap(({ from, to }) => [...from.cells, ...to.cells]);
}

function crossesItself(chain: Chain): boolean {
  const cells = cellsOf(chain);
  return new Set(cells).size < cells.length;
}

/** A link in one direction, with the cells that lose the value to each of its ends. */
interface DirectedLink {
  link: StrongLink;
  behind: number[];
  ahead: number[];
  /** The links that can come next in a chain. */
  followers: DirectedLink[];
}

function directedLinksOf(grid: LogicGrid, value: number, grouped: boolean): DirectedLink[] {
  const directedLinks: DirectedLink[] = [];
  for (const link of linksInHouses(grid, value, grouped)) {
    const behind = grid.cellsSeeingAll(link.from.cells, value);
    const ahead = grid.cellsSeeingAll(link.to.cells, value);
    directedLinks.push({ link, behind, ahead, followers: [] });
    directedLinks.push({ link: reversed(link), behind: ahead, ahead: behind, followers: [] });
  }
  const startingAt = new Map<number, DirectedLink[]>();
  for (const directed of directedLinks) {
    const [cell] = directed.link.from.cells;
    startingAt.set(cell, [...(startingAt.get(cell) ?? []), directed]);
  }
  for (const { ahead, followers } of directedLinks) {
    for (const cell of ahead) {
      for (const next of startingAt.get(cell) ?? []) {
        if (next.link.from.cells.every((member) => ahead.includes(member))) followers.push(next);
      }
    }
  }
  return directedLinks;
}

/** Every chain of `count` links that removes something and uses no cell twice. */
function chainsOf(grid: LogicGrid, directedLinks: readonly DirectedLink[], count: number): Chain[] {
  const chains: Chain[] = [];
  const path: StrongLink[] = [];
  const isBehind = new Uint8Array(grid.candidates.length);
  function extend({ link, ahead, followers }: DirectedLink): void {
    path.push(link);
    if (path.length < count) followers.forEach(extend);
    else if (ahead.some((cell) => isBehind[cell]) && !crossesItself(path)) chains.push([...path]);
    path.pop();
  }
  for (const directed of directedLinks) {
    for (const cell of directed.behind) isBehind[cell] = 1;
    extend(directed);
    for (const cell of directed.behind) isBehind[cell] = 0;
  }
  return chains;
}

function reasoningOf(grid: LogicGrid, chain: Chain): Reasoning {
  const links = chain.map(({ from, to, house = 0 }) => ({
    house: grid.houseId(house),
    from: from.cells,
    to: to.cells,
  }));
  return { roles: { kind: 'strong-links', value: chain[0].from.value, links }, ...chainPicture(grid, chain) };
}

/** A name and a rating for a chain, given the kinds of house that its links lie in. */
type Shape<Name> = (kinds: Set<string>, chain: Chain) => readonly [Name, number] | undefined;

function* search<Name extends string>(
  grid: LogicGrid,
  { links, grouped }: { links: number; grouped: boolean },
  shapeOf: Shape<Name>,
): Findings<Name> {
  for (let value = 1; value <= grid.size; value++) {
    for (const chain of chainsOf(grid, directedLinksOf(grid, value, grouped), links)) {
      const kinds = new Set(chain.map(({ house = 0 }) => grid.geometry.houses[house].kind));
      const shape = shapeOf(kinds, chain);
      if (!shape) continue;
      const [technique, rating] = shape;
      yield {
        technique,
        rating,
        eliminations: conflictsOfBoth(grid, ...endsOf(chain)),
        length: cellsOf(chain).length,
        reasoning: () => reasoningOf(grid, chain),
      };
    }
    yield;
  }
}

const plainShape: Shape<'skyscraper' | 'two-string-kite' | 'turbot-fish'> = (kinds) => {
  if (kinds.has('box')) return ['turbot-fish', 4.2];
  return kinds.size === 1 ? ['skyscraper', 4] : ['two-string-kite', 4.1];
};

export const twoLinks = finder({
  techniques: ['skyscraper', 'two-string-kite', 'turbot-fish'],
  rating: 4,
  find: (grid) => search(grid, { links: 2, grouped: false }, plainShape),
});

const groupedShape: Shape<'empty-rectangle' | 'grouped-turbot-fish'> = (kinds, chain) =>
  chain.some(isGrouped) ? [kinds.has('box') ? 'empty-rectangle' : 'grouped-turbot-fish', 4.3] : undefined;

export const twoGroupedLinks = finder({
  techniques: ['empty-rectangle', 'grouped-turbot-fish'],
  rating: 4.3,
  find: (grid) => search(grid, { links: 2, grouped: true }, groupedShape),
});

/** The third link adds 1.4 to the rating of every shape. */
const threeLinkShape: Shape<'three-strong-links'> = (kinds, chain) => {
  const shape = groupedShape(kinds, chain) ?? plainShape(kinds, chain);
  return shape && ['three-strong-links', raised(shape[1], 14)];
};

export const threeLinks = finder({
  techniques: ['three-strong-links'],
  rating: 5.4,
  find: (grid) => search(grid, { links: 3, grouped: true }, threeLinkShape),
});

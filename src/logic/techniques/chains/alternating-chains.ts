// Chains and loops of any length. The kinds differ only in the strong links that they may use.

import type { LogicGrid } from '../../grid/logic-grid.js';
import {
  chainRating,
  type Finding,
  type Findings,
  finder,
  nodeLimit,
  type SearchLimits,
} from '../finding.js';
import { almostLockedSets, exposedValues, largestSet } from '../patterns/almost-locked-sets.js';
import { chainReasoning, conflictsOfBoth, endsOf, loopEliminations, membersOf } from './chain.js';
import { type FoundChain, LinkGraph } from './link-graph.js';
import { linksInAllHouses, linksInCells, linksInHouses, linksInSet } from './strong-links.js';

/** A technique, and its rating before length is counted. */
type Base<Name> = readonly [Name, number];

interface Kind<Name> {
  open: Base<Name>;
  closed: Base<Name>;
}

function findingOf<Name extends string>(
  grid: LogicGrid,
  { chain, closed }: FoundChain,
  kind: Kind<Name>,
): Finding<Name> | undefined {
  const [technique, base] = closed ? kind.closed : kind.open;
  // The scale counts the candidate that an open chain removes, at both of its ends.
  const length = 2 * chain.length + (closed ? 0 : 2);
  const [start, end] = endsOf(chain);
  const eliminations = closed ? loopEliminations(grid, chain) : conflictsOfBoth(grid, start, end);
  if (eliminations.length === 0) return undefined;
  const proven =
    start.value === end.value && [...start.cells, ...end.cells].every((cell) => cell === end.cells[0]);
  return {
    technique,
    rating: chainRating(base, length),
    length,
    ...(proven ? { placements: membersOf(start) } : { eliminations }),
    reasoning: () => chainReasoning(grid, chain, closed),
  };
}

function* search<Name extends string>(
  grid: LogicGrid,
  graph: LinkGraph,
  kind: Kind<Name>,
  limits: SearchLimits,
): Findings<Name> {
  // An open chain has two nodes more than a loop of as many links, so this bound serves both.
  const mostLinks = (): number => nodeLimit(kind.closed[1], limits.ceiling) / 2;
  for (const found of graph.chains(mostLinks)) {
    yield found && findingOf(grid, found, kind);
  }
}

const ONE_VALUE = { open: ['x-chain', 6.6], closed: ['x-cycle', 6.5] } as const;
const CELLS_ONLY = { open: ['xy-chain', 7], closed: ['xy-cycle', 6.5] } as const;
const MIXED = { open: ['alternating-chain', 7], closed: ['continuous-loop', 7] } as const;
const GROUPED = { open: ['grouped-chain', 7.3], closed: ['grouped-loop', 7.3] } as const;
const WITH_SETS = { open: ['als-chain', 7.5], closed: ['als-loop', 7.5] } as const;

export const plainChains = finder({
  techniques: ['x-cycle', 'xy-cycle', 'x-chain', 'xy-chain', 'continuous-loop', 'alternating-chain'],
  rating: 6.5,
  *find(grid, limits) {
    for (let value = 1; value <= grid.size; value++) {
      const graph = new LinkGraph(grid).add(linksInHouses(grid, value, false));
      yield* search<'x-chain' | 'x-cycle'>(grid, graph, ONE_VALUE, limits);
    }
    const inCells = linksInCells(grid);
    yield* search<'xy-chain' | 'xy-cycle'>(grid, new LinkGraph(grid).add(inCells), CELLS_ONLY, limits);
    if (limits.ceiling < MIXED.closed[1]) return;
    const graph = new LinkGraph(grid).add(inCells).add(linksInAllHouses(grid, false));
    yield* search<'alternating-chain' | 'continuous-loop'>(grid, graph, MIXED, limits);
  },
});

function groupedGraph(grid: LogicGrid): LinkGraph {
  return new LinkGraph(grid).add(linksInCells(grid)).add(linksInAllHouses(grid, true));
}

export const groupedChains = finder({
  techniques: ['grouped-loop', 'grouped-chain'],
  rating: GROUPED.closed[1],
  only: 'explaining',
  find: (grid, limits) => search<'grouped-chain' | 'grouped-loop'>(grid, groupedGraph(grid), GROUPED, limits),
});

export const setChains = finder({
  techniques: ['als-loop', 'als-chain'],
  rating: WITH_SETS.closed[1],
  only: 'explaining',
  *find(grid, limits) {
    const graph = groupedGraph(grid);
    for (let count = 2; count <= largestSet(grid); count++) {
      for (let house = 0; house < grid.tables.houseCount; house++) {
        for (const set of almostLockedSets(grid, house, count)) {
          graph.add(linksInSet(grid, set, exposedValues(grid, set)));
        }
        yield;
      }
    }
    yield* search<'als-chain' | 'als-loop'>(grid, graph, WITH_SETS, limits);
  },
});

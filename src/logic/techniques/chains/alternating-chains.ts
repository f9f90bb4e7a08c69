// Chains and loops of any length. The kinds differ only in the strong links that they may use.

import type { LogicGrid } from '../../grid/logic-grid.js';
import {
  chainRating,
  type Finding,
  type Findings,
  finder,
  named,
  nodeLimit,
  type SearchLimits,
} from '../finding.js';
import { almostLockedSets, exposedValues, largestSet } from '../patterns/almost-locked-sets.js';
import {
  chainReasoning,
  conflictsOfBoth,
  endsOf,
  loopEliminations,
  loopReasoning,
  membersOf,
} from './chain.js';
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
    reasoning: (words) => (closed ? loopReasoning : chainReasoning)(grid, chain, words),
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
  techniques: {
    ...named(
      'x-cycle',
      'Houses with two places for one value link up into a loop, in which every second place holds it.',
      'X-Cycle',
    ),
    ...named(
      'xy-cycle',
      'Cells with two candidates link up into a loop, in which each two neighbours hold the value that they share.',
      'XY-Cycle',
    ),
    ...named(
      'x-chain',
      'Houses with two places for one value link up, so that one end of the chain or the other holds it.',
      'X-Chain',
    ),
    ...named(
      'xy-chain',
      'Cells with two candidates force one another in turn, so that one end of the chain or the other holds a value.',
      'XY-Chain',
    ),
    ...named(
      'continuous-loop',
      'A chain of "if not this, then that" returns to its start, so every second candidate in it is true.',
    ),
    ...named(
      'alternating-chain',
      'Cells with two candidates and values with two places form a chain of "if not this, then that", so one of its ends is true.',
      'Alternating inference chain',
    ),
  },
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
  techniques: {
    ...named(
      'grouped-loop',
      'A continuous loop in which the cells where a box and a line cross count as one place.',
    ),
    ...named('grouped-chain', 'A chain in which the cells where a box and a line cross count as one place.'),
  },
  rating: GROUPED.closed[1],
  only: 'explaining',
  find: (grid, limits) => search<'grouped-chain' | 'grouped-loop'>(grid, groupedGraph(grid), GROUPED, limits),
});

export const setChains = finder({
  techniques: {
    ...named(
      'als-loop',
      'A continuous loop through cells that have one candidate more than there are cells.',
      'ALS loop',
    ),
    ...named(
      'als-chain',
      'A chain through cells that have one candidate more than there are cells: if one value leaves them, all the others stay.',
      'ALS chain',
    ),
  },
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

// Suppose something and follow it. If it ends in a contradiction, it is false. If every candidate of a cell, or
// every place of a value in a house, leads to the same fact, that fact is true.

import type { Work } from '../../../core/time-slice.js';
import { claiming, pointing } from '../basic/intersections.js';
import { hiddenPair, nakedPair } from '../basic/subsets.js';
import {
  chainRating,
  type Finding,
  type Findings,
  finder,
  nodeLimit,
  type SearchLimits,
} from '../finding.js';
import { xWing } from '../patterns/fish.js';
import { casesReasoning, contradictionReasoning } from './forcing-reasoning.js';
import { candidateOf, type Fact, factOf, holds, Network, opposite } from './implications.js';
import { Supposition } from './supposition.js';

const NISHIO_RATING = 7.5;
const STATIC_RATING = 8;
export const DYNAMIC_RATING = 8.5;
const PLUS_RATING = 9;

const LEMMAS = [pointing, claiming, hiddenPair, nakedPair, xWing];
/** Patterns are slow to look for, so they are tried only for the suppositions with the most facts. On a 9×9 that is nearly all. */
const MOST_WITH_PATTERNS = 200;

function effectOf({ candidates }: Network, fact: Fact): Pick<Finding, 'placements' | 'eliminations'> {
  const candidate = candidates[candidateOf(fact)];
  return holds(fact) ? { placements: [candidate] } : { eliminations: [candidate] };
}

/** For each candidate, the supposition that might be refuted: the wrong one, or both if that is not known. */
function factsToRefute({ candidates }: Network, { solution }: SearchLimits): Fact[] {
  return candidates.flatMap(({ cell, value }, index) =>
    solution ? factOf(index, solution[cell] !== value) : [factOf(index, true), factOf(index, false)],
  );
}

function* refutation<Name extends string>(
  network: Network,
  supposition: Supposition,
  technique: Name,
  base: number,
): Findings<Name> {
  const { contradiction: clash, facts } = supposition;
  if (clash === undefined) return yield;
  const length = supposition.proofOf(clash).size + supposition.proofOf(opposite(clash)).size;
  yield {
    technique,
    rating: chainRating(base, length),
    length,
    ...effectOf(network, opposite(facts[0])),
    reasoning: () => contradictionReasoning(network, supposition, clash),
  };
}

/** Finds the facts that follow from every candidate of a premise. `suppositions[i]` supposes that candidate i is true. */
function* agreements<Name extends string>(
  network: Network,
  suppositions: readonly Supposition[],
  [ofCell, ofHouse]: readonly [Name, Name],
  base: number,
  limits: SearchLimits,
): Findings<Name> {
  for (const [premise, members] of network.members.entries()) {
    const cases = members.map((member) => suppositions[member]);
    const shortest = cases.reduce((a, b) => (a.facts.length <= b.facts.length ? a : b));
    for (const goal of shortest.facts) {
      if (!cases.every((supposition) => supposition.knows(goal))) continue;
      const limit = nodeLimit(base, limits.ceiling);
      const length = cases.reduce((sum, supposition) => sum + supposition.proofOf(goal, limit - sum).size, 0);
      if (length > limit) continue;
      yield {
        technique: 'cell' in network.premises[premise] ? ofCell : ofHouse,
        rating: chainRating(base, length),
        length,
        ...effectOf(network, goal),
        reasoning: () => casesReasoning(network, premise, cases, goal),
      };
    }
    yield;
  }
}

function* supposeEach(network: Network, starts: readonly Fact[], dynamic: boolean): Work<Supposition[]> {
  const suppositions: Supposition[] = [];
  for (const start of starts) {
    suppositions.push(new Supposition(network, start, dynamic));
    yield;
  }
  return suppositions;
}

function everyPlacement({ candidates }: Network): Fact[] {
  return candidates.map((_, index) => factOf(index, true));
}

export const nishio = finder({
  techniques: ['nishio'],
  rating: NISHIO_RATING,
  *find(grid, limits): Findings<'nishio'> {
    const network = new Network(grid, false);
    for (const start of factsToRefute(network, limits)) {
      yield* refutation(network, new Supposition(network, start, true), 'nishio', NISHIO_RATING);
    }
  },
});

export const staticForcingChains = finder({
  techniques: ['cell-forcing-chains', 'region-forcing-chains'],
  rating: STATIC_RATING,
  *find(grid, limits): Findings<'cell-forcing-chains' | 'region-forcing-chains'> {
    const network = new Network(grid, true);
    const suppositions = yield* supposeEach(network, everyPlacement(network), false);
    yield* agreements(
      network,
      suppositions,
      ['cell-forcing-chains', 'region-forcing-chains'],
      STATIC_RATING,
      limits,
    );
  },
});

export const dynamicForcingChains = finder({
  techniques: ['dynamic-forcing-chains'],
  rating: DYNAMIC_RATING,
  *find(grid, limits): Findings<'dynamic-forcing-chains'> {
    const technique = 'dynamic-forcing-chains';
    const network = new Network(grid, true);
    const suppositions = yield* supposeEach(network, everyPlacement(network), true);
    for (const start of factsToRefute(network, limits)) {
      const supposition = holds(start)
        ? suppositions[candidateOf(start)]
        : new Supposition(network, start, true);
      yield* refutation(network, supposition, technique, DYNAMIC_RATING);
    }
    yield* agreements(network, suppositions, [technique, technique], DYNAMIC_RATING, limits);
  },
});

export const dynamicPlus = finder({
  techniques: ['dynamic-plus'],
  rating: PLUS_RATING,
  *find(grid, limits): Findings<'dynamic-plus'> {
    const network = new Network(grid, true);
    const suppositions = yield* supposeEach(network, factsToRefute(network, limits), true);
    suppositions.sort((a, b) => b.facts.length - a.facts.length);
    for (const supposition of suppositions.slice(0, MOST_WITH_PATTERNS)) {
      yield* supposition.followPatterns(LEMMAS);
      yield* refutation(network, supposition, 'dynamic-plus', PLUS_RATING);
    }
  },
});

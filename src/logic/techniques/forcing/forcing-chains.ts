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
  named,
  nodeLimit,
  type SearchLimits,
} from '../finding.js';
import { xWing } from '../patterns/fish.js';
import { casesReasoning, contradictionReasoning } from './forcing-text.js';
import { candidateOf, type Fact, factOf, holds, Network, opposite } from './implications.js';
import { Supposition } from './supposition.js';

const NISHIO_RATING = 7.5;
const STATIC_RATING = 8;
const DYNAMIC_RATING = 8.5;
const PLUS_RATING = 9;

const LEMMAS = [pointing, claiming, hiddenPair, nakedPair, xWing];
/** Patterns are slow to look for, so only the suppositions that have gone furthest get them: on a 9×9, nearly all. */
const MOST_PURSUED = 200;

function effectOf({ candidates }: Network, fact: Fact): Pick<Finding, 'placements' | 'eliminations'> {
  const candidate = candidates[candidateOf(fact)];
  return holds(fact) ? { placements: [candidate] } : { eliminations: [candidate] };
}

/** For each candidate, the supposition that might be refuted: the wrong one, or both if that is not known. */
function suspectsOf({ candidates }: Network, { solution }: SearchLimits): Fact[] {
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
    reasoning: (words) => contradictionReasoning(network, supposition, clash, words),
  };
}

/** `suppositions` has one for each candidate, that it is true. */
function* agreements<Name extends string>(
  network: Network,
  suppositions: readonly Supposition[],
  [ofCell, ofHouse]: readonly [Name, Name],
  base: number,
  wanted: SearchLimits,
): Findings<Name> {
  for (const [truth, members] of network.members.entries()) {
    const cases = members.map((member) => suppositions[member]);
    const poorest = cases.reduce((a, b) => (a.facts.length <= b.facts.length ? a : b));
    for (const goal of poorest.facts) {
      if (!cases.every((supposition) => supposition.knows(goal))) continue;
      const limit = nodeLimit(base, wanted.ceiling);
      const length = cases.reduce((sum, supposition) => sum + supposition.proofOf(goal, limit - sum).size, 0);
      if (length > limit) continue;
      yield {
        technique: 'cell' in network.premises[truth] ? ofCell : ofHouse,
        rating: chainRating(base, length),
        length,
        ...effectOf(network, goal),
        reasoning: (words) => casesReasoning(network, truth, cases, goal, words),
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
  techniques: named(
    'nishio',
    'Suppose one candidate and follow only its value from house to house, until that value has no place left somewhere.',
  ),
  rating: NISHIO_RATING,
  *find(grid, wanted): Findings<'nishio'> {
    const network = new Network(grid, false);
    for (const suspect of suspectsOf(network, wanted)) {
      yield* refutation(network, new Supposition(network, suspect, true), 'nishio', NISHIO_RATING);
    }
  },
});

export const staticForcingChains = finder({
  techniques: {
    ...named(
      'cell-forcing-chains',
      'Every candidate of one cell starts a chain, and all of them come to the same conclusion.',
    ),
    ...named(
      'region-forcing-chains',
      'Every place for a value in one house starts a chain, and all of them come to the same conclusion.',
    ),
  },
  rating: STATIC_RATING,
  *find(grid, wanted): Findings<'cell-forcing-chains' | 'region-forcing-chains'> {
    const network = new Network(grid, true);
    const suppositions = yield* supposeEach(network, everyPlacement(network), false);
    yield* agreements(
      network,
      suppositions,
      ['cell-forcing-chains', 'region-forcing-chains'],
      STATIC_RATING,
      wanted,
    );
  },
});

export const dynamicForcingChains = finder({
  techniques: named(
    'dynamic-forcing-chains',
    'Suppose a candidate and fill in the singles that follow, until they contradict each other or agree with every other case.',
  ),
  rating: DYNAMIC_RATING,
  *find(grid, wanted): Findings<'dynamic-forcing-chains'> {
    const technique = 'dynamic-forcing-chains';
    const network = new Network(grid, true);
    const suppositions = yield* supposeEach(network, everyPlacement(network), true);
    for (const suspect of suspectsOf(network, wanted)) {
      const supposition = holds(suspect)
        ? suppositions[candidateOf(suspect)]
        : new Supposition(network, suspect, true);
      yield* refutation(network, supposition, technique, DYNAMIC_RATING);
    }
    yield* agreements(network, suppositions, [technique, technique], DYNAMIC_RATING, wanted);
  },
});

export const dynamicPlus = finder({
  techniques: named(
    'dynamic-plus',
    'Suppose a candidate and follow it with singles, intersections, pairs and X-Wings, until they contradict each other.',
    'Dynamic forcing chain with patterns',
  ),
  rating: PLUS_RATING,
  *find(grid, wanted): Findings<'dynamic-plus'> {
    const network = new Network(grid, true);
    const suppositions = yield* supposeEach(network, suspectsOf(network, wanted), true);
    suppositions.sort((a, b) => b.facts.length - a.facts.length);
    for (const supposition of suppositions.slice(0, MOST_PURSUED)) {
      yield* supposition.pursue(LEMMAS);
      yield* refutation(network, supposition, 'dynamic-plus', PLUS_RATING);
    }
  },
});

// Puts a forcing chain into words. It names each cell that gets filled, and leaves out the obvious eliminations.

import { listed } from '../../../core/english.js';
import type { CandidateGroup, Link } from '../../link.js';
import type { Words } from '../../step-text.js';
import type { Reasoning } from '../finding.js';
import { candidateOf, type Fact, holds, type Network, opposite } from './implications.js';
import type { Supposition } from './supposition.js';

/** A supposition, and the facts that it is followed to. */
interface Branch {
  supposition: Supposition;
  goals: Fact[];
}

function factsOf({ supposition, goals }: Branch): Fact[] {
  const proofs = goals.map((goal) => supposition.proofOf(goal));
  return supposition.facts.filter((fact) => proofs.some((proof) => proof.has(fact)));
}

function claimOf({ candidates }: Network, fact: Fact, words: Words): string {
  return words.claim(candidates[candidateOf(fact)], holds(fact));
}

function groundsOf(network: Network, supposition: Supposition, fact: Fact, words: Words): string {
  const index = supposition.premiseBehind(fact);
  if (index !== undefined) {
    const premise = network.premises[index];
    return 'cell' in premise ? 'its last candidate' : `nowhere else in ${words.house(premise.house)}`;
  }
  const lemma = supposition.lemmaBehind(fact);
  if (!lemma) return `as ${claimOf(network, supposition.causesOf(fact)[0], words)}`;
  const places = (lemma.premises?.() ?? []).map((premise) =>
    'cell' in premise ? words.cell(premise.cell) : words.house(premise.house),
  );
  return `${lemma.technique} in ${listed([...new Set(places)])}`;
}

function branchText(network: Network, branch: Branch, words: Words): string {
  const { supposition, goals } = branch;
  const [start, ...rest] = factsOf(branch);
  const facts = rest.filter((fact) => holds(fact) || goals.includes(fact) || supposition.lemmaBehind(fact));
  const told = facts.map((fact, index) => {
    const claim = claimOf(network, fact, words);
    // The reason is left out if it is the previous claim, or if the next claim has the same one.
    const lemma = supposition.lemmaBehind(fact);
    const isPlain = lemma
      ? lemma === supposition.lemmaBehind(facts[index + 1] ?? start)
      : !holds(fact) && supposition.causesOf(fact)[0] === (facts[index - 1] ?? start);
    return isPlain ? claim : `${claim} (${groundsOf(network, supposition, fact, words)})`;
  });
  const supposed = claimOf(network, start, words);
  return told.length === 0 ? `One case is that ${supposed}.` : `If ${supposed}, then ${listed(told)}.`;
}

function pictureOf(network: Network, branches: readonly Branch[]): Omit<Reasoning, 'reason'> {
  const groupOf = (fact: Fact): CandidateGroup => {
    const { cell, value } = network.candidates[candidateOf(fact)];
    return { cells: [cell], value };
  };
  const links = branches.flatMap((branch) =>
    factsOf(branch).flatMap((fact): Link[] =>
      branch.supposition.lemmaBehind(fact)
        ? []
        : branch.supposition
            .causesOf(fact)
            .map((cause) => ({ from: groupOf(cause), to: groupOf(fact), strong: holds(fact) })),
    ),
  );
  return {
    candidates: branches.flatMap(factsOf).map((fact) => network.candidates[candidateOf(fact)]),
    links,
  };
}

export function contradictionReasoning(
  network: Network,
  supposition: Supposition,
  clash: Fact,
  words: Words,
): Reasoning {
  const branch = { supposition, goals: [clash, opposite(clash)] };
  const { cell, value } = network.candidates[candidateOf(clash)];
  const symbol = words.value(value);
  return {
    reason: `${branchText(network, branch, words)} That makes ${words.cell(cell)} both ${symbol} and not ${symbol}.`,
    ...pictureOf(network, [branch]),
  };
}

/** The cases are the candidates of a premise, given by its index, and each of them leads to `goal`. */
export function casesReasoning(
  network: Network,
  index: number,
  cases: readonly Supposition[],
  goal: Fact,
  words: Words,
): Reasoning {
  const { grid } = network;
  const premise = network.premises[index];
  const cells = network.members[index].map((member) => network.candidates[member].cell);
  const opening =
    'cell' in premise
      ? `${words.cell(premise.cell)} is ${words.values(grid.candidates[premise.cell], 'or')}.`
      : `In ${words.house(premise.house)}, ${words.value(premise.value)} can go only in ${words.cells(cells, 'or')}.`;
  const branches = cases.map((supposition) => ({ supposition, goals: [goal] }));
  const texts = branches.map((branch) => branchText(network, branch, words));
  return {
    reason: `${opening} ${texts.join(' ')} Every case agrees.`,
    houses: 'cell' in premise ? [] : [premise.house],
    ...pictureOf(network, branches),
  };
}

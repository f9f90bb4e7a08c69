// What a reader is shown of a forcing chain. It names each cell that gets filled, and leaves out the obvious eliminations.

import { valuesOf } from '../../../board/value-masks.js';
import type { CandidateGroup, Link } from '../../link.js';
import type { Case, Claim, Grounds, LemmaName } from '../../roles.js';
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

function claimOf({ candidates }: Network, fact: Fact): Claim {
  return { ...candidates[candidateOf(fact)], holds: holds(fact) };
}

function groundsOf(network: Network, supposition: Supposition, fact: Fact): Grounds {
  const { grid } = network;
  const index = supposition.premiseBehind(fact);
  if (index !== undefined) {
    const premise = network.premises[index];
    return 'cell' in premise
      ? { kind: 'last-candidate' }
      : { kind: 'last-place', house: grid.houseId(premise.house) };
  }
  const lemma = supposition.lemmaBehind(fact);
  if (!lemma) return { kind: 'claim', claim: claimOf(network, supposition.causesOf(fact)[0]) };
  const premises = lemma.premises?.() ?? [];
  const houses = new Set(premises.flatMap((premise) => ('house' in premise ? premise.house : [])));
  return {
    kind: 'pattern',
    technique: lemma.technique as LemmaName,
    cells: premises.flatMap((premise) => ('cell' in premise ? premise.cell : [])),
    houses: [...houses].map((house) => grid.houseId(house)),
  };
}

function caseOf(network: Network, branch: Branch): Case {
  const { supposition, goals } = branch;
  const [start, ...rest] = factsOf(branch);
  const facts = rest.filter((fact) => holds(fact) || goals.includes(fact) || supposition.lemmaBehind(fact));
  const consequences = facts.map((fact, index) => {
    const claim = claimOf(network, fact);
    // The grounds are left out if they are the previous claim, or if the next claim has the same.
    const lemma = supposition.lemmaBehind(fact);
    const isPlain = lemma
      ? lemma === supposition.lemmaBehind(facts[index + 1] ?? start)
      : !holds(fact) && supposition.causesOf(fact)[0] === (facts[index - 1] ?? start);
    return isPlain ? claim : { ...claim, grounds: groundsOf(network, supposition, fact) };
  });
  return { supposed: claimOf(network, start), consequences };
}

function pictureOf(network: Network, branches: readonly Branch[]): Omit<Reasoning, 'roles'> {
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

export function contradictionReasoning(network: Network, supposition: Supposition, clash: Fact): Reasoning {
  const branch = { supposition, goals: [clash, opposite(clash)] };
  const conflict = network.candidates[candidateOf(clash)];
  return {
    roles: { kind: 'forcing-contradiction', conflict, ...caseOf(network, branch) },
    ...pictureOf(network, [branch]),
  };
}

/** The cases are the candidates of a premise, given by its index, and each of them leads to `goal`. */
export function casesReasoning(
  network: Network,
  index: number,
  cases: readonly Supposition[],
  goal: Fact,
): Reasoning {
  const { grid } = network;
  const premise = network.premises[index];
  const cells = network.members[index].map((member) => network.candidates[member].cell);
  const options =
    'cell' in premise
      ? { cell: premise.cell, values: valuesOf(grid.candidates[premise.cell]) }
      : { house: grid.houseId(premise.house), value: premise.value, cells };
  const branches = cases.map((supposition) => ({ supposition, goals: [goal] }));
  return {
    roles: { kind: 'forcing-cases', options, cases: branches.map((branch) => caseOf(network, branch)) },
    houses: 'cell' in premise ? [] : [premise.house],
    ...pictureOf(network, branches),
  };
}

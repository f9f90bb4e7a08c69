import type { Candidate } from '../../../board/board.js';
import type { Work } from '../../../core/time-slice.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { Finder, Finding } from '../finding.js';
import { candidateOf, type Fact, factOf, holds, type Network, opposite } from './implications.js';

/** A pattern that appears only under the supposition, and the facts that make it appear. */
interface Lemma {
  finding: Finding;
  causes: Fact[];
}

const UNKNOWN = -1;
const SUPPOSED = -2;
const FIRST_LEMMA = -3;

/**
 * All that follows from one fact, breadth first. A true candidate makes the others of its premises false, and the
 * last candidate of a premise is true. A static chain concludes that only for a premise of two candidates. A dynamic
 * one counts every candidate that it has eliminated, and stops at a contradiction.
 */
export class Supposition {
  readonly facts: Fact[] = [];
  /** A fact that was derived although its opposite was known. */
  contradiction: Fact | undefined;
  readonly #network: Network;
  readonly #dynamic: boolean;
  /** Why each fact is known. A true one: the premise that it is the last of. A false one: the true fact that excludes it, or a lemma. */
  readonly #causes: Int16Array;
  /** For each premise, how many of its candidates have been followed as false. */
  readonly #losses: Uint8Array;
  readonly #lemmas: Lemma[] = [];
  #followed = 0;

  constructor(network: Network, start: Fact, dynamic: boolean) {
    this.#network = network;
    this.#dynamic = dynamic;
    this.#causes = new Int16Array(2 * network.candidates.length).fill(UNKNOWN);
    this.#losses = new Uint8Array(network.premises.length);
    this.#learn(start, SUPPOSED);
    this.#follow();
  }

  knows(fact: Fact): boolean {
    return this.#causes[fact] !== UNKNOWN;
  }

  #learn(fact: Fact, cause: number): void {
    if (this.knows(fact) || this.contradiction !== undefined) return;
    this.#causes[fact] = cause;
    this.facts.push(fact);
    if (this.#dynamic && this.knows(opposite(fact))) this.contradiction = fact;
  }

  #follow(): void {
    const { members, premisesOf } = this.#network;
    while (this.#followed < this.facts.length && this.contradiction === undefined) {
      const fact = this.facts[this.#followed++];
      const candidate = candidateOf(fact);
      for (const premise of premisesOf[candidate]) {
        const options = members[premise];
        if (holds(fact)) {
          for (const option of options) if (option !== candidate) this.#learn(factOf(option, false), fact);
        } else if (options.length - (this.#dynamic ? ++this.#losses[premise] : 1) === 1) {
          this.#learn(factOf(this.#lastOption(options, candidate), true), premise);
        }
      }
    }
  }

  /** The candidate that is left. If all are known to be false, the latest, which makes the contradiction. */
  #lastOption(options: readonly number[], lost: number): number {
    if (options.length === 2) return options[0] + options[1] - lost;
    for (const option of options) if (!this.knows(factOf(option, false))) return option;
    return candidateOf(
      this.facts.findLast((fact) => !holds(fact) && options.includes(candidateOf(fact))) ?? 0,
    );
  }

  /** Applies what `finders` find in the grid under this supposition, until there is a contradiction or nothing more. */
  *followPatterns(finders: readonly Finder[]): Work<void> {
    const { candidates, grid: actual } = this.#network;
    const grid = actual.clone();
    for (let applied = 0; applied < this.facts.length && this.contradiction === undefined; ) {
      for (const fact of this.facts.slice(applied)) {
        const { cell, value } = candidates[candidateOf(fact)];
        if (holds(fact)) grid.place(cell, value);
        else grid.eliminate(cell, value);
      }
      applied = this.facts.length;
      for (const finder of finders) {
        for (const finding of finder.find(grid, { ceiling: Infinity })) {
          if (finding) this.#useLemma(finding, grid);
        }
        if (applied < this.facts.length) break;
      }
      this.#follow();
      yield;
    }
  }

  #useLemma(finding: Finding, supposed: LogicGrid): void {
    const network = this.#network;
    const isGone = ({ cell, value }: Candidate): boolean => !supposed.has(cell, value);
    const causes = (finding.premises?.() ?? [])
      .flatMap((premise) => network.membersOf(premise))
      .filter((member) => isGone(network.candidates[member]))
      .map((member) => factOf(member, false));
    const cause = FIRST_LEMMA - this.#lemmas.length;
    this.#lemmas.push({ finding, causes });
    for (const { cell, value } of finding.eliminations ?? []) {
      this.#learn(factOf(network.indexOf(cell, value), false), cause);
    }
  }

  /** The index of the premise that made a true fact so, unless that fact was supposed. */
  premiseBehind(fact: Fact): number | undefined {
    return holds(fact) && this.#causes[fact] >= 0 ? this.#causes[fact] : undefined;
  }

  lemmaBehind(fact: Fact): Finding | undefined {
    const cause = this.#causes[fact];
    return cause <= FIRST_LEMMA ? this.#lemmas[FIRST_LEMMA - cause].finding : undefined;
  }

  causesOf(fact: Fact): Fact[] {
    const cause = this.#causes[fact];
    if (cause === SUPPOSED) return [];
    if (cause <= FIRST_LEMMA) return this.#lemmas[FIRST_LEMMA - cause].causes;
    if (!holds(fact)) return [cause];
    return this.#network.members[cause]
      .filter((option) => option !== candidateOf(fact))
      .map((option) => factOf(option, false));
  }

  /** `fact` and all that it depends on. The count stops soon after `limit`. */
  proofOf(fact: Fact, limit = Infinity): Set<Fact> {
    const proof = new Set([fact]);
    for (const needed of proof) {
      if (proof.size > limit) break;
      for (const cause of this.causesOf(needed)) proof.add(cause);
    }
    return proof;
  }
}

// Looks for one solution by conflict-driven clause learning (Marques-Silva and Sakallah, 1996). The items are never
// written as clauses: what one forces is explained only when a dead end asks. It branches on the items of recent
// dead ends, tries the options that it took before, and restarts by Luby's sequence.
import { Random } from '../../core/random.js';
import { StepBudget } from '../../core/step-budget.js';
import type { Task } from '../../core/task.js';
import type { Model } from '../problem/model.js';
import { Clauses } from './clauses.js';
import { PartialSolution } from './partial-solution.js';

const DEAD_ENDS_PER_RUN = 20;
/** Each dead end counts for this much more than the one before. */
const RECENCY = 1.02;
/** What it adds to an option's score that it was taken before, and the most that chance multiplies it by. */
const TAKEN_BEFORE = 5;
const NOISE = 1.2;

export class ClauseLearning {
  readonly #model: Model;
  readonly #partial: PartialSolution;
  readonly #clauses: Clauses;
  /** The place in the trail of each choice. */
  readonly #choices: number[] = [];
  /** For each option, whether it was taken when it was last set. */
  readonly #wasTaken: Uint8Array;
  /** For each item, the dead ends that it took part in. */
  readonly #failures: Float64Array;
  #failureWeight = 1;
  readonly #random = new Random(0);

  constructor(model: Model) {
    this.#model = model;
    this.#partial = new PartialSolution(model);
    this.#clauses = new Clauses(this.#partial);
    this.#wasTaken = new Uint8Array(model.itemsOf.length);
    this.#failures = new Float64Array(model.min.length).fill(1);
  }

  /** The options of a solution, or undefined if there is none. */
  *run(): Task<number[] | undefined> {
    const partial = this.#partial;
    const stepBudget = new StepBudget();
    if (!partial.start()) return undefined;
    for (let run = 1, deadEnds = 0; ; partial.work = 0) {
      const conflict = this.#clauses.propagate();
      if (conflict) {
        if (this.#choices.length === 0) return undefined;
        this.#learn(conflict);
        deadEnds++;
      } else if (deadEnds >= DEAD_ENDS_PER_RUN * luby(run) || this.#clauses.isFull) {
        this.#undoChoices(0);
        if (this.#clauses.isFull) this.#clauses.reduce();
        [run, deadEnds] = [run + 1, 0];
      } else {
        const item = this.#chooseItem();
        if (item < 0) return partial.takenOptions();
        this.#choices.push(partial.trail.length);
        partial.set(this.#chooseOption(item), 1);
      }
      if (stepBudget.isDue(partial.work)) yield { found: 0 };
    }
  }

  /**
   * Replaces the latest option of the conflict by its causes, until only one is left from the last choice on. That
   * one gets the opposite sign, as far back as the others allow.
   */
  #learn(conflict: readonly number[]): void {
    const partial = this.#partial;
    const { trail, places, signs } = partial;
    const choices = this.#choices;
    const lastChoice = choices[choices.length - 1];
    const seen = new Set<number>();
    const earlier: number[] = [];
    let [causes, recent, place] = [conflict, 0, trail.length];
    for (;;) {
      for (const option of causes) {
        if (places[option] < choices[0] || seen.has(option)) continue;
        seen.add(option);
        if (places[option] >= lastChoice) recent++;
        else earlier.push(option);
      }
      do place--;
      while (!seen.has(trail[place]));
      if (--recent === 0) break;
      causes = this.#causesOf(trail[place]);
    }
    const isImplied = (option: number): boolean =>
      !choices.includes(places[option]) &&
      this.#causesOf(option).every((cause) => seen.has(cause) || places[cause] < choices[0]);
    const clause = [
      trail[place],
      ...earlier.filter((option) => !isImplied(option)).sort((a, b) => places[b] - places[a]),
    ];
    const levels = clause.map((option) => choices.findLastIndex((choice) => choice <= places[option]) + 1);
    const sign = signs[clause[0]];
    if (clause.length > 1) this.#clauses.learn(clause, new Set(levels).size);
    this.#undoChoices(levels[1] ?? 0);
    partial.set(clause[0], -sign, clause);
    this.#recordFailure(seen);
    partial.work += 60 * seen.size;
  }

  #recordFailure(options: Iterable<number>): void {
    const failures = this.#failures;
    for (const option of options)
      for (const item of this.#model.itemsOf[option]) failures[item] += this.#failureWeight;
    this.#failureWeight *= RECENCY;
    if (this.#failureWeight < 1e100) return;
    for (const item of failures.keys()) failures[item] = failures[item] / 1e100 + 1e-100;
    this.#failureWeight = 1;
  }

  /** A clause also lists the option that it forced. Callers have seen that one already. */
  #causesOf(option: number): readonly number[] {
    const partial = this.#partial;
    const cause = partial.causes[option];
    return typeof cause === 'number'
      ? partial.withSign(cause, -partial.signs[option], partial.places[option])
      : cause;
  }

  #undoChoices(kept: number): void {
    const { trail, signs } = this.#partial;
    const [length = trail.length] = this.#choices.splice(kept);
    for (let at = length; at < trail.length; at++) this.#wasTaken[trail[at]] = signs[trail[at]] > 0 ? 1 : 0;
    this.#partial.undoTo(length);
    this.#clauses.undoTo(length);
  }

  /** Of the items that need more options, the one with the fewest branches for each failure; or -1. */
  #chooseItem(): number {
    const { taken, free } = this.#partial;
    const { min } = this.#model;
    const failures = this.#failures;
    let best = -1;
    let least = Infinity;
    for (let item = 0; item < min.length; item++) {
      const need = min[item] - taken[item];
      if (need <= 0 || free[item] - need + 1 >= least * failures[item]) continue;
      best = item;
      least = (free[item] - need + 1) / failures[item];
    }
    this.#partial.work += min.length;
    return best;
  }

  /** Prefers an option whose items need a large share of the options that they have left. */
  #chooseOption(item: number): number {
    const partial = this.#partial;
    const { itemsOf, optionsOf } = this.#model;
    let [best, most] = [-1, -1];
    for (const option of optionsOf[item]) {
      if (partial.signs[option] !== 0) continue;
      let share = 0;
      for (const other of itemsOf[option]) share += Math.max(0, partial.need(other)) / partial.free[other];
      const score = share * NOISE ** (this.#random.below(64) / 64) + TAKEN_BEFORE * this.#wasTaken[option];
      if (score > most) [best, most] = [option, score];
      partial.work += 10 + itemsOf[option].length;
    }
    return best;
  }
}

/** 1, 1, 2, 1, 1, 2, 4, 1, 1, 2, … from 1 (Luby, Sinclair and Zuckerman, 1993). */
function luby(index: number): number {
  const half = 1 << (31 - Math.clz32(index));
  return index === 2 * half - 1 ? half : luby(index - half + 1);
}

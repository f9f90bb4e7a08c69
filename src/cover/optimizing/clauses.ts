import type { PartialSolution } from './partial-solution.js';

/** Options, each with a sign, that cannot all hold together. The first two are watched (Moskewicz and others, 2001). */
interface Clause {
  options: number[];
  signs: number[];
  /** The number of choices that it involved when it was learned. Fewer is better (Audemard and Simon, 2009). */
  levels: number;
}

/** The cap on the options of all clauses together, which keeps memory fixed. */
const MAX_SIZE = 2_000_000;
/** The number of clauses at which the worse half is first forgotten. */
const FIRST_LIMIT = 2000;

/** The clauses that a search has learned. */
export class Clauses {
  readonly #partial: PartialSolution;
  #clauses: Clause[] = [];
  /** By `watchOf`, the clauses to visit when an option gets a sign. */
  #watchers: (Clause[] | undefined)[];
  #propagated = 0;
  #size = 0;
  #limit = FIRST_LIMIT;

  constructor(partial: PartialSolution) {
    this.#partial = partial;
    this.#watchers = Array(2 * partial.signs.length);
  }

  get isFull(): boolean {
    return this.#clauses.length > this.#limit || this.#size > MAX_SIZE;
  }

  /** Records that the present signs of these options cannot all hold. The two that were set last come first. */
  learn(options: number[], levels: number): void {
    this.#add({ options, signs: options.map((option) => this.#partial.signs[option]), levels });
  }

  /** Call after the partial solution's own `undoTo`. */
  undoTo(length: number): void {
    this.#propagated = length;
  }

  /** Forgets the worse half. Call only when no choice is in force. */
  reduce(): void {
    const kept = this.#clauses.sort((a, b) => a.levels - b.levels).slice(0, this.#clauses.length / 2);
    this.#clauses = [];
    this.#watchers.fill(undefined);
    this.#size = 0;
    this.#limit *= 1.05;
    for (const clause of kept) this.#add(clause);
  }

  /** Like the partial solution's own `propagate`, but with the clauses too. */
  propagate(): readonly number[] | undefined {
    const partial = this.#partial;
    let conflict = partial.propagate();
    while (!conflict && this.#propagated < partial.trail.length) {
      conflict = this.#visit(partial.trail[this.#propagated++]) ?? partial.propagate();
    }
    return conflict;
  }

  #add(clause: Clause): void {
    this.#clauses.push(clause);
    this.#size += clause.options.length;
    this.#watch(clause, 0);
    this.#watch(clause, 1);
  }

  #watch(clause: Clause, at: number): void {
    const watch = watchOf(clause.options[at], clause.signs[at]);
    if (!this.#watchers[watch]?.push(clause)) this.#watchers[watch] = [clause];
  }

  /** Each clause that watches the option moves on to one that does not hold yet, or else forces its other watch. */
  #visit(option: number): number[] | undefined {
    const partial = this.#partial;
    const now = partial.signs;
    const watchers = this.#watchers[watchOf(option, now[option])];
    for (let index = 0; watchers && index < watchers.length; index++) {
      const clause = watchers[index];
      const { options, signs } = clause;
      const own = options[0] === option ? 0 : 1;
      const other = options[1 - own];
      partial.work += 4;
      if (now[other] === -signs[1 - own]) continue;
      let at = 2;
      while (at < options.length && now[options[at]] === signs[at]) at++;
      partial.work += at;
      if (at < options.length) {
        options[own] = options[at];
        signs[own] = signs[at];
        options[at] = option;
        signs[at] = now[option];
        this.#watch(clause, own);
        watchers[index--] = watchers[watchers.length - 1];
        watchers.pop();
      } else if (now[other] === 0) partial.set(other, -signs[1 - own], options);
      else return options;
    }
    return undefined;
  }
}

function watchOf(option: number, sign: number): number {
  return 2 * option + (sign > 0 ? 1 : 0);
}

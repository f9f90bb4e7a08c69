import type { Move, TracedLinks } from '../../engine/cover/traced-links.js';

/** A line of Knuth's profile. The first is for level 1, since the root has none. */
export interface ProfileLevel {
  /** At index n, the nodes whose item had n options. Solutions count with the dead ends, at 0. */
  lengths: number[];
  nodes: number;
  /** The updates that it took to reach those nodes from the level above. */
  updates: number;
}

/** The figures that Knuth's `dance` reports. */
export interface Totals {
  solutions: number;
  updates: number;
  nodes: number;
  profile: ProfileLevel[];
}

/** Runs a search step by step, and counts nodes and updates as Knuth's `dance` does. */
export class Tally {
  readonly #links: TracedLinks;
  readonly #levels: ProfileLevel[] = [];
  #longest = 0;

  constructor(links: TracedLinks) {
    this.#links = links;
  }

  step(): Move {
    const links = this.#links;
    const move = links.step();
    const { level } = links;
    if (move === 'branch') {
      const length = links.optionsAt(level);
      this.#longest = Math.max(this.#longest, length);
      this.#levels[level] ??= { lengths: [], nodes: 0, updates: 0 };
      this.#countNode(level, length);
    }
    if (move === 'solution') this.#countNode(level + 1, 0);
    if (move === 'branch' || move === 'try') this.#levels[level].updates += links.updates;
    return move;
  }

  #countNode(level: number, length: number): void {
    if (level === 0) return;
    const line = this.#levels[level - 1];
    line.lengths[length] = (line.lengths[length] ?? 0) + 1;
    line.nodes++;
  }

  /** The totals without the profile, which can be far larger than the problem. */
  summary(): Omit<Totals, 'profile'> {
    const sum = (field: 'nodes' | 'updates'): number =>
      this.#levels.reduce((total, line) => total + line[field], 0);
    return { solutions: this.#links.found, updates: sum('updates'), nodes: 1 + sum('nodes') };
  }

  *profile(): Generator<ProfileLevel> {
    for (const line of this.#levels) {
      const lengths = Array.from({ length: this.#longest + 1 }, (_, length) => line.lengths[length] ?? 0);
      yield { ...line, lengths };
    }
  }
}

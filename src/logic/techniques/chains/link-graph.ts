import type { LogicGrid } from '../../grid/logic-grid.js';
import type { CandidateGroup } from '../../link.js';
import { isSameList } from '../../rules/memo.js';
import { type Chain, conflictsOf } from './chain.js';
import { reversed, type StrongLink } from './strong-links.js';

/** An end of one strong link or more. Candidates are numbered `cell * size + value - 1`. */
interface Node {
  members: number[];
  /** The candidates that are false if this node is true. */
  conflicts: number[];
  /** What is true if this node is false. */
  strong: { link: StrongLink; to: Node }[];
  /** What is false if this node is true. Worked out when a search first asks. */
  weak?: Node[];
  /** The latest searches that found this node false, and true. */
  falseIn: number;
  trueIn: number;
}

/** A chain under construction, as a linked list whose earlier links are shared with other chains. */
interface PartialChain {
  link: StrongLink;
  end: Node;
  before?: PartialChain;
}

export interface FoundChain {
  chain: Chain;
  /** Whether its ends exclude each other. */
  closed: boolean;
}

/** Finds the shortest chains that can be made of some strong links, breadth first. */
export class LinkGraph {
  readonly #grid: LogicGrid;
  readonly #nodes: Node[] = [];
  /** For each candidate, the nodes whose first member it is. */
  readonly #nodesAt: Node[][];
  /** For each candidate, the latest search whose start conflicts with it. */
  readonly #conflictsWithStart: Int32Array;
  #search = 0;

  constructor(grid: LogicGrid) {
    this.#grid = grid;
    this.#nodesAt = new Array(grid.candidates.length * grid.size);
    this.#conflictsWithStart = new Int32Array(grid.candidates.length * grid.size);
  }

  /** All links must be added before the first search. Of two between the same ends, the earlier is kept. */
  add(links: readonly StrongLink[]): this {
    for (const link of links) {
      const [from, to] = [this.#nodeOf(link.from), this.#nodeOf(link.to)];
      if (from.conflicts.length === 0 || to.conflicts.length === 0) continue;
      if (from.strong.some((known) => known.to === to)) continue;
      from.strong.push({ link, to });
      to.strong.push({ link: reversed(link), to: from });
    }
    return this;
  }

  #nodeOf(group: CandidateGroup): Node {
    const { size } = this.#grid;
    const members = group.cells.map((cell) => cell * size + group.value - 1);
    this.#nodesAt[members[0]] ??= [];
    const alike = this.#nodesAt[members[0]];
    const known = alike.find((node) => isSameList(node.members, members));
    if (known) return known;
    const conflicts = conflictsOf(this.#grid, group).map(({ cell, value }) => cell * size + value - 1);
    const node = { members, conflicts, strong: [], weak: undefined, falseIn: 0, trueIn: 0 };
    alike.push(node);
    this.#nodes.push(node);
    return node;
  }

  #weakFrom({ conflicts }: Node): Node[] {
    const weak: Node[] = [];
    const isConflict = (member: number): boolean => conflicts.includes(member);
    for (const candidate of conflicts) {
      for (const node of this.#nodesAt[candidate] ?? []) if (node.members.every(isConflict)) weak.push(node);
    }
    return weak;
  }

  /**
   * For each two nodes, the shortest chain between them, if it is a loop or some candidate conflicts with both
   * its ends. `mostLinks` is called for each start, so the limit may fall during the search.
   */
  *chains(mostLinks: () => number): Generator<FoundChain | undefined> {
    for (const start of this.#nodes) {
      yield* this.#chainsFrom(start, mostLinks());
      yield;
    }
  }

  #chainsFrom(start: Node, mostLinks: number): FoundChain[] {
    const search = ++this.#search;
    const marks = this.#conflictsWithStart;
    for (const candidate of start.conflicts) marks[candidate] = search;
    const isMarked = (candidate: number): boolean => marks[candidate] === search;
    const found: FoundChain[] = [];
    let partials: PartialChain[] = [];
    this.#supposeFalse(start, undefined, partials);
    for (let length = 2; length <= mostLinks && partials.length > 0; length++) {
      const longer: PartialChain[] = [];
      for (const partial of partials) {
        partial.end.weak ??= this.#weakFrom(partial.end);
        for (const node of partial.end.weak) this.#supposeFalse(node, partial, longer);
      }
      for (const partial of longer) {
        const closed = partial.end.members.every(isMarked);
        if (closed || partial.end.conflicts.some(isMarked)) found.push({ chain: chainOf(partial), closed });
      }
      partials = longer;
    }
    return found;
  }

  /** Supposes that `node` is false, and adds a partial chain to each node that this newly makes true. */
  #supposeFalse(node: Node, before: PartialChain | undefined, partials: PartialChain[]): void {
    if (node.falseIn === this.#search) return;
    node.falseIn = this.#search;
    for (const { link, to } of node.strong) {
      if (to.trueIn === this.#search) continue;
      to.trueIn = this.#search;
      partials.push({ link, end: to, before });
    }
  }
}

function chainOf(last: PartialChain): Chain {
  const chain: StrongLink[] = [];
  for (let partial: PartialChain | undefined = last; partial; partial = partial.before)
    chain.push(partial.link);
  return chain.reverse();
}

// A chain is a sequence of strong links, each joined to the next by two ends that cannot both be true:
//
//   A ══ B ── C ══ D ── E ══ F      not A, so B, so not C, so D, so not E, so F
//
// Either A or F is therefore true, and whatever conflicts with both is false. If A and F conflict with each other
// the chain is a loop. A loop can start at any weak link, so one end of every weak link is true.
import type { Candidate } from '../../../board/board.js';
import { bitOf } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { CandidateGroup, Link } from '../../link.js';
import type { Reasoning } from '../finding.js';
import { cellSetOf } from '../patterns/almost-locked-sets.js';
import type { StrongLink } from './strong-links.js';

export type Chain = readonly StrongLink[];

export function membersOf({ cells, value }: CandidateGroup): Candidate[] {
  return cells.map((cell) => ({ cell, value }));
}

/** The candidates that are false if `group` is true. */
export function conflictsOf(grid: LogicGrid, { cells, value }: CandidateGroup): Candidate[] {
  const seen = grid.seeingAll(cells, value);
  return cells.length > 1 ? seen : [...seen, ...grid.candidatesIn(cells, ~bitOf(value))];
}

function conflict(grid: LogicGrid, { cell, value }: Candidate, group: CandidateGroup): boolean {
  return group.cells.every((other) =>
    value === group.value ? grid.tables.sees(cell, other) : cell === other,
  );
}

export function excludeEachOther(grid: LogicGrid, first: CandidateGroup, second: CandidateGroup): boolean {
  return first.cells.every((cell) => conflict(grid, { cell, value: first.value }, second));
}

/** The candidates that are eliminated if one of two groups is true. */
export function conflictsOfBoth(grid: LogicGrid, first: CandidateGroup, second: CandidateGroup): Candidate[] {
  return conflictsOf(grid, first).filter((candidate) => conflict(grid, candidate, second));
}

export function endsOf(chain: Chain): [CandidateGroup, CandidateGroup] {
  return [chain[0].from, chain[chain.length - 1].to];
}

/** In a loop each set also lacks one of its two linked values, and so holds all the others. */
export function loopEliminations(grid: LogicGrid, loop: Chain): Candidate[] {
  return loop.flatMap(({ from, to, set }, index) => {
    const atWeakLink = conflictsOfBoth(grid, to, loop[(index + 1) % loop.length].from);
    if (!set) return atWeakLink;
    return [...atWeakLink, ...grid.lockedOut(set.cells, set.values & ~bitOf(from.value) & ~bitOf(to.value))];
  });
}

/** The parts of a chain's reasoning that a picture shows. */
export function chainPicture(grid: LogicGrid, chain: Chain, closed = false): Omit<Reasoning, 'roles'> {
  const link = (from: CandidateGroup, to: CandidateGroup, strong: boolean): Link => ({
    from: copyOf(from),
    to: copyOf(to),
    strong,
  });
  const links = chain.flatMap(({ from, to }, index) => [
    link(from, to, true),
    link(to, chain[(index + 1) % chain.length].from, false),
  ]);
  return {
    candidates: chain.flatMap(({ from, to, set }) =>
      set ? grid.candidatesIn(set.cells) : [...membersOf(from), ...membersOf(to)],
    ),
    houses: chain.flatMap(({ house }) => house ?? []),
    links: closed ? links : links.slice(0, -1),
  };
}

export function chainReasoning(grid: LogicGrid, chain: Chain, closed: boolean): Reasoning {
  const links = chain.map(({ from, to, house = 0, set }) => ({
    from: copyOf(from),
    to: copyOf(to),
    ...(set ? { set: cellSetOf(set) } : { house: grid.houseId(house) }),
  }));
  return { roles: { kind: closed ? 'loop' : 'chain', links }, ...chainPicture(grid, chain, closed) };
}

function copyOf({ cells, value }: CandidateGroup): CandidateGroup {
  return { cells: [...cells], value };
}

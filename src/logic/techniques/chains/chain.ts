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
import type { Words } from '../../step-text.js';
import type { Reasoning } from '../finding.js';
import { setText } from '../patterns/almost-locked-sets.js';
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
export function chainPicture(grid: LogicGrid, chain: Chain, closed = false): Omit<Reasoning, 'reason'> {
  const copy = ({ cells, value }: CandidateGroup): CandidateGroup => ({ cells: [...cells], value });
  const link = (from: CandidateGroup, to: CandidateGroup, strong: boolean): Link => ({
    from: copy(from),
    to: copy(to),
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

/** Follows the chain from the supposition that its start is false. */
function chainText(chain: Chain, words: Words): string {
  const sentences = chain.map((link, index) => {
    const denial = words.group(link.from, false);
    const outcome =
      link.set?.cells.length === 1
        ? `it is ${words.value(link.to.value)}, its only other candidate`
        : `${words.group(link.to)} (${groundsOf(link, words)})`;
    return index === 0 ? `If ${denial}, ${outcome}.` : `Then ${denial}, so ${outcome}.`;
  });
  return sentences.join(' ');
}

function groundsOf({ house = 0, set }: StrongLink, words: Words): string {
  return set ? setText(set, words) : `nowhere else in ${words.house(house)}`;
}

export function chainReasoning(grid: LogicGrid, chain: Chain, words: Words): Reasoning {
  const [start, end] = endsOf(chain).map((group) => words.group(group));
  const ending =
    start === end
      ? 'The supposition defeats itself.'
      : `Either ${start} or ${end}, and a candidate that conflicts with both is false.`;
  return { reason: `${chainText(chain, words)} ${ending}`, ...chainPicture(grid, chain) };
}

export function loopReasoning(grid: LogicGrid, loop: Chain, words: Words): Reasoning {
  const locked = loop.some(({ set }) => set && set.cells.length > 1)
    ? ' Each group of cells also holds all its values that the loop does not use.'
    : '';
  const reason =
    `${chainText(loop, words)} That leads back to the start, and the loop can be followed in the other direction too. ` +
    `Wherever one claim in it rules out the next, one of the two is therefore true, and a candidate that conflicts with both is false.${locked}`;
  return { reason, ...chainPicture(grid, loop, true) };
}

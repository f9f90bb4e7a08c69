// A classic technique needs no change for a variant: it just finds fewer candidates, and more cells that see each
// other. But a reader who looks only at rows, columns and boxes cannot follow it, so the step names the rules.
import type { Candidate } from '../../../board/board.js';
import { allValues, bitOf, valuesOf } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { Ruleset } from '../../rules/ruleset.js';
import type { Finding, Reasoning } from '../finding.js';

/** The rule that keeps a value from a blank, if no house does. */
function ruleAgainst(grid: LogicGrid, ruleset: Ruleset, { cell, value }: Candidate): number | undefined {
  const holders = grid.peers[cell]
    .filter((peer) => grid.values[peer] === value)
    .map((peer) => ruleset.ruleBetween(cell, peer));
  if (holders.length > 0) return holders.includes(undefined) ? undefined : holders[0];
  const forbids = (allowed = -1): boolean => !(allowed & bitOf(value));
  return (
    ruleset.constraints.find(
      (each) => each.kind === 'values' && each.cells.includes(cell) && forbids(each.allowed),
    )?.rule ??
    ruleset.propagatorsOf[cell].find((each) => forbids(ruleset.lastBlankOf(each, grid.values)?.fitting))
      ?.constraint.rule
  );
}

/** The candidates whose absence makes a single. */
function absentFor(grid: LogicGrid, { roles, houses = [] }: Reasoning): Candidate[] {
  if (roles.kind === 'naked-single') {
    return valuesOf(allValues(grid.size) & ~bitOf(roles.value)).map((value) => ({ cell: roles.cell, value }));
  }
  if (roles.kind !== 'hidden-single') return [];
  const others = grid.geometry.houses[houses[0]].cells.filter(
    (cell) => !grid.values[cell] && cell !== roles.cell,
  );
  return others.map((cell) => ({ cell, value: roles.value }));
}

export function rulesBehind(
  grid: LogicGrid,
  ruleset: Ruleset,
  { eliminations = [] }: Finding,
  reasoning: Reasoning,
): number[] {
  const { candidates, links = [] } = reasoning;
  const ends =
    links.length > 0 && reasoning.roles.kind !== 'loop'
      ? [links[0].from, links[links.length - 1].to]
      : undefined;
  const holdersOf = (value: number): number[] =>
    ends?.flatMap((end) => (end.value === value ? end.cells : [])) ??
    candidates.flatMap((each) => (each.value === value ? each.cell : []));
  return [
    ...absentFor(grid, reasoning).map((absent) => ruleAgainst(grid, ruleset, absent)),
    ...eliminations.flatMap(({ cell, value }) =>
      holdersOf(value).map((holder) => ruleset.ruleBetween(cell, holder)),
    ),
    ...links.flatMap(({ from, to, strong }) =>
      strong ? [] : from.cells.flatMap((cell) => to.cells.map((other) => ruleset.ruleBetween(cell, other))),
    ),
  ].filter((rule) => rule !== undefined);
}

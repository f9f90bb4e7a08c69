// Solving as a person does: always take the easiest step that there is.
import type { Candidate } from '../board/board.js';
import type { Work } from '../core/time-slice.js';
import type { LogicGrid } from './grid/logic-grid.js';
import { stepText } from './sentences/step-text.js';
import type { StepWords } from './sentences/step-words.js';
import type { Step } from './step.js';
import type { Finder, Finding } from './techniques/finding.js';
import type { TechniqueName } from './techniques/names.js';
import { findersOf } from './techniques/rules/registry.js';
import { rulesBehind } from './techniques/rules/rules-behind.js';
import { ascending } from './wording/words.js';

export type Finders = readonly Finder<TechniqueName>[];
export type Deduction = Finding<TechniqueName>;

const SINGLES: readonly TechniqueName[] = ['full-house', 'rule-single', 'hidden-single', 'naked-single'];

export function ratingFinders({ ruleset }: LogicGrid): Finders {
  return findersOf(ruleset).filter(({ only }) => only !== 'explaining');
}

/** In a variant singles come first. Its rules can always remove a few more candidates, and a reader would tire of that. */
export function explainingFinders({ ruleset }: LogicGrid): Finders {
  const finders = findersOf(ruleset).filter(({ only }) => only !== 'rating');
  const rank = ({ techniques }: Finder<TechniqueName>): number => (SINGLES.includes(techniques[0]) ? 0 : 1);
  return ruleset ? finders.sort((one, other) => rank(one) - rank(other)) : finders;
}

/**
 * Runs the finders in order until one finds something. Returns its findings of the lowest rating, and any
 * others rated `floor` or less. Empty if no finder finds anything.
 */
export function* easiestFindings(
  grid: LogicGrid,
  finders: Finders,
  solution: readonly number[],
  floor = 0,
): Work<Deduction[]> {
  const limits = { ceiling: Infinity, solution };
  const found: Deduction[] = [];
  for (const finder of finders) {
    for (const finding of finder.find(grid, limits)) {
      if (!finding) yield;
      else if (finding.rating <= limits.ceiling) {
        limits.ceiling = Math.max(floor, finding.rating);
        found.push(finding);
      }
    }
    if (found.length > 0) break;
    yield;
  }
  return found.filter(({ rating }) => rating <= limits.ceiling);
}

/** The step to show: the easiest, then the shortest, then the one that places or eliminates most. */
export function* nextFinding(
  grid: LogicGrid,
  finders: Finders,
  solution: readonly number[],
): Work<Deduction | undefined> {
  const length = (finding: Finding): number => finding.length ?? 0;
  const effect = ({ placements = [], eliminations = [] }: Finding): number =>
    placements.length * grid.size + eliminations.length;
  const found = yield* easiestFindings(grid, finders, solution);
  return found.sort((a, b) => length(a) - length(b) || effect(b) - effect(a))[0];
}

export function apply(grid: LogicGrid, { placements = [], eliminations = [] }: Finding): void {
  for (const { cell, value } of eliminations) grid.eliminate(cell, value);
  for (const { cell, value } of placements) grid.place(cell, value);
}

/** Puts a finding into words. The grid must not have changed since it was found. */
export function stepOf(finding: Deduction, grid: LogicGrid, words: StepWords): Step {
  const { technique } = finding;
  const reasoning = finding.reasoning();
  const { roles, candidates, cells, houses = [], links = [] } = reasoning;
  const rules =
    grid.ruleset && ascending(reasoning.rules ?? rulesBehind(grid, grid.ruleset, finding, reasoning));
  const placements = inOrder(finding.placements);
  const eliminations = inOrder(finding.eliminations);
  return {
    technique,
    ...stepText({ technique, roles, placements, eliminations, rules }, words),
    roles,
    cells: ascending(cells ?? candidates.map(({ cell }) => cell)),
    houses: [...new Set(houses)].map((house) => grid.houseId(house)),
    candidates: inOrder(candidates),
    links,
    placements,
    eliminations,
    ...(rules && { rules }),
  };
}

/** Sorted copies, without duplicates. */
function inOrder(candidates: readonly Candidate[] = []): Candidate[] {
  const keys = ascending(candidates.map(({ cell, value }) => cell * 32 + value));
  return keys.map((key) => ({ cell: Math.floor(key / 32), value: key % 32 }));
}

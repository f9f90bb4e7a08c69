// What one constraint says about its own cells: the combinations of a cage, the limits of a sum, and so on.
import type { Candidate } from '../../../board/board.js';
import { countValues, lowestValue, maskOf, valuesOf } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { RuleRoles, SumOutcome } from '../../rule-roles.js';
import type { Propagator } from '../../rules/propagator.js';
import { type Finder, type Finding, type Findings, finder, raised } from '../finding.js';
import {
  blanksOf,
  constraintReasoning,
  equationOf,
  openConstraints,
  openHouseSums,
  optionsOf,
  sourceOf,
  unsupported,
} from './rule-grid.js';
import { canUseOnly, MOST_COMBINATIONS, sumDeductionOf } from './sum-outcomes.js';

interface Deduction {
  roles: RuleRoles;
  eliminations: Candidate[];
}

function deductionOf(grid: LogicGrid, propagator: Propagator, eliminations: Candidate[]): Deduction {
  const { constraint } = propagator;
  const { rule } = constraint;
  const equation = constraint.kind === 'sum' && equationOf(grid, constraint);
  if (equation) {
    const { outcome, eliminations: explained } = sumDeductionOf(grid, propagator, equation, eliminations);
    return {
      roles: { kind: 'rule-sum', source: sourceOf(grid, propagator), equation, outcome },
      eliminations: explained,
    };
  }
  if (constraint.kind === 'value-sets') {
    const filled = maskOf(constraint.cells.map((cell) => grid.values[cell]).filter(Boolean));
    const sets = constraint.sets.filter((set) => !(filled & ~set) && canUseOnly(grid, propagator, set));
    if (sets.length <= MOST_COMBINATIONS)
      return { roles: { kind: 'value-sets', rule, combinations: sets.map(valuesOf) }, eliminations };
  }
  const fitting = [...new Set(eliminations.map(({ cell }) => cell))].map((cell) => {
    const lost = eliminations.filter((gone) => gone.cell === cell).map(({ value }) => value);
    return { cell, values: valuesOf(grid.candidates[cell] & ~maskOf(lost)) };
  });
  return { roles: { kind: 'rule-fit', rule, fitting }, eliminations };
}

/** A cell that is the last blank of its constraint and keeps one candidate is filled at once. */
function findingOf<Name extends string>(
  grid: LogicGrid,
  propagator: Propagator,
  { roles, eliminations }: Deduction,
  [technique, rating]: readonly [Name, number],
): Finding<Name> {
  const [cell, ...others] = blanksOf(grid, propagator.cells);
  const left = grid.candidates[cell] & ~maskOf(eliminations.map(({ value }) => value));
  const isFilled = others.length === 0 && countValues(left) === 1;
  return {
    technique,
    rating,
    ...(isFilled ? { placements: [{ cell, value: lowestValue(left) }] } : { eliminations }),
    reasoning: () => constraintReasoning(grid, propagator, roles),
  };
}

function* deductionsIn(
  grid: LogicGrid,
  propagators: readonly Propagator[],
): Generator<[Propagator, Deduction] | undefined> {
  const options = optionsOf(grid);
  for (const propagator of propagators) {
    const eliminations = unsupported(
      grid,
      propagator.cells,
      propagator.supports(propagator.optionsIn(options)),
    );
    yield eliminations.length > 0 ? [propagator, deductionOf(grid, propagator, eliminations)] : undefined;
  }
}

export const ruleSingle = finder({
  techniques: ['rule-single'],
  rating: 1,
  find: (grid) =>
    openConstraints(grid).flatMap((propagator) => {
      const last = grid.ruleset?.lastBlankOf(propagator, grid.values);
      if (!last || countValues(last.fitting) !== 1) return [];
      const { constraint } = propagator;
      const { rule } = constraint;
      const equation = constraint.kind === 'sum' && equationOf(grid, constraint);
      const roles: RuleRoles = equation
        ? { kind: 'rule-sum', source: { rule }, equation, outcome: { type: 'last' } }
        : { kind: 'rule-fit', rule, fitting: [{ cell: last.cell, values: valuesOf(last.fitting) }] };
      return findingOf(grid, propagator, { roles, eliminations: [] }, ['rule-single', 1]);
    }),
});

type Name = 'combinations' | 'sum-limits' | 'rule-fit';

const BY_OUTCOME: Record<SumOutcome['type'], readonly [Name, number]> = {
  combinations: ['combinations', 2],
  'at-most': ['sum-limits', 2],
  'at-least': ['sum-limits', 2],
  range: ['sum-limits', 2],
  last: ['sum-limits', 2],
  fit: ['rule-fit', 2.4],
};

function techniqueOf(roles: RuleRoles): readonly [Name, number] {
  const outcome = roles.kind === 'rule-sum' ? roles.outcome : roles;
  if ('combinations' in outcome) return ['combinations', outcome.combinations.length === 1 ? 1.4 : 2];
  return BY_OUTCOME[roles.kind === 'rule-sum' ? roles.outcome.type : 'fit'];
}

/** A finder for each rating, so that each takes its turn among the classic ones. */
function constraintsRated(rating: number, techniques: readonly Name[]): Finder<Name> {
  function* find(grid: LogicGrid): Findings<Name> {
    const propagators = openConstraints(grid).filter(({ constraint }) => constraint.kind !== 'pair');
    for (const found of deductionsIn(grid, propagators)) {
      const technique = found && techniqueOf(found[1].roles);
      yield found && technique?.[1] === rating ? findingOf(grid, ...found, technique) : undefined;
    }
  }
  return { techniques, rating, find };
}

export const onlyCombination = constraintsRated(1.4, ['combinations']);
export const sums = constraintsRated(2, ['combinations', 'sum-limits']);
export const ruleFit = constraintsRated(2.4, ['rule-fit']);

/** Each blank after the first `fewest` adds a tenth. */
function inniesAndOuties(rating: number, fewest: number, most: number): Finder<'innies-outies'> {
  function* find(grid: LogicGrid): Findings<'innies-outies'> {
    const extraBlanks = ({ cells }: Propagator): number => blanksOf(grid, cells).length - fewest;
    const open = openHouseSums(grid).filter(
      (sum) => extraBlanks(sum) >= 0 && extraBlanks(sum) <= most - fewest,
    );
    for (const found of deductionsIn(grid, open)) {
      yield found && findingOf(grid, ...found, ['innies-outies', raised(rating, extraBlanks(found[0]))]);
    }
  }
  return { techniques: ['innies-outies'], rating, find };
}

export const fewInnies = inniesAndOuties(2.2, 1, 2);
export const manyInnies = inniesAndOuties(3.5, 3, Infinity);

// A trial removes all that it can, and most of that has no part in its failure. Going backwards finds what has.
import { bitOf, countValues, valuesOf } from '../../../board/value-masks.js';
import type { LogicGrid } from '../../grid/logic-grid.js';
import type { DeadEnd, Narrowing } from '../../rule-roles.js';
import type { Propagator } from '../../rules/propagator.js';
import { sourceOf } from './rule-grid.js';
import type { Cause, Failure, Removal, Trial } from './trial.js';

class Needs {
  /** For each cell, the candidates whose removal has yet to be accounted for. */
  readonly missing: Int32Array;
  /** The options just before the removal in hand. */
  readonly options: Int32Array;
  readonly #grid: LogicGrid;
  readonly #isThorough: boolean;

  constructor({ grid, options }: Trial, isThorough: boolean) {
    this.#grid = grid;
    this.options = options.slice();
    this.missing = new Int32Array(options.length);
    this.#isThorough = isThorough;
  }

  addCell(cell: number, values = -1): void {
    this.missing[cell] |= this.#grid.candidates[cell] & ~this.options[cell] & values;
  }

  addHouse(house: number, value: number): void {
    for (const cell of this.#grid.geometry.houses[house].cells) this.addCell(cell, bitOf(value));
  }

  /** What keeps the constraint from holding, with `cell` limited to `values` if one is given. */
  addConstraint(propagator: Propagator, cell?: number, values = 0): void {
    const { cells } = propagator;
    const options = cells.map((each) => (each === cell ? values : this.options[each]));
    cells.forEach((each, index) => {
      const lost = each === cell ? 0 : this.#grid.candidates[each] & ~options[index];
      // Puts back what makes no difference: first all that a cell has lost, and then one value at a time.
      for (const restored of this.#isThorough && lost ? [lost, ...valuesOf(lost).map(bitOf)] : []) {
        const before = options[index];
        options[index] |= restored;
        if (propagator.canHold(options)) options[index] = before;
      }
      this.addCell(each, lost & ~options[index]);
    });
  }
}

/** The removals that a failed trial depends on, in order. Unless `isThorough`, a constraint depends on all its cells. */
export function neededRemovals(trial: Trial, failure: Failure, isThorough: boolean): Removal[] {
  const needs = new Needs(trial, isThorough);
  if ('cell' in failure) needs.addCell(failure.cell);
  else if ('house' in failure) needs.addHouse(failure.house, failure.value);
  else needs.addConstraint(failure.propagator);
  const needed: Removal[] = [];
  for (let index = trial.log.length - 1; index >= 0; index--) {
    const { cell, removed: all, cause } = trial.log[index];
    const removed = all & needs.missing[cell];
    needs.options[cell] |= all;
    if (removed === 0) continue;
    needed.push({ ...trial.log[index], removed });
    if ('peer' in cause) needs.addCell(cause.peer);
    else if ('house' in cause) needs.addHouse(cause.house, cause.value);
    else if ('propagator' in cause) needs.addConstraint(cause.propagator, cell, removed);
  }
  return needed.reverse();
}

function groundsOf(grid: LogicGrid, cause: Cause): Narrowing['grounds'] {
  if ('house' in cause) return { kind: 'last-place', house: grid.houseId(cause.house) };
  return 'propagator' in cause
    ? { kind: 'rule', source: sourceOf(grid, cause.propagator) }
    : { kind: 'last-candidate' };
}

/** What to tell a reader, who sees for themselves what a filled cell removes from its peers. */
export function narrowingsOf(grid: LogicGrid, removals: readonly Removal[]): Narrowing[] {
  const left = grid.candidates.slice();
  const told = removals.flatMap(({ cell, removed, left: after, cause }) => {
    left[cell] = 'house' in cause || 'supposed' in cause ? after : left[cell] & ~removed;
    const isSingle = countValues(left[cell]) === 1;
    const isNews =
      !('peer' in cause) ||
      (isSingle && removals.some((later) => 'peer' in later.cause && later.cause.peer === cell));
    if ('supposed' in cause || !isNews) return [];
    const holds = left[cell] !== 0 && countValues(left[cell]) <= countValues(removed);
    return { cell, values: valuesOf(holds ? left[cell] : removed), holds, cause };
  });
  return told.map(({ cause, ...claim }, index) =>
    'propagator' in cause && cause === told[index + 1]?.cause
      ? claim
      : { ...claim, grounds: groundsOf(grid, cause) },
  );
}

export function deadEndOf(grid: LogicGrid, failure: Failure): DeadEnd {
  if ('cell' in failure) return { kind: 'no-candidate', cell: failure.cell };
  if ('house' in failure)
    return { kind: 'no-place', house: grid.houseId(failure.house), value: failure.value };
  return { kind: 'rule', source: sourceOf(grid, failure.propagator) };
}

import type { Board, Position } from '../../board/board.js';
import { findClashes } from '../../board/clashes.js';
import { bitOf } from '../../board/value-masks.js';
import { brokenRules } from '../../variants/broken-rules.js';
import { type Cause, findDeadEnd } from '../grid/contradiction.js';
import type { Propagator } from '../rules/propagator.js';
import { type Ruleset, rulesetOf } from '../rules/ruleset.js';
import { SweepGrid } from './sweep-grid.js';

/**
 * After each placement, removes every candidate that some constraint can no longer use, until none is left. The
 * result does not depend on the order of the placements. Saved trees rely on it, so a change needs a new version.
 */
class RuleSweepGrid extends SweepGrid {
  readonly #ruleset: Ruleset;

  constructor(ruleset: Ruleset) {
    super(ruleset.geometry, ruleset.peers);
    this.#ruleset = ruleset;
  }

  /** Places all the digits before it applies any constraint, which saves most of the work. */
  fill({ cells }: Board, marks: Position['marks']): this {
    this.#ruleset.allowed.forEach((mask, cell) => void this.eliminate(cell, ~mask));
    cells.forEach((value, cell) => {
      if (value) super.place(cell, value);
    });
    this.keepOnly(marks).#propagate(new Set(this.#ruleset.propagators));
    return this;
  }

  override clone(): SweepGrid {
    return new RuleSweepGrid(this.#ruleset).copy(this);
  }

  override place(cell: number, value: number): void {
    const { peers, propagatorsOf } = this.#ruleset;
    const pending = new Set(propagatorsOf[cell]);
    for (const peer of peers[cell]) {
      if (this.candidates[peer] & bitOf(value))
        for (const propagator of propagatorsOf[peer]) pending.add(propagator);
    }
    super.place(cell, value);
    this.#propagate(pending);
  }

  #propagate(pending: Set<Propagator>): void {
    const { values, candidates } = this;
    for (const propagator of pending) {
      if (this.contradicted) return;
      pending.delete(propagator);
      const { cells } = propagator;
      const supports = propagator.supports(
        cells.map((cell) => (values[cell] ? bitOf(values[cell]) : candidates[cell])),
      );
      if (supports[0] === 0) {
        this.failed = propagator.constraint;
        this.contradicted = true;
        return;
      }
      for (const [index, cell] of cells.entries()) {
        if (!(candidates[cell] & ~supports[index])) continue;
        this.eliminate(cell, ~supports[index]);
        for (const other of this.#ruleset.propagatorsOf[cell]) pending.add(other);
      }
    }
  }
}

/** For a classic board or a variant. A blank that has `marks` is limited to those. */
export function sweepGridOf(board: Board, marks?: Position['marks']): SweepGrid {
  const ruleset = rulesetOf(board);
  return ruleset ? new RuleSweepGrid(ruleset).fill(board, marks) : SweepGrid.of(board).keepOnly(marks);
}

/** Why a board's sweep grid is in contradiction: a clash, a digit that breaks a rule, or else a dead end. */
export function causeOf(board: Board, marks?: Position['marks']): Cause | undefined {
  const grid = sweepGridOf(board, marks);
  const [clash] = findClashes(board, grid.geometry);
  if (clash) return { kind: 'clash', ...clash };
  const [broken] = brokenRules(board);
  const { rule, cells } = broken ?? grid.failed ?? {};
  if (rule === undefined) return findDeadEnd(grid);
  const cell = cells.findLast((each) => Boolean(board.cells[each]) === Boolean(broken)) ?? cells[0];
  return { kind: 'no-candidate', cell, rule, ...(board.cells[cell] > 0 && { value: board.cells[cell] }) };
}

import { bitOf } from '../../board/value-masks.js';
import type { Automaton, Constraint } from '../constraints/constraint.js';
import type { Shape } from '../houses.js';
import { firstRepeated } from './fields.js';
import { type AutomatonSpec, cachedTable, maskWhere, tabulate } from './tables.js';

type Cells = readonly number[];

/** For each value of one cell, the mask of the values that another may then hold. */
export type PairTable = readonly number[];

/** Collects the constraints of a board's rules. It accepts repeated cells, which most constraints may not have. */
export class ConstraintList {
  readonly constraints: Constraint[] = [];
  readonly board: Shape;
  readonly size: number;
  /** The index of the rule that is being compiled. */
  rule = 0;

  constructor(board: Shape) {
    this.board = board;
    this.size = board.size;
  }

  house(cells: Cells): void {
    this.constraints.push({ kind: 'house', rule: this.rule, cells });
  }

  different(cells: Cells): void {
    if (cells.length > 1) this.constraints.push({ kind: 'different', rule: this.rule, cells });
  }

  values(cell: number, allowed: number): void {
    this.constraints.push({ kind: 'values', rule: this.rule, cells: [cell], allowed });
  }

  valueSets(cells: Cells, sets: readonly number[]): void {
    this.constraints.push({ kind: 'value-sets', rule: this.rule, cells, sets });
  }

  /** `key` names the relation and its parameters, so that the table is built once. */
  table(key: string, isAllowed: (first: number, second: number) => boolean): PairTable {
    const { size } = this;
    return cachedTable(`${size} pair ${key}`, () =>
      Array.from({ length: size }, (_, index) => maskWhere(size, (second) => isAllowed(index + 1, second))),
    );
  }

  pair(first: number, second: number, allowed: PairTable): void {
    if (first !== second) {
      this.constraints.push({ kind: 'pair', rule: this.rule, cells: [first, second], allowed });
      return;
    }
    const allowedWithItself = maskWhere(this.size, (value) => (allowed[value - 1] & bitOf(value)) !== 0);
    this.values(first, allowedWithItself);
  }

  /** Relates each cell of a line to the next `reach` cells. */
  pairsAlong(cells: Cells, allowed: PairTable, reach = 1): void {
    for (let first = 0; first < cells.length; first++) {
      for (let second = first + 1; second <= first + reach && second < cells.length; second++) {
        this.pair(cells[first], cells[second], allowed);
      }
    }
  }

  /** A cell that is listed twice counts twice. */
  sum(cells: Cells, total: number, weights?: readonly number[]): void {
    const { rule } = this;
    if (firstRepeated(cells) === undefined && !weights?.includes(0)) {
      this.constraints.push(
        weights ? { kind: 'sum', rule, cells, weights, total } : { kind: 'sum', rule, cells, total },
      );
      return;
    }
    const merged = new Map<number, number>();
    cells.forEach((cell, index) => void merged.set(cell, (merged.get(cell) ?? 0) + (weights?.[index] ?? 1)));
    for (const [cell, weight] of merged) if (weight === 0) merged.delete(cell);
    this.sum([...merged.keys()], total, [...merged.values()]);
  }

  equalSums(left: Cells, right: Cells): void {
    this.sum([...left, ...right], 0, [...left.map(() => 1), ...right.map(() => -1)]);
  }

  automaton(cells: Cells, automaton: Automaton): void {
    this.constraints.push({ kind: 'automaton', rule: this.rule, cells, automaton });
  }

  /** `key` names the automaton and its parameters, so that it is built once. */
  automatonFrom<State>(cells: Cells, key: string, spec: AutomatonSpec<State>): void {
    const automaton = cachedTable(`${this.size} automaton ${key}`, () => tabulate(this.size, spec));
    this.automaton(cells, automaton);
  }
}

import type { Constraint } from './constraints/constraint.js';
import type { Shape } from './houses.js';
import { ConstraintList } from './rules/constraint-list.js';
import { definitionOf } from './rules/registry.js';

/** The constraints of a checked board's rules, in the order of the rules. Rows, columns and regions are not among them. */
export function compileRules(board: Shape): Constraint[] {
  const list = new ConstraintList(board);
  for (const rule of board.rules ?? []) {
    definitionOf(rule).compile(rule, list);
    list.rule++;
  }
  return list.constraints;
}

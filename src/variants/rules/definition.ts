import type { Board } from '../../board/board.js';
import type { RuleKind, RuleOf } from '../../board/rule.js';
import type { ConstraintList } from './constraint-list.js';
import type { Field } from './fields.js';

/** What wording needs to know about a board. */
export type Notation = Pick<Board, 'size' | 'symbols'>;

/** All that the package knows about one kind of rule, apart from its drawing. */
export interface Definition<Rule> {
  /** Every field but `kind`. A rule with any other key is refused. */
  fields: Record<Exclude<keyof Rule, 'kind'>, Field>;
  /** What is wrong with a rule whose fields are each in order, worded to follow the rule's name. */
  problem?(rule: Rule, board: Board): string | false;
  /** What people call it, with its clue: `17 cage`. */
  label(rule: Rule, board: Notation): string;
  /** The rule as a setter would state it. Rules that differ only in what is drawn share one statement. */
  statement(rule: Rule, board: Notation): string;
  /** Adds constraints that together hold exactly when the rule does. */
  compile(rule: Rule, list: ConstraintList): void;
}

export type Definitions<Kinds extends RuleKind> = { [Kind in Kinds]: Definition<RuleOf<Kind>> };

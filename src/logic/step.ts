import type { Candidate } from '../board/board.js';
import type { HouseId } from '../board/houses.js';
import type { Link } from './link.js';
import type { BasicRoles, ChainRoles, PatternRoles } from './roles.js';
import type { RuleRoles } from './rule-roles.js';
import type { TechniqueName } from './techniques/names.js';

export type Roles = BasicRoles | PatternRoles | ChainRoles | RuleRoles;

/** One deduction, as plain data: enough to say it, draw it and apply it. */
export interface Step {
  /** The technique's fixed name, such as `x-wing`. */
  technique: TechniqueName;
  /** The same as people write it, such as `X-Wing`. */
  title: string;
  /** The reasoning and its conclusion, in the board's own symbols. */
  text: string;
  /** The named parts that `text` is made from. */
  roles: Roles;
  /** The cells of the pattern. */
  cells: number[];
  /** The houses that the reasoning looks at. */
  houses: HouseId[];
  /** The candidates of the pattern. */
  candidates: Candidate[];
  /** The inferences of a chain, in order. Most other techniques have none. */
  links: Link[];
  placements: Candidate[];
  eliminations: Candidate[];
  /** Only in a variant: the indexes of the rules that the step uses. */
  rules?: number[];
}

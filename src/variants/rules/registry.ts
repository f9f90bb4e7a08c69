import type { Rule, RuleKind } from '../../board/rule.js';
import type { Definition, Definitions } from './definition.js';
import { cellRules } from './kinds/cells.js';
import { customRules } from './kinds/custom.js';
import { houseRules } from './kinds/houses.js';
import { lineRules } from './kinds/lines.js';
import { neighbourRules } from './kinds/neighbours.js';
import { outsideRules } from './kinds/outside.js';
import { sumRules } from './kinds/sums.js';

/** The compiler insists that every kind of `Rule` is here. */
export const DEFINITIONS: Definitions<RuleKind> = {
  ...cellRules,
  ...houseRules,
  ...sumRules,
  ...neighbourRules,
  ...lineRules,
  ...outsideRules,
  ...customRules,
};

export function definitionOf(rule: Rule): Definition<Rule> {
  return DEFINITIONS[rule.kind] as Definition<Rule>;
}

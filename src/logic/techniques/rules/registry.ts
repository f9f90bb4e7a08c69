import type { Ruleset } from '../../rules/ruleset.js';
import { plainChains } from '../chains/alternating-chains.js';
import type { Finder } from '../finding.js';
import type { TechniqueName } from '../names.js';
import { FINDERS } from '../registry.js';
import * as constraints from './constraints.js';
import { shortContradiction, trialWithRules } from './contradictions.js';
import { leftovers } from './leftovers.js';
import { risingValues, rulePair } from './pairs.js';
import * as required from './required-values.js';

type Finders = readonly Finder<TechniqueName>[];

/** The classic finders that stay sound under any rules, with each of `more` before the first that is rated higher. */
function withClassic(classic: Finders, more: Finders): Finders {
  const finders = classic.filter(({ assumesUnique }) => !assumesUnique);
  for (const finder of more) {
    const harder = finders.findIndex(({ rating }) => rating > finder.rating);
    finders.splice(harder < 0 ? finders.length : harder, 0, finder);
  }
  return finders;
}

const WITH_HOUSES = /* @__PURE__ */ withClassic(FINDERS, [leftovers]);

/** The classic forcing chains know only houses, so contradictions that use every rule take their place. */
export const WITH_RULES = /* @__PURE__ */ withClassic(FINDERS.slice(0, FINDERS.indexOf(plainChains) + 1), [
  constraints.ruleSingle,
  risingValues,
  constraints.onlyCombination,
  rulePair,
  constraints.sums,
  constraints.fewInnies,
  constraints.ruleFit,
  required.requiredByRule,
  required.confinedToRule,
  leftovers,
  constraints.manyInnies,
  required.requiredByInnies,
  required.confinedToInnies,
  shortContradiction,
  trialWithRules,
]);

/** Every search for a puzzle, easiest first. */
export function findersOf(ruleset: Ruleset | undefined): Finders {
  if (!ruleset) return FINDERS;
  return ruleset.isHousesOnly ? WITH_HOUSES : WITH_RULES;
}

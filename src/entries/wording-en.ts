import { contradictions, grid } from '../logic/wording/english/grid.js';
import { hints } from '../logic/wording/english/hints.js';
import { ideas } from '../logic/wording/english/ideas.js';
import { legend } from '../logic/wording/english/legend.js';
import { ruleSteps } from '../logic/wording/english/rule-steps.js';
import { ruleDemands, ruleNames } from '../logic/wording/english/rules.js';
import { steps } from '../logic/wording/english/steps.js';
import { titles } from '../logic/wording/english/titles.js';
import type { Wording } from '../logic/wording/wording.js';

export type { Wording };

/** The default wording, as a starting point for a translation. */
export const english: Required<Wording> = {
  grid,
  contradictions,
  legend,
  titles,
  ideas,
  hints,
  steps,
  ruleNames,
  ruleDemands,
  ruleSteps,
};

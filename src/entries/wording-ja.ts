import { contradictions, grid } from '../logic/wording/japanese/grid.js';
import { hints } from '../logic/wording/japanese/hints.js';
import { ideas } from '../logic/wording/japanese/ideas.js';
import { legend } from '../logic/wording/japanese/legend.js';
import { ruleSteps } from '../logic/wording/japanese/rule-steps.js';
import { ruleDemands, ruleNames } from '../logic/wording/japanese/rules.js';
import { steps } from '../logic/wording/japanese/steps.js';
import { titles } from '../logic/wording/japanese/titles.js';
import type { Wording } from '../logic/wording/wording.js';

export type { Wording };

/** The whole wording in Japanese. It is model-translated: no native speaker has reviewed it. */
export const japanese: Required<Wording> = {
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

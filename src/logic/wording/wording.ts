import type { contradictions, grid } from './english/grid.js';
import type { hints } from './english/hints.js';
import type { ideas } from './english/ideas.js';
import type { legend } from './english/legend.js';
import type { ruleSteps } from './english/rule-steps.js';
import type { ruleDemands, ruleNames } from './english/rules.js';
import type { steps } from './english/steps.js';
import type { titles } from './english/titles.js';

type Section<English> = Partial<Record<keyof English, string>>;

/**
 * What to say, as templates such as `There is no place for {value} in {house}.` It is plain data, so it can be kept
 * as JSON and sent to a worker. Whatever it leaves out is said in English.
 */
export interface Wording {
  grid?: Section<typeof grid>;
  contradictions?: Section<typeof contradictions>;
  legend?: Section<typeof legend>;
  titles?: Section<typeof titles>;
  ideas?: Section<typeof ideas>;
  hints?: Section<typeof hints>;
  steps?: Section<typeof steps>;
  ruleNames?: Section<typeof ruleNames>;
  ruleDemands?: Section<typeof ruleDemands>;
  ruleSteps?: Section<typeof ruleSteps>;
}

export interface WordingOption {
  /** By default, English. */
  wording?: Wording;
}

import type { Position } from '../board/board.js';
import { warnOfUnknownOptions } from '../core/options.js';
import { runToEnd } from '../core/task.js';
import type { Puzzle } from '../variants/parse.js';
import { type Explanation, explainTask } from './explain.js';
import { type Hint, type HintOptions, hintTask } from './hint.js';
import { HINT_OPTIONS, LOGIC_OPTIONS, WORDING_OPTION } from './option-names.js';
import { type RateResult, rateTask } from './rating.js';
import type { LogicOptions } from './require-unique.js';
import { techniques as listTechniques, type Technique } from './technique-list.js';
import type { WordingOption } from './wording/wording.js';

export type { Explanation } from './explain.js';
export type { Degree, Hint, HintOptions } from './hint.js';
export type { CandidateGroup, Link } from './link.js';
export type { Mistake } from './player-mistakes.js';
export type { Level, RateResult } from './rating.js';
export type { LogicOptions } from './require-unique.js';
export type { Roles, Step } from './step.js';
export type { Technique } from './technique-list.js';
export type { TechniqueName } from './techniques/names.js';
export type { Wording } from './wording/wording.js';

/** The easiest next step from a player's entries and pencil marks. If they have made a mistake, it reports that instead. */
export function hint(position: Puzzle | Position, options?: HintOptions): Hint {
  warnOfUnknownOptions('hint', options, HINT_OPTIONS);
  return runToEnd(hintTask(position, options));
}

/** Every step from a puzzle or position to its solution. */
export function explain(position: Puzzle | Position, options?: LogicOptions): Explanation {
  warnOfUnknownOptions('explain', options, LOGIC_OPTIONS);
  return runToEnd(explainTask(position, options));
}

/** The puzzle's difficulty on the Sudoku Explainer scale, its level and its hardest technique. */
export function rate(puzzle: Puzzle, options?: LogicOptions): RateResult {
  warnOfUnknownOptions('rate', options, LOGIC_OPTIONS);
  return runToEnd(rateTask(puzzle, options));
}

/** Every technique, easiest first. */
export function techniques(options?: WordingOption): Technique[] {
  warnOfUnknownOptions('techniques', options, WORDING_OPTION);
  return listTechniques(options);
}

import type { Board } from '../../board/board.js';
import type { Step } from '../step.js';
import { hints } from '../wording/english/hints.js';
import { ideas } from '../wording/english/ideas.js';
import { ruleSteps } from '../wording/english/rule-steps.js';
import { steps } from '../wording/english/steps.js';
import { titles } from '../wording/english/titles.js';
import { type Parts, Phrases } from '../wording/phrases.js';
import { RuleWords } from '../wording/rule-words.js';
import type { Wording } from '../wording/wording.js';
import { Words } from '../wording/words.js';

/** All that hints and explanations say. Making one checks the wording, so a fault in it shows before any search. */
export class StepWords extends Words {
  readonly titles: Phrases<keyof typeof titles>;
  readonly ideas: Phrases<keyof typeof ideas>;
  readonly hints: Phrases<keyof typeof hints>;
  readonly ruleSteps: Phrases<keyof typeof ruleSteps>;
  readonly rules: RuleWords;
  readonly #steps: Phrases<keyof typeof steps>;

  constructor(board: Board, wording?: Wording) {
    super(board, wording);
    this.titles = new Phrases('titles', titles, wording);
    this.ideas = new Phrases('ideas', ideas, wording);
    this.hints = new Phrases('hints', hints, wording);
    this.ruleSteps = new Phrases('ruleSteps', ruleSteps, wording);
    this.rules = new RuleWords(this);
    this.#steps = new Phrases('steps', steps, wording);
  }

  say(key: keyof typeof steps, parts?: Parts): string {
    return this.#steps.say(key, parts);
  }
}

/** For each kind of roles, a function that puts them into whole sentences. */
export type Sentences<Roles extends { kind: string }> = {
  [Kind in Roles['kind']]: (
    roles: Roles & { kind: Kind },
    words: StepWords,
    step: Pick<Step, 'eliminations'>,
  ) => string;
};

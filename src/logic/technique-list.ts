import { FINDERS, type TechniqueUse, techniqueUses } from './techniques/registry.js';
import { WITH_RULES } from './techniques/rules/registry.js';
import { ideas } from './wording/english/ideas.js';
import { titles } from './wording/english/titles.js';
import { Phrases } from './wording/phrases.js';
import type { WordingOption } from './wording/wording.js';

export interface Technique extends TechniqueUse {
  title: string;
  /** The technique in one sentence, for a player who is told to look for it. */
  idea: string;
}

export interface TechniqueOptions extends WordingOption {
  /** Also lists the techniques that only variants use, after the classic ones. */
  variants?: boolean;
}

/** Every technique, easiest first. */
export function techniques(options?: TechniqueOptions): Technique[] {
  const title = new Phrases('titles', titles, options?.wording);
  const idea = new Phrases('ideas', ideas, options?.wording);
  return techniqueUses(options?.variants ? [...FINDERS, ...WITH_RULES] : FINDERS).map(({ name, ...use }) => ({
    name,
    title: title.say(name),
    idea: idea.say(name),
    ...use,
  }));
}

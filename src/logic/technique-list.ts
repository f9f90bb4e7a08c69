import { type TechniqueUse, techniqueUses } from './techniques/registry.js';
import { ideas } from './wording/english/ideas.js';
import { titles } from './wording/english/titles.js';
import { Phrases } from './wording/phrases.js';
import type { WordingOption } from './wording/wording.js';

export interface Technique extends TechniqueUse {
  title: string;
  /** The technique in one sentence, for a player who is told to look for it. */
  idea: string;
}

/** Every technique, easiest first. */
export function techniques(options?: WordingOption): Technique[] {
  const title = new Phrases('titles', titles, options?.wording);
  const idea = new Phrases('ideas', ideas, options?.wording);
  return techniqueUses().map(({ name, ...use }) => ({
    name,
    title: title.say(name),
    idea: idea.say(name),
    ...use,
  }));
}

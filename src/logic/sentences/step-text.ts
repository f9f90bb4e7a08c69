import type { Roles, Step } from '../step.js';
import { ascending } from '../wording/words.js';
import { basicSentences } from './basic.js';
import { chainSentences } from './chains.js';
import { patternSentences } from './patterns.js';
import { ruleSentences } from './rules.js';
import type { Sentences, StepWords } from './step-words.js';

const SENTENCES: Sentences<Roles> = {
  ...basicSentences,
  ...patternSentences,
  ...chainSentences,
  ...ruleSentences,
};

type Unworded = Pick<Step, 'technique' | 'roles' | 'placements' | 'eliminations' | 'rules'>;

/** The title of a step, and its reasoning followed by its conclusion. */
export function stepText(step: Unworded, words: StepWords): Pick<Step, 'title' | 'text'> {
  const reasonOf = SENTENCES[step.roles.kind] as (roles: Roles, words: StepWords, step: Unworded) => string;
  return {
    title: words.titles.say(step.technique),
    text: words.sentences(
      reasonOf(step.roles, words, step),
      rulesText(step, words),
      conclusionOf(step, words),
    ),
  };
}

/** The rules that a classic technique relies on. The techniques of variants name their own. */
function rulesText({ roles, rules }: Unworded, words: StepWords): string | false {
  if (roles.kind === 'trial' && words.board.rules?.length) return words.ruleSteps.say('trial-rules');
  if (!rules?.length || roles.kind in ruleSentences) return false;
  return words.ruleSteps.say('using-rules', {
    rules: words.list(rules.map((rule) => words.rules.name(rule))),
  });
}

/** Values that are removed from the same cells are named together. */
function conclusionOf({ placements, eliminations }: Unworded, words: StepWords): string {
  if (placements.length > 0) {
    return words.say('place', { claims: words.list(placements.map((placed) => words.claim(placed))) });
  }
  const valuesByCells = new Map<string, number[]>();
  for (const value of ascending(eliminations.map((gone) => gone.value))) {
    const cells = words.cells(eliminations.filter((gone) => gone.value === value).map(({ cell }) => cell));
    valuesByCells.set(cells, [...(valuesByCells.get(cells) ?? []), value]);
  }
  const removals = [...valuesByCells].map(([cells, values]) =>
    words.say('removal', { values: words.values(values), cells }),
  );
  return words.say('remove', { removals: words.join(removals, 'semicolon') });
}

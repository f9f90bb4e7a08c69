import type { Candidate } from '../../board/board.js';
import type { CellValues } from '../roles.js';
import type { DeadEnd, Narrowing, RuleRoles, Source } from '../rule-roles.js';
import { onlyInText } from './basic.js';
import { groundsText } from './chains.js';
import type { Sentences, StepWords } from './step-words.js';
import { combinationsText, houseSumText, ordersText, sourceName, sumText } from './sums.js';

/** With more cells than this, what is left in each only repeats the conclusion at length. */
const MOST_FITS_NAMED = 3;
const ORDINALS = [2, 3, 4, 5, 6, 7, 8, 9] as const;

function valuesText({ cell, values }: CellValues, words: StepWords, holds = true): string {
  return words.ruleSteps.say(holds ? 'values-are' : 'values-are-not', {
    cell: words.cell(cell),
    values: words.values(values, 'or'),
  });
}

function claimsText(claims: CellValues[], words: StepWords): string {
  return words.join(
    claims.map((claim) => valuesText(claim, words)),
    'semicolon',
  );
}

function ordinal(number: number, words: StepWords): string {
  const known = ORDINALS.find((each) => each === number);
  return words.ruleSteps.say(known ? `ordinal-${known}` : 'ordinal', { number });
}

/** A sentence that introduces the source, if it needs one, and what to call it afterwards. */
function introduce(source: Source, words: StepWords): [opening: string | undefined, name: string] {
  if ('rule' in source) return [words.rules.demand(source.rule), words.rules.name(source.rule)];
  return [houseSumText(source, words), words.ruleSteps.say('that-sum')];
}

function narrowingText({ grounds, holds, ...claim }: Narrowing, words: StepWords): string {
  const text = valuesText(claim, words, holds);
  if (!grounds) return text;
  const reason =
    grounds.kind === 'rule'
      ? words.ruleSteps.say('by-source', { source: sourceName(grounds.source, words) })
      : groundsText(grounds, words);
  return words.say('because', { claim: text, grounds: reason });
}

function deadEndText(deadEnd: DeadEnd, words: StepWords): string {
  if (deadEnd.kind === 'rule')
    return words.ruleSteps.say('no-way', { source: sourceName(deadEnd.source, words) });
  if (deadEnd.kind === 'no-candidate')
    return words.ruleSteps.say('no-candidate', { cell: words.cell(deadEnd.cell) });
  return words.ruleSteps.say('no-place', {
    value: words.value(deadEnd.value),
    house: words.house(deadEnd.house),
  });
}

export const ruleSentences: Sentences<RuleRoles> = {
  'rule-pair': ({ rule, neighbours }, words) =>
    words.sentences(
      words.rules.demand(rule),
      neighbours.length === 1 && neighbours[0].values.length === words.board.size
        ? words.ruleSteps.say('any-neighbour', { cell: words.cell(neighbours[0].cell) })
        : words.ruleSteps.say('neighbours', { claims: claimsText(neighbours, words) }),
    ),

  'rising-values': ({ rule, side, anchor, limits }, words) => {
    const partsOf = ({ cell, value }: Candidate): Record<string, string> => ({
      cell: words.cell(cell),
      value: words.value(value),
    });
    if (anchor) {
      const [start, ...rest] = [anchor, ...limits].map((limit) => words.ruleSteps.say(side, partsOf(limit)));
      return words.sentences(
        words.rules.demand(rule),
        words.ruleSteps.say('anchored', { anchor: start, limits: words.list(rest) }),
      );
    }
    const sentences = limits.map((limit, index) =>
      words.ruleSteps.say(`${index === 0 ? 'first' : 'next'}-${side}`, {
        ...partsOf(limit),
        place: ordinal(limit.place, words),
        rule: words.rules.name(rule),
      }),
    );
    return words.sentences(...sentences);
  },

  'rule-sum': sumText,

  'value-sets': ({ rule, combinations }, words, step) =>
    words.sentences(
      words.rules.demand(rule),
      words.ruleSteps.say('value-sets', { combinations: combinationsText(combinations, '-', words) }),
      ordersText(combinations, step, words),
    ),

  'rule-fit': ({ rule, fitting }, words) =>
    words.sentences(
      words.rules.demand(rule) ?? words.ruleSteps.say('using-rules', { rules: words.rules.name(rule) }),
      words.ruleSteps.say(fitting.length > MOST_FITS_NAMED ? 'no-fit' : 'fit', {
        claims: claimsText(fitting, words),
      }),
    ),

  'required-value': ({ source, value, cells }, words) => {
    const [opening, name] = introduce(source, words);
    return words.sentences(
      opening,
      words.ruleSteps.say('required', {
        source: name,
        value: words.value(value),
        cells: words.cells(cells, 'or'),
      }),
    );
  },

  'confined-value': (roles, words) => {
    const [opening, name] = introduce(roles.source, words);
    return words.sentences(
      opening,
      onlyInText(roles.cells, roles, words),
      words.ruleSteps.say('confined', { source: name, value: words.value(roles.value) }),
    );
  },

  leftovers: ({ lines, regions, inside, outside, outcome }, words) =>
    words.sentences(
      words.ruleSteps.say('leftovers', {
        lines: words.houses(lines),
        regions: words.houses(regions),
        inside: words.cells(inside),
        outside: words.cells(outside),
      }),
      words.ruleSteps.say(outcome.type, {
        cells: words.cells(outcome.cells),
        values: words.values(outcome.values, 'or'),
      }),
    ),

  'short-contradiction': ({ supposed, consequences, deadEnd }, words) =>
    words.sentences(
      words.ruleSteps.say('suppose', { supposed: valuesText(supposed, words) }),
      consequences.length > 0 &&
        words.ruleSteps.say('consequences', {
          consequences: words.join(
            consequences.map((each) => narrowingText(each, words)),
            'semicolon',
          ),
        }),
      deadEndText(deadEnd, words),
    ),
};

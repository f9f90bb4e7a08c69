import type { AvoidanceRoles, CellSet, CellValues, DeadlyPatternRoles, PatternRoles } from '../roles.js';
import type { Sentences, StepWords } from './step-words.js';

export function cellIsText({ cell, values }: CellValues, words: StepWords): string {
  return words.say('cell-is', { cell: words.cell(cell), values: words.values(values, 'or') });
}

export function setText({ cells, values }: CellSet, words: StepWords): string {
  const [key, conjunction] = cells.length === 1 ? (['set-of-one', 'or'] as const) : (['set', 'and'] as const);
  return words.say(key, { cells: words.cells(cells), values: words.values(values, conjunction) });
}

function deadlyPatternText(pattern: DeadlyPatternRoles, words: StepWords): string {
  if (pattern.kind === 'swap') {
    const swap = words.say('swap', {
      cells: words.cells(pattern.cells),
      values: words.values(pattern.values),
    });
    return words.sentences(pattern.avoidable && words.say('no-given-corner'), swap);
  }
  const extras = pattern.extras.map(({ cell, values }) =>
    words.say('values-in', { values: words.values(values), cell: words.cell(cell) }),
  );
  return words.say('bug', { extras: words.list(extras) });
}

function avoidanceText(avoidance: AvoidanceRoles, words: StepWords): string {
  return words.say(`avoid-${avoidance.type}`, {
    cells: words.cells(avoidance.cells, 'or'),
    extras: words.values(avoidance.extras, 'or'),
    ...('house' in avoidance && { house: words.house(avoidance.house) }),
    ...(avoidance.type === 3 && {
      partners: words.cells(avoidance.partners),
      values: words.values(avoidance.values),
    }),
    ...(avoidance.type === 4 && { value: words.value(avoidance.value) }),
  });
}

export const patternSentences: Sentences<PatternRoles> = {
  fish: ({ value, base, cover, fins }, words) =>
    words.say(fins.length === 0 ? 'fish' : 'finned-fish', {
      value: words.value(value),
      base: words.houses(base),
      cover: words.houses(cover),
      fins: words.cells(fins, 'or'),
    }),

  'strong-links': ({ value, links }, words) => {
    const place = (cells: number[]): string => cells.map((cell) => words.cell(cell)).join('/');
    const texts = links.map(({ house, from, to }) =>
      words.say('strong-link', { house: words.house(house), from: place(from), to: place(to) }),
    );
    const joints = links
      .slice(1)
      .map(({ from }, index) => words.say('joint', { one: place(links[index].to), other: place(from) }))
      .reduce((joints, joint) => words.say('next-joint', { joints, joint }));
    return words.say('strong-links', {
      value: words.value(value),
      links: words.join(texts, 'semicolon'),
      joints,
      start: place(links[0].from),
      end: place(links[links.length - 1].to),
    });
  },

  wing: ({ value, pivot, pincers, holders }, words) =>
    words.sentences(
      cellIsText(pivot, words),
      ...pincers.map(({ cell, values }) => {
        const others = values.filter((other) => other !== value);
        return words.say('pincer', {
          values: words.values(others, 'or'),
          claim: words.claim({ cell, value }),
        });
      }),
      words.say('wing', { value: words.value(value), holders: words.cells(holders, 'or') }),
    ),

  'w-wing': ({ value, pincers, bridge }, words) =>
    words.say('w-wing', {
      pincers: words.cells(pincers),
      value: words.value(value),
      linked: words.value(bridge.value),
      house: words.house(bridge.house),
      bridge: words.cells(bridge.cells, 'or'),
    }),

  'almost-locked-sets': ({ sets, restricted, values }, words) =>
    words.say(restricted.length === 1 ? 'singly-linked-sets' : 'doubly-linked-sets', {
      first: setText(sets[0], words),
      second: setText(sets[1], words),
      restricted: words.values(restricted, 'nor'),
      values: words.values(values),
    }),

  uniqueness: ({ pattern, avoidance }, words) =>
    words.sentences(deadlyPatternText(pattern, words), avoidanceText(avoidance, words)),

  'hidden-rectangle': ({ pattern, kept, lines, trigger }, words) =>
    words.sentences(
      deadlyPatternText(pattern, words),
      words.say('hidden-rectangle', {
        lines: words.houses(lines),
        kept: words.value(kept),
        value: words.value(trigger.value),
        cells: words.cells(trigger.cells, 'or'),
      }),
    ),
};

import type { Case, ChainRoles, Claim, Grounds, LinkRoles } from '../roles.js';
import { onlyInText } from './basic.js';
import { cellIsText, setText } from './patterns.js';
import type { Sentences, StepWords } from './step-words.js';

const MOST_SPLITS_NAMED = 6;

function outcomeText({ to, house, set }: LinkRoles, words: StepWords): string {
  if (set?.cells.length === 1) return words.say('other-candidate', { value: words.value(to.value) });
  const grounds = house ? groundsText({ kind: 'last-place', house }, words) : set && setText(set, words);
  return words.say('because', { claim: words.group(to), grounds: grounds ?? '' });
}

/** Follows a chain from the supposition that its start is false. */
function linksText(links: LinkRoles[], words: StepWords): string {
  const sentences = links.map((link, index) =>
    words.say(index === 0 ? 'first-link' : 'next-link', {
      denial: words.group(link.from, false),
      outcome: outcomeText(link, words),
    }),
  );
  return words.sentences(...sentences);
}

function claimText(claim: Claim, words: StepWords): string {
  return words.claim(claim, claim.holds);
}

export function groundsText(grounds: Grounds, words: StepWords): string {
  if (grounds.kind === 'last-candidate') return words.say(grounds.kind);
  if (grounds.kind === 'last-place') return words.say(grounds.kind, { house: words.house(grounds.house) });
  if (grounds.kind === 'claim') return words.say('as', { claim: claimText(grounds.claim, words) });
  const places = [
    ...grounds.cells.map((cell) => words.cell(cell)),
    ...grounds.houses.map((house) => words.house(house)),
  ];
  return words.say(`by-${grounds.technique}`, { places: words.list(places) });
}

function caseText({ supposed, consequences }: Case, words: StepWords): string {
  const texts = consequences.map(({ grounds, ...rest }) => {
    const claim = claimText(rest, words);
    return grounds ? words.say('because', { claim, grounds: groundsText(grounds, words) }) : claim;
  });
  const parts = { supposed: claimText(supposed, words), consequences: words.list(texts) };
  return words.say(texts.length === 0 ? 'bare-case' : 'case', parts);
}

function splitsText(splits: number[], words: StepWords): string {
  if (splits.length <= MOST_SPLITS_NAMED) return words.cells(splits);
  return words.say('many-splits', { count: splits.length, cell: words.cell(splits[0]) });
}

export const chainSentences: Sentences<ChainRoles> = {
  chain: ({ links }, words) => {
    const [start, end] = [links[0].from, links[links.length - 1].to].map((group) => words.group(group));
    return words.sentences(
      linksText(links, words),
      words.say(start === end ? 'same-ends' : 'either-end', { start, end }),
    );
  },

  loop: ({ links }, words) =>
    words.sentences(
      linksText(links, words),
      words.say('loop'),
      links.some(({ set }) => set && set.cells.length > 1) && words.say('loop-sets'),
    ),

  'forcing-contradiction': ({ conflict, ...only }, words) =>
    words.sentences(
      caseText(only, words),
      words.say('conflict', { cell: words.cell(conflict.cell), value: words.value(conflict.value) }),
    ),

  'forcing-cases': ({ options, cases }, words) =>
    words.sentences(
      'cell' in options ? cellIsText(options, words) : onlyInText(options.cells, options, words),
      ...cases.map((each) => caseText(each, words)),
      words.say('cases-agree'),
    ),

  trial: ({ supposed, splits, deadEnds }, words) =>
    words.sentences(
      words.say('trial', { supposed: words.claim(supposed) }),
      splits.length === 0
        ? words.say('trial-singles')
        : words.say('trial-splits', { cells: splitsText(splits, words), count: deadEnds }),
    ),

  search: ({ placement }, words) =>
    words.sentences(words.say('trial', { supposed: words.claim(placement, false) }), words.say('search')),
};

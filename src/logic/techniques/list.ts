import type { Finder, TechniqueText } from '../finding.js';
import { contradiction } from './contradiction.js';
import * as fish from './fish.js';
import * as intersections from './intersections.js';
import * as singles from './singles.js';
import * as subsets from './subsets.js';

/** Every search, in the order in which they are tried. To add a technique, write its finder and put it here. */
const LIST = [
  singles.fullHouse,
  singles.hiddenSingleInBox,
  singles.hiddenSingleInLine,
  intersections.directPointing,
  intersections.directClaiming,
  subsets.directHiddenPair,
  singles.nakedSingle,
  subsets.directHiddenTriple,
  intersections.pointing,
  intersections.claiming,
  subsets.nakedPair,
  fish.xWing,
  subsets.hiddenPair,
  subsets.nakedTriple,
  fish.swordfish,
  subsets.hiddenTriple,
  fish.finnedXWing,
  subsets.nakedQuad,
  fish.jellyfish,
  subsets.hiddenQuad,
  fish.finnedSwordfish,
  fish.finnedJellyfish,
  contradiction,
] as const;

type NameOf<Entry> = Entry extends Finder<infer Name> ? Name : never;

export type TechniqueName = NameOf<(typeof LIST)[number]>;

export const FINDERS = LIST as readonly Finder<string>[] as readonly Finder<TechniqueName>[];

export const TECHNIQUE_TEXTS: Readonly<Record<TechniqueName, TechniqueText>> = Object.assign(
  {},
  ...FINDERS.map(({ techniques }) => techniques),
);

export interface Technique extends TechniqueText {
  name: TechniqueName;
  /** The lowest rating that its search gives. A technique that is off the scale has none. */
  rating?: number;
  /** Whether hints and explanations use it. */
  explains: boolean;
}

/** Every technique, easiest first. */
export function techniques(): Technique[] {
  return (Object.keys(TECHNIQUE_TEXTS) as TechniqueName[]).map((name) => {
    const [{ rating, only }] = FINDERS.filter((finder) => name in finder.techniques);
    return {
      name,
      ...TECHNIQUE_TEXTS[name],
      ...(only !== 'explaining' && { rating }),
      explains: only !== 'rating',
    };
  });
}

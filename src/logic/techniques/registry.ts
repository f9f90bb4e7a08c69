import * as intersections from './basic/intersections.js';
import * as singles from './basic/singles.js';
import * as subsets from './basic/subsets.js';
import * as chains from './chains/alternating-chains.js';
import type { Finder } from './finding.js';
import * as forcing from './forcing/forcing-chains.js';
import { contradiction } from './forcing/trial-and-error.js';
import type { TechniqueName } from './names.js';
import * as fish from './patterns/fish.js';
import * as singleValue from './patterns/single-value.js';
import { wWing } from './patterns/w-wing.js';
import * as wings from './patterns/wings.js';
import { bug } from './uniqueness/bug.js';
import { rectangles } from './uniqueness/rectangles.js';
import { uniqueLoops } from './uniqueness/unique-loops.js';

/** Every search, in the order in which they are tried.  */
export const FINDERS = [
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
  singleValue.twoLinks,
  fish.finnedXWing,
  singleValue.twoGroupedLinks,
  wings.xyWing,
  wings.xyzWing,
  wWing,
  uniqueLoops,
  rectangles,
  subsets.nakedQuad,
  fish.jellyfish,
  subsets.hiddenQuad,
  singleValue.threeLinks,
  fish.finnedSwordfish,
  wings.wxyzWing,
  bug,
  fish.finnedJellyfish,
  wings.vwxyzWing,
  wings.uvwxyzWing,
  chains.plainChains,
  chains.groupedChains,
  wings.alsXz,
  chains.setChains,
  forcing.nishio,
  forcing.staticForcingChains,
  forcing.dynamicForcingChains,
  forcing.dynamicPlus,
  contradiction,
] as readonly Finder<string>[] as readonly Finder<TechniqueName>[];

/** When a technique is used. */
export interface TechniqueUse {
  name: TechniqueName;
  /** The lowest rating that its search gives. A technique that is off the scale has none. */
  rating?: number;
  /** Whether hints and explanations use it. */
  explains: boolean;
  /** It argues that the puzzle has one solution. That is unsound under other rules, so variants never use it. */
  assumesUnique: boolean;
}

/** Every technique of some finders, easiest first. */
export function techniqueUses(finders = FINDERS): TechniqueUse[] {
  return [...new Set(finders.flatMap(({ techniques }) => techniques))].map((name) => {
    const [{ rating, only, assumesUnique = false }] = finders.filter(({ techniques }) =>
      techniques.includes(name),
    );
    return { name, ...(only !== 'explaining' && { rating }), explains: only !== 'rating', assumesUnique };
  });
}

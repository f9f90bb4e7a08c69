// How often a hand makes each slip at one place. These are estimates, not measurements: they only set the order.
import type { Board } from '../../../board/board.js';
import { symbolOf } from '../../../board/symbols.js';

export const CHANCE = {
  missingGiven: 1e-3,
  /** Shared among all the values that could have been typed, as is the next. */
  wrongValue: 3e-3,
  extraGiven: 1e-3,
  movedGiven: 1e-3,
  swappedNeighbours: 2e-3,
  shiftedLine: 7e-4,
  exchangedNeighbourLines: 1e-3,
  exchangedDistantLines: 1e-4,
  repeatedRow: 1e-2,
  wrongClue: 1e-3,
  extraRule: 1e-4,
};

export const FACTOR = {
  /** People copy row by row, so a slip along a column is rarer. */
  alongColumn: 0.2,
  /** For each given after the first that moved with it. */
  furtherGiven: 0.4,
  /** For moved givens that have unmoved ones between them. */
  scattered: 0.2,
  /** For a given that a shift pushed out of the line, since most cells are blank. */
  lostGiven: 0.85,
  similarSymbol: 8,
  /** Most published puzzles have a symmetric pattern of givens, and a wrong repair seldom makes one. */
  symmetricPattern: 100,
  /** Singles fill most or all of a puzzle that was set for people. A wrong repair tends to give a harder one. */
  solvedBySingles: 50,
};

const SIMILAR_SHAPES = [
  '17',
  '27',
  '38',
  '49',
  '56',
  '68',
  '69',
  '89',
  '08',
  '0D',
  '6G',
  '8B',
  'CG',
  'EF',
  'BE',
  '4A',
];

/** The chance of typing `typed` where the paper has `printed`. */
export function wrongValueChance(typed: number, printed: number, board: Board): number {
  const isSimilar =
    looksSimilar(symbolOf(typed, board), symbolOf(printed, board)) ||
    // Large grids are mostly printed in decimal, whatever symbols they are typed in.
    (board.size > 9 && looksSimilar(String(typed), String(printed)));
  return (CHANCE.wrongValue / (board.size - 1)) * (isSimilar ? FACTOR.similarSymbol : 1);
}

/** 6 and 8 have similar shapes, and so have 15 and 16. 11 is 1 with a digit more, and 12 is 2. */
function looksSimilar(one: string, other: string): boolean {
  if (one.length !== other.length) return one.includes(other) || other.includes(one);
  const [last, otherLast] = [one.slice(-1), other.slice(-1)];
  return (
    one.slice(0, -1) === other.slice(0, -1) &&
    SIMILAR_SHAPES.some((pair) => pair === last + otherLast || pair === otherLast + last)
  );
}

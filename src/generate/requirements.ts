import { type Board, type Box, defaultBox } from '../board/board.js';
import { listed } from '../core/english.js';
import { badOption } from '../core/errors.js';
import type { TimeLimit } from '../core/task.js';
import { checkOneOf } from '../core/validate.js';
import { LEVELS, type Level } from '../logic/rating.js';
import type { TechniqueName } from '../logic/techniques/names.js';
import { type TechniqueUse, techniqueUses } from '../logic/techniques/registry.js';
import { checkedOptions, type ParseOptions } from '../text/options.js';
import { SYMMETRIES, type Symmetry } from './symmetry.js';

export interface GenerateOptions extends ParseOptions, TimeLimit {
  level?: Level;
  /** Bounds on the rating that `rate` gives. Both are inclusive. */
  minRating?: number;
  maxRating?: number;
  /** The hardest technique that the puzzle needs or, beside a level or rating, one that it needs on the way. */
  technique?: TechniqueName;
  symmetry?: Symmetry;
  /** No given can be taken away, even at the cost of the symmetry. */
  minimal?: boolean;
  /** Any whole number. By default, a random one. */
  seed?: number;
  /** Which of the seed's puzzles, from 0. */
  index?: number;
}

/** What a puzzle must be like: the options, checked and with their defaults. */
export interface Requirements {
  /** A board with no cells. */
  shape: Board;
  symmetry: Symmetry;
  minimal: boolean;
  /** Absent if any rating will do. */
  ratings?: { min: number; max: number };
  technique?: TechniqueUse;
}

export function checkRequirements(options: GenerateOptions): Requirements {
  const { size = 9, box = defaultBox(size) as Box, symbols } = checkedOptions(options);
  const { symmetry = 'none', minimal = false, technique } = options;
  checkOneOf('symmetry', symmetry, SYMMETRIES);
  if (typeof minimal !== 'boolean') throw badOption('minimal', 'true or false', minimal);
  return {
    shape: { size, box, symbols, cells: [] },
    symmetry,
    minimal,
    ratings: ratingsOf(options),
    technique: technique === undefined ? undefined : techniqueNamed(technique),
  };
}

function ratingsOf({ level, minRating, maxRating }: GenerateOptions): Requirements['ratings'] {
  if (level === undefined && minRating === undefined && maxRating === undefined) return undefined;
  if (level !== undefined) checkOneOf('level', level, Object.keys(LEVELS));
  const bounds = level ? LEVELS[level] : { min: 0, max: Infinity };
  const min = Math.max(bounds.min, checkedRating('minRating', minRating, 0, bounds.max));
  const max = Math.min(bounds.max, checkedRating('maxRating', maxRating, Math.max(1, min), Infinity));
  return { min, max };
}

/** A missing minimum is `least`, and a missing maximum `most`. */
function checkedRating(
  name: 'minRating' | 'maxRating',
  rating: unknown,
  least: number,
  most: number,
): number {
  if (rating === undefined) return name === 'minRating' ? least : most;
  if (typeof rating === 'number' && rating >= least && rating <= most) return rating;
  throw badOption(name, most === Infinity ? `${least} or more` : `from ${least} to ${most}`, rating);
}

function techniqueNamed(name: TechniqueName): TechniqueUse {
  const all = techniqueUses();
  const names = all.map((technique) => technique.name);
  checkOneOf('technique', name, names);
  return all[names.indexOf(name)];
}

/** `9×9 puzzle that is minimal and rated 2.5 to 4.9`. */
export function describeRequirements({
  shape: { size },
  symmetry,
  minimal,
  ratings,
  technique,
}: Requirements): string {
  const range = ratings?.max === Infinity ? `${ratings.min} or more` : `${ratings?.min} to ${ratings?.max}`;
  const clauses = [
    minimal && 'is minimal',
    symmetry !== 'none' && `has ${symmetry} symmetry`,
    ratings && `is rated ${range}`,
    technique && `needs ${technique.name}`,
  ].filter((clause) => typeof clause === 'string');
  return `${size}×${size} puzzle${clauses.length > 0 ? ` that ${listed(clauses, 'and')}` : ''}`;
}

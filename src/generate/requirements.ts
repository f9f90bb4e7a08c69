import type { Board } from '../board/board.js';
import { fewestGivens } from '../board/fewest-givens.js';
import { listed } from '../core/english.js';
import { badOption, checkOptions } from '../core/errors.js';
import { checkedNumber, checkOneOf } from '../core/validate.js';
import { LEVELS } from '../logic/rating.js';
import type { TechniqueName } from '../logic/techniques/names.js';
import { type TechniqueUse, techniqueUses } from '../logic/techniques/registry.js';
import type { GenerateOptions } from './options.js';
import { shapeAndPatternOf } from './shape.js';
import { type Group, groupsOf, SYMMETRIES, type Symmetry } from './symmetry.js';
import { VARIANTS, type Variant } from './variants/names.js';

/** What a puzzle must be like: the options, checked and with their defaults. */
export interface Requirements {
  /** A board with no cells. It has the rules and regions that are known before the grid is. */
  shape: Board;
  symmetry: Symmetry;
  minimal: boolean;
  givens: { min: number; max: number };
  pattern?: number[];
  variant?: Variant;
  /** Absent if any rating will do. */
  ratings?: { min: number; max: number };
  technique?: TechniqueUse;
}

export function checkRequirements(options: GenerateOptions): Requirements {
  checkOptions(options);
  const { symmetry = 'none', minimal = false, technique, variant } = options;
  checkOneOf('symmetry', symmetry, SYMMETRIES);
  if (variant !== undefined) checkOneOf('variant', variant, VARIANTS);
  if (typeof minimal !== 'boolean') throw badOption('minimal', 'true or false', minimal);
  const { shape, pattern } = shapeAndPatternOf(options);
  const requirements = {
    shape,
    symmetry,
    minimal,
    givens: givensOf(options, shape),
    pattern,
    variant,
    ratings: ratingsOf(options),
    technique: technique === undefined ? undefined : techniqueNamed(technique),
  };
  if (pattern) checkPatternFits(pattern, requirements);
  return requirements;
}

function givensOf(
  { minGivens = 0, maxGivens, variant }: GenerateOptions,
  shape: Board,
): Requirements['givens'] {
  const cellCount = shape.size ** 2;
  const fewest = variant ? 0 : fewestGivens(shape);
  const min = checkedNumber('minGivens', minGivens, 0, cellCount);
  return {
    min: Math.max(min, fewest),
    max: checkedNumber('maxGivens', maxGivens ?? cellCount, Math.max(min, fewest), cellCount),
  };
}

function checkPatternFits(pattern: readonly number[], { shape, givens, symmetry }: Requirements): void {
  checkedNumber('The number of givens in pattern', pattern.length, givens.min, givens.max);
  const isSplit = (group: Group): boolean => new Set(group.map((cell) => pattern.includes(cell))).size > 1;
  if (groupsOf(shape.size, symmetry).some(isSplit))
    throw badOption('symmetry', 'one that the pattern has', symmetry);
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
export function describeRequirements(requirements: Requirements): string {
  const { shape, symmetry, minimal, givens, pattern, variant, ratings, technique } = requirements;
  const { size } = shape;
  const isCountLimited = givens.min > fewestGivens(shape) || givens.max < size * size;
  const range = ratings?.max === Infinity ? `${ratings.min} or more` : `${ratings?.min} to ${ratings?.max}`;
  const clauses = [
    minimal && 'is minimal',
    symmetry !== 'none' && `has ${symmetry} symmetry`,
    pattern ? 'has givens on the pattern' : isCountLimited && `has ${givens.min} to ${givens.max} givens`,
    ratings && `is rated ${range}`,
    technique && `needs ${technique.name}`,
  ].filter((clause) => typeof clause === 'string');
  return `${size}×${size} ${variant ? `${variant} ` : ''}puzzle${clauses.length > 0 ? ` that ${listed(clauses, 'and')}` : ''}`;
}

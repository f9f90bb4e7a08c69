// The size, boxes, regions and fixed rules that the options of `generate` ask for.
import { type Board, type Box, defaultBox, MAX_SIZE, MIN_SIZE } from '../board/board.js';
import { badOption } from '../core/errors.js';
import { checkedNumber, itemsOf } from '../core/validate.js';
import { checkedOptions } from '../text/options.js';
import { checkedVariantBoard } from '../variants/checked-board.js';
import type { GenerateOptions } from './options.js';
import { checkedPattern } from './pattern.js';
import { FIXED_RULES } from './variants/names.js';

export function shapeAndPatternOf(options: GenerateOptions): { shape: Board; pattern?: number[] } {
  const { regions, box, variant, rules } = options;
  const stated =
    options.size ??
    (box && regions === undefined ? checkedOptions({ box }).size : undefined) ??
    sizeOfRegions(regions);
  const pattern = options.pattern === undefined ? undefined : checkedPattern(options.pattern, stated);
  const sized = { ...options, size: stated ?? pattern?.size ?? 9 };
  const isClassic = variant === undefined && rules === undefined && regions === undefined;
  return { shape: isClassic ? classicShape(sized) : variantShape(sized), pattern: pattern?.cells };
}

function sizeOfRegions(regions: GenerateOptions['regions']): number | undefined {
  const size = Math.sqrt(regions?.length ?? Number.NaN);
  return Number.isInteger(size) ? size : undefined;
}

function classicShape(options: GenerateOptions): Board {
  const { size = 9, box = defaultBox(size) as Box, symbols } = checkedOptions(options);
  return { size, box, symbols, cells: [] };
}

function variantShape({ size: stated, box, symbols, regions, rules = [], variant }: GenerateOptions): Board {
  const size = checkedNumber('size', stated, MIN_SIZE, MAX_SIZE);
  if (variant === 'jigsaw' && regions !== undefined)
    throw badOption('regions', 'left out for a jigsaw, which makes its own', regions);
  const cells = new Array<number>(size * size).fill(0);
  return checkedVariantBoard({
    size,
    box,
    symbols,
    cells,
    // Each attempt at a jigsaw makes its own regions. Rows stand in for them here.
    regions: variant === 'jigsaw' ? cells.map((_, cell) => Math.floor(cell / size)) : regions,
    rules: [...itemsOf('rules', rules), ...(variant ? FIXED_RULES[variant] : [])],
  });
}

// Hands a puzzle with extra rules to the formats that read variants, and refuses it if there are none.
import type { Board, Position } from '../../board/board.js';
import { ALPHABETS } from '../../board/symbols.js';
import { DancingGridError } from '../../core/errors.js';
import { attempt, variantError } from '../read/errors.js';
import { type Format, failing, type Input, lineFormat } from '../read/format.js';
import { RULES_NAME, VARIANT_LINE } from './variants.js';

const VARIANT_NAME = /killer|jigsaw|windoku|thermo|diagonal|anti.?k|sudoku.?x|x.?sudoku|samurai/i;
const NO_RULES = /^"?(?:\[]|{}|0|false|null|none|no|classic|standard|normal(?: sudoku rules apply\.?)?)?"?$/i;

export const variantLines: Format = lineFormat(VARIANT_LINE, () => {
  throw variantError();
});

/** Whether a JSON field or a table's field gives the puzzle extra rules. `regions: null` is a Latin square. */
export function holdsRules([name, value]: [string, unknown]): boolean {
  if (/^(?:variant|type|kind)$/i.test(name)) return typeof value === 'string' && VARIANT_NAME.test(value);
  if (name === 'regions' && value === null) return true;
  return (
    (RULES_NAME.test(name) || /^(?:ruleset|arrows|jigsaw)$/i.test(name)) &&
    !NO_RULES.test(JSON.stringify(value))
  );
}

/** Offers an object to the formats that read objects. Returns a `read` if one takes it, or if it has rules. */
export function objectReader(object: Record<string, unknown>, input: Input): (() => Position) | undefined {
  for (const format of input.fieldFormats ?? input.formats) {
    const result = format.readObject && attempt(() => format.readObject?.(object, input.options));
    if (result) return result instanceof DancingGridError ? failing(result) : () => result;
  }
  return Object.entries(object).some(holdsRules) ? failing(variantError()) : undefined;
}

export function jigsawOf({ size, cells }: Board, labels: readonly unknown[], input: Input): Position {
  const names = [...new Set(labels)];
  const regions = labels.map((label) => names.indexOf(label));
  const givens = cells.map((value) => ALPHABETS['1-G'][value - 1] ?? '.').join('');
  return (objectReader({ size, givens, regions }, input) as () => Position)();
}

import { defaultBox } from '../board/board.js';
import { badOption, DancingGridError } from '../core/errors.js';
import { checkedNumber } from '../core/validate.js';

/** A drawing of the grid, a flag for each cell (flat or in rows), or the numbers of the cells. */
export type Pattern = string | readonly (boolean | number)[] | readonly (readonly (boolean | number)[])[];

export interface CheckedPattern {
  /** In reading order. */
  cells: number[];
  /** A list of cell numbers does not show it. */
  size?: number;
}

const BLANKS = '.0_-·';
const MAX_DRAWING_LENGTH = 100_000;

export function checkedPattern(pattern: Pattern, size: number | undefined): CheckedPattern {
  if (typeof pattern === 'string') return fromFlags(flagsIn(pattern), size);
  if (!Array.isArray(pattern)) throw badOption('pattern', 'a drawing or a list of cells', pattern);
  const items: unknown[] = pattern.flat();
  if (items.length > 2 && items.every((item) => [true, false, 0, 1].includes(item as number))) {
    return fromFlags(items.map(Boolean), size);
  }
  const cells = items.map((cell) => checkedNumber('A cell of pattern', cell, 0, (size ?? 9) ** 2 - 1));
  return { cells: [...new Set(cells)].sort((one, other) => one - other) };
}

/** Spaces, commas, `|` and border lines such as `---+---` are not cells. Any other symbol is a given. */
function flagsIn(drawing: string): boolean[] {
  if (drawing.length > MAX_DRAWING_LENGTH) {
    throw new DancingGridError('too-large', `A pattern may have at most ${MAX_DRAWING_LENGTH} characters.`);
  }
  const symbols = drawing.replace(/^[-=+| \t\r]*\+[-=+| \t\r]*$/gm, '').replace(/[\s,;|]/g, '');
  return [...symbols].map((symbol) => !BLANKS.includes(symbol));
}

function fromFlags(flags: readonly boolean[], wanted: number | undefined): CheckedPattern {
  const size = Math.sqrt(flags.length);
  if (wanted ? size !== wanted : !defaultBox(size)) {
    const expected = wanted
      ? `${wanted * wanted} for a ${wanted}×${wanted}`
      : 'one for each cell, such as 81';
    throw new DancingGridError(
      'bad-option',
      `pattern has ${flags.length} cells, and needs ${expected}. Write "." for a blank and "x" for a given.`,
    );
  }
  return { size, cells: [...flags.keys()].filter((cell) => flags[cell]) };
}

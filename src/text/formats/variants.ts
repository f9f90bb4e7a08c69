// Recognises puzzles that have extra rules, so that they are never read as classic ones. The formats that read
// them are in src/variants, and come earlier in a list.

/** The name of a JSON field or of a column that holds rules. */
export const RULES_NAME = /^(?:rules|regions|cages|constraints)$|killer|thermo|diagonal|anti.?k/i;

/** The key of a list of rules or regions, in JSON or in another language's literal. */
export const RULES_KEY = /\b(?:rules|regions)['"]?\s*:\s*\[/;

export const NOT_JSON =
  'a puzzle with rules must be valid JSON, with double quotes, no comments and no comma before a bracket';

/**
 * f-puzzles and SudokuPad; SumoCue; JSudoku; Solo's jigsaws, X puzzles and killers; a link to the solver of a
 * variant; killer pointers; the 729 characters of a pencil-mark puzzle.
 */
export const VARIANT_LINE =
  /N4Ig\S{40}|SumoCueV1|3x3:d?:k:|(?<![\w.])\d\d?(?:j|x\d[xk])\w{0,9}:\w\w|(?:killer|jigsaw|windoku|sudokux)[\w.]{0,20}\?\S{81}|^(?=(?:[^<^`]*[<^`]){15})\w\S{80}$|^[\d.]{729}$/i;

/**
 * Whether the cells label a jigsaw's regions, even with a mistake: most are next to an equal one, and no label is
 * used much more than n times. In a puzzle only blanks are next to their equal, and then they are many.
 */
export function isRegionMap(cells: readonly unknown[]): boolean {
  const size = Math.sqrt(cells.length);
  if (size % 1 || size > 25) return false;
  const labels = cells.filter(
    (label, cell) =>
      [-1, 1, -size, size].some((step) => cells[cell + step] === label) &&
      cells.filter((other) => other === label).length < size + 3,
  );
  return labels.length > 0.8 * cells.length;
}

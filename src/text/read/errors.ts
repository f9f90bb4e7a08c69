import { DancingGridError, type ErrorCode } from '../../core/errors.js';

/** The entries that read what the smaller ones refuse. */
export const FORMATS_ENTRY = 'dancing-grid/formats';
export const VARIANTS_ENTRY = 'dancing-grid/variants';

/** `line` is 0 for cells that come from an array and not from text. */
export function readError(
  line: number,
  reason: string,
  code: ErrorCode = 'bad-puzzle',
  column = 0,
): DancingGridError {
  const place = line
    ? `Line ${line}${column ? `, column ${column}` : ''}: ${reason[0]}`
    : reason[0].toUpperCase();
  return new DancingGridError(code, `${place}${reason.slice(1)}.`, {
    line: line || undefined,
    column: column || undefined,
  });
}

export function ambiguous(line: number, one: string, other: string, option: string): DancingGridError {
  const reason = `this reads as ${one} and as ${other}; set ${option} (--${option}) to say which`;
  return readError(line, reason, 'ambiguous');
}

export function variantError(line = 0): DancingGridError {
  return readError(line, `a puzzle with cages, regions or other rules needs ${VARIANTS_ENTRY}`);
}

/** Returns the package's own errors instead of throwing them. */
export function attempt<Result>(work: () => Result): Result | DancingGridError {
  try {
    return work();
  } catch (error) {
    if (error instanceof DancingGridError) return error;
    throw error;
  }
}

export type ErrorCode =
  /** The input is not a puzzle, or a damaged one. */
  | 'bad-puzzle'
  /** The input reads as two different puzzles; the message names the option that chooses between them. */
  | 'ambiguous'
  /** The input is not an exact-cover problem. */
  | 'bad-problem'
  /** An option or argument has a value that the call cannot use. */
  | 'bad-option'
  /** The input is past a stated limit. */
  | 'too-large'
  /** Saved work is damaged. */
  | 'bad-save'
  /** Saved work comes from a later release. */
  | 'newer-save'
  /** This environment lacks or forbids what the call needs: WebAssembly, SIMD or workers. */
  | 'unsupported'
  /** The worker died during the call. */
  | 'worker-died'
  /** The solver was closed before the call ended. */
  | 'closed';

/** A place in a text. Both numbers start at 1. */
export interface Place {
  line?: number;
  column?: number;
}

/** The only error that the package throws: bad input or a bad environment. "No solution" is a result. */
export class DancingGridError extends Error {
  override readonly name = 'DancingGridError';
  declare readonly code: ErrorCode;
  declare readonly line?: number;
  declare readonly column?: number;

  /** `message` must name the place too, because many callers show only the message. */
  constructor(code: ErrorCode, message: string, place: Place = {}) {
    super(message);
    this.code = code;
    this.line = place.line;
    this.column = place.column;
  }
}

export function badOption(name: string, expected: string, value: unknown): DancingGridError {
  const shown = typeof value === 'object' && value !== null ? 'an object' : String(value).slice(0, 40);
  const quoted = typeof value === 'string' ? `"${shown}"` : shown;
  return new DancingGridError('bad-option', `${name} must be ${expected}, not ${quoted}.`);
}

/** Catches `count(puzzle, 100)`, which would otherwise be treated as a call with no options. */
export function checkOptions(options: unknown): void {
  if (typeof options !== 'object' || !options) throw badOption('options', 'an object', options);
}

// What every saved format shares: JSON with the format's name, its version and a position.
import type { Board, Position } from '../../board/board.js';
import { ALPHABETS } from '../../board/symbols.js';
import { DancingGridError } from '../../core/errors.js';
import { parsePosition } from '../../text/parse.js';

/** Room for the largest tree, even if someone indents it. */
const MAX_LENGTH = 8 << 20;
const MAX_CELLS = 25 * 25;

interface Envelope extends Omit<Board, 'size' | 'cells'> {
  format: string;
  version: number;
  /** Lines of `.`, `1-9` and `A-P`. */
  givens: string;
  entries: string;
}

/** A versioned JSON format that holds givens and entries, and `Fields` of its own. */
export class SavedFormat<Fields extends object> {
  readonly #name: string;
  readonly #noun: string;
  readonly #newestVersion: number;

  /** `name` is written in the JSON, and `noun` in messages: "The saved tree is damaged". */
  constructor(name: string, noun: string, newestVersion: number) {
    this.#name = name;
    this.#noun = noun;
    this.#newestVersion = newestVersion;
  }

  /** A board with rules or regions needs a version that earlier releases refuse, or they would open it as classic. */
  write(version: number, { givens, entries }: Position, fields: Fields): string {
    const { box, symbols, cells } = givens;
    const envelope = { format: this.#name, version, box, symbols, givens: lineOf(cells) };
    return JSON.stringify({ ...envelope, entries: lineOf(entries), ...variantPartsOf(givens), ...fields });
  }

  /** Throws `bad-save`, `newer-save` or `too-large`. The caller must check `fields`. To open variants, pass the `parsePosition` of `dancing-grid/assist`. */
  read(
    text: string,
    parse: (position: Position) => Position = parsePosition,
  ): { version: number; position: Position; fields: Fields } {
    const saved = this.#readEnvelope(text);
    const position = this.readPart('its puzzle', () => {
      const cells = valuesIn('givens', saved.givens);
      const box = { rows: saved.box?.rows, columns: saved.box?.columns };
      const givens = {
        size: Math.sqrt(cells.length),
        box,
        symbols: saved.symbols,
        cells,
        ...variantPartsOf(saved),
      };
      return parse({ givens, entries: valuesIn('entries', saved.entries) });
    });
    return { version: saved.version, position, fields: saved };
  }

  /** Runs `read`, and reports what it refuses as damage to that part. */
  readPart<Result>(part: string, read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      throw error instanceof DancingGridError ? this.damaged(`${part} is wrong. ${error.message}`) : error;
    }
  }

  /** The `bad-save` error to throw. */
  damaged(reason: string): Error {
    return new DancingGridError('bad-save', `The saved ${this.#noun} is damaged: ${reason}`);
  }

  #readEnvelope(text: string): Envelope & Fields {
    const subject = `The saved ${this.#noun}`;
    if (typeof text !== 'string') throw new DancingGridError('bad-save', `${subject} must be given as text.`);
    if (text.length > MAX_LENGTH) throw new DancingGridError('too-large', `${subject} is over 8 MiB.`);
    let saved: Envelope & Fields;
    try {
      // `trim` also drops the byte-order mark that some editors add.
      saved = JSON.parse(text.trim());
    } catch {
      throw this.damaged('it is not JSON, or is cut short.');
    }
    if (saved?.format !== this.#name) {
      const message = `This is not a saved ${this.#noun} file: its "format" is not "${this.#name}".`;
      throw new DancingGridError('bad-save', message);
    }
    if (!Number.isInteger(saved.version) || saved.version < 1) throw this.damaged('it has no valid version.');
    if (saved.version > this.#newestVersion) {
      const message = `${subject} is in version ${saved.version} of the format, and this release reads up to version ${this.#newestVersion}. Update dancing-grid to open it.`;
      throw new DancingGridError('newer-save', message);
    }
    return saved;
  }
}

/** Those that the board has. */
function variantPartsOf({
  regions,
  rules,
  title,
  author,
  ruleset,
  warnings,
}: Partial<Board>): Partial<Board> {
  const parts = Object.entries({ regions, rules, title, author, ruleset, warnings });
  return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
}

function lineOf(cells: readonly number[]): string {
  return cells.map((value) => (value ? ALPHABETS['1-G'][value - 1] : '.')).join('');
}

/** A stray character becomes NaN, which `parsePosition` refuses by the name of its cell. */
function valuesIn(name: string, line: unknown): number[] {
  if (typeof line !== 'string' || line.length > MAX_CELLS) {
    throw new DancingGridError('bad-puzzle', `${name} must be a line of dots, digits and letters.`);
  }
  return [...line].map((symbol) => (symbol === '.' ? 0 : Number.parseInt(symbol, 36)));
}

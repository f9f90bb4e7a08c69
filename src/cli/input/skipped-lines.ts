import { counted } from '../../core/english.js';

/** Without `--strict`, so many lines of each input are shown, and so many more are listed by number. */
const MAX_SHOWN = 10;
const MAX_LISTED = 100;
const MAX_CHARACTERS = 60;

export interface SkippedLine {
  line: number;
  text: string;
}

/** Words the report of the lines of one input that hold no puzzle. */
export class SkippedLines {
  count = 0;
  readonly #source: string;
  readonly #isStrict: boolean;
  readonly #listed: number[] = [];

  constructor(source: string, isStrict = false) {
    this.#source = source;
    this.#isStrict = isStrict;
  }

  /** Returns the messages to print now. */
  add(lines: readonly SkippedLine[]): string[] {
    return lines.flatMap(({ line, text }) => {
      if (++this.count > MAX_SHOWN && !this.#isStrict) {
        if (this.#listed.length < MAX_LISTED) this.#listed.push(line);
        return [];
      }
      const shown = text.trim().slice(0, MAX_CHARACTERS) + (text.trim().length > MAX_CHARACTERS ? '…' : '');
      return `${this.#source}, line ${line}: skipped ${JSON.stringify(shown)}`;
    });
  }

  /** The message to print at the end of the input, if any. */
  get summary(): string | undefined {
    if (this.#isStrict && this.count > 0)
      return `error: skipped ${counted(this.count, 'line')} of ${this.#source}, which --strict forbids.`;
    const more = this.count - MAX_SHOWN;
    if (more <= 0) return undefined;
    const rest = more > MAX_LISTED ? ' and others (--strict shows all)' : '';
    return `${this.#source}: skipped ${counted(more, 'more line')}: ${this.#listed.join(', ')}${rest}`;
  }
}

// The reports of Knuth's program `dance`, byte for byte.

import { SLICE_STEPS } from '../../core/step-budget.js';
import { InspectedLinks, type ItemLength } from '../../engine/cover/inspected-links.js';
import type { LinksKernel } from '../../engine/cover/links.js';
import type { NamedMatrix } from '../formats/dance.js';
import { Tally } from './statistics.js';

export interface DanceOptions {
  /** The original's number of arguments. Each adds to the report, as the constants below say. */
  verbosity: number;
  /** Prints each solution whose number is a multiple of this. */
  spacing: number;
}

const SHOW_SOLUTIONS = 1;
const SHOW_TRIES = 2;
const SHOW_CHOICES = 3;
const SHOW_FINAL_LENGTHS = 4;

/** Text is yielded this often, so that a long search shows its solutions as it finds them. */
const STEPS_PER_CHUNK = 20_000;
const MAX_CHUNK = 1 << 16;

/** The report, in chunks. */
export function* dance(kernel: LinksKernel, matrix: NamedMatrix, options: DanceOptions): Generator<string> {
  const links = new InspectedLinks(kernel, matrix);
  try {
    if (options.verbosity < SHOW_SOLUTIONS) yield summaryOnly(links);
    else yield* new StepReport(links, matrix, options).report();
  } finally {
    links.release();
  }
}

/** With no steps to report, the kernel can run at full speed. */
function summaryOnly(links: InspectedLinks): string {
  let updates = 0;
  for (let exhausted = false; !exhausted; updates += links.updates) {
    exhausted = links.advance(SLICE_STEPS, Infinity);
  }
  return summaryLine(links.found, updates);
}

function summaryLine(solutions: number, updates: number): string {
  return `Altogether ${solutions} solutions, after ${updates} updates.\n`;
}

class StepReport {
  readonly #links: InspectedLinks;
  readonly #matrix: NamedMatrix;
  readonly #options: DanceOptions;
  readonly #tally: Tally;
  /** For each level, how many of its rows have been tried. */
  readonly #tried: number[] = [];

  constructor(links: InspectedLinks, matrix: NamedMatrix, options: DanceOptions) {
    this.#links = links;
    this.#matrix = matrix;
    this.#options = options;
    this.#tally = new Tally(links);
  }

  *report(): Generator<string> {
    let chunk = '';
    for (let steps = 1, text = this.#step(); text !== undefined; steps++, text = this.#step()) {
      chunk += text;
      if (chunk.length < MAX_CHUNK && steps % STEPS_PER_CHUNK !== 0) continue;
      yield chunk;
      chunk = '';
    }
    yield chunk;
    yield* this.#closingLines();
  }

  /** The text for the next step, or undefined at the end. */
  #step(): string | undefined {
    const links = this.#links;
    const { verbosity, spacing } = this.#options;
    const open = verbosity >= SHOW_CHOICES && links.descending ? links.openItems() : undefined;
    const move = this.#tally.step();
    const { level, found } = links;
    switch (move) {
      case 'branch':
        this.#tried[level] = 0;
        return open
          ? `Level ${level}:${this.#lengths(open)} branching on${this.#lengths([links.branchAt(level)])}\n`
          : '';
      case 'try':
        this.#tried[level]++;
        return verbosity >= SHOW_TRIES ? `L${level}:${this.#rowLine(level)}` : '';
      case 'solution':
        if (found % spacing !== 0) return '';
        return `${found}:\n${Array.from({ length: level + 1 }, (_, at) => this.#rowLine(at)).join('')}`;
      case 'retreat':
        return '';
      case 'end':
        return undefined;
    }
  }

  #lengths(items: readonly ItemLength[]): string {
    return items.map(({ item, length }) => ` ${this.#matrix.names[item]}(${length})`).join('');
  }

  /** The row that a level is trying, starting at the column that it was chosen for, and wrapping round. */
  #rowLine(level: number): string {
    const { names, starts, entries } = this.#matrix;
    const { label, entry } = this.#links.nodeAt(level);
    let text = '';
    for (let at = entry; at < starts[label + 1]; at++) text += ` ${names[entries[at]]}`;
    for (let at = starts[label]; at < entry; at++) text += ` ${names[entries[at]]}`;
    return `${text} (${this.#tried[level]} of ${this.#links.optionsAt(level)})\n`;
  }

  *#closingLines(): Generator<string> {
    const totals = this.#tally.summary();
    if (this.#options.verbosity >= SHOW_FINAL_LENGTHS) {
      yield `Final column lengths${this.#lengths(this.#links.openItems())}\n`;
    }
    yield summaryLine(totals.solutions, totals.updates);
    for (const { lengths, nodes, updates } of this.#tally.profile()) {
      const cells = [...lengths.map(sixDigits), `${nodes}`].map((cell) => ` ${cell.padStart(5)}`);
      yield `${cells.join('')} nodes, ${updates} updates\n`;
    }
    yield `Total ${totals.nodes} nodes.\n`;
  }
}

/** A whole number as C's `%.6g` writes it. Unlike `toPrecision`, that rounds a tie to the even digit. */
export function sixDigits(count: number): string {
  if (count < 1e6) return `${count}`;
  const unit = 10 ** (`${count}`.length - 6);
  const isTieAboveEven = count % (2 * unit) === unit / 2;
  const [digits, exponent] = (isTieAboveEven ? count - 1 : count).toExponential(5).split('e+');
  return `${Number(digits)}e+${exponent.padStart(2, '0')}`;
}

import { badProblem, quoted } from '../problem/problem.js';

const BAND_BORDER = '---+---+---\n';

/** Draws the solutions that `dance 1` prints for a Sudoku as grids. Givens are not in them, and show as dots. */
export class Display {
  readonly #show: (grid: string) => void;
  /** The solution being read. */
  #solution?: { title: string; cells: string[] };

  constructor(show: (grid: string) => void) {
    this.#show = show;
  }

  push(line: string, number: number): void {
    if (!line.trim()) return;
    if (this.#solution && /^\s/.test(line)) {
      place(line, number, this.#solution.cells);
      return;
    }
    this.end();
    if (/^\d+:\s*$/.test(line)) this.#solution = { title: line.trim(), cells: Array(81).fill('.') };
  }

  end(): void {
    if (!this.#solution) return;
    const { title, cells } = this.#solution;
    this.#solution = undefined;
    const rows = cells.join('').replace(/(...)(...)(...)/g, '$1|$2|$3\n');
    this.#show(`${title}\n${rows.match(/(.*\n){3}/g)?.join(BAND_BORDER)}`);
  }
}

function place(line: string, number: number, cells: string[]): void {
  const [, row, column] = /\sp([0-8])([0-8])\b/.exec(line) ?? [];
  const [, digit] = /\sr[0-8]([1-9])\b/.exec(line) ?? [];
  if (!row || !digit) {
    const message = `${quoted(line.trim())} is not a Sudoku placement, such as "p25 r27 c57 b17".`;
    throw badProblem(`Line ${number}: ${message}`, { line: number });
  }
  cells[9 * Number(row) + Number(column)] = digit;
}

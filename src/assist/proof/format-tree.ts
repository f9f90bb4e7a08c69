import { type Board, type Candidate, cellName } from '../../board/board.js';
import { houseName } from '../../board/houses.js';
import { placementText } from '../../board/symbols.js';
import { counted, listed, wrapped } from '../../core/english.js';
import type { Task } from '../../core/task.js';
import { TimeSlice } from '../../core/time-slice.js';
import type { SweepGrid } from '../../logic/singles/sweep-grid.js';
import { symbolOf } from '../../text/format.js';
import { type Assumption, houseOf, optionsOf } from '../tree/choices.js';
import { checkedNode, gridAt, type Tree } from '../tree/tree.js';
import { neededSingles } from './needed-singles.js';

const LINE_WIDTH = 100;
/** Deeper assumptions are indented no further, or there would be no room for their text. */
const MAX_INDENT = 20;

/** The tree in words. Lines that depend on an assumption are indented under it. Lines after a fact are not. */
export function* formatTreeTask(tree: Tree): Task<string> {
  checkedNode(tree);
  const outline = new Outline(tree);
  yield* outline.write(0, 0);
  return outline.lines.join('\n');
}

class Outline {
  readonly lines: string[] = [];
  readonly #tree: Tree;
  readonly #givens: Board;
  readonly #timeSlice = new TimeSlice();

  constructor(tree: Tree) {
    this.#tree = tree;
    this.#givens = tree.start.givens;
  }

  *write(node: number, depth: number): Task<void> {
    yield* this.#timeSlice.pauseIfDue();
    const { nodes } = this.#tree;
    this.#addParagraph(depth, this.#outcome(node));
    const { children } = nodes[node];
    if (children.length === 0) return;

    const grid = gridAt(this.#tree, node);
    const fact = children.filter((child) => nodes[child].fact).at(-1);
    let announced = '';
    for (const child of [...children.filter((child) => child !== fact), ...(fact ? [fact] : [])]) {
      const assumption = nodes[child].assumption as Assumption;
      const choice = this.#choice(grid, { ...assumption, choice: nodes[child].fact ?? assumption.choice });
      if (choice !== announced) this.#addParagraph(depth, choice);
      announced = choice;
      if (child === fact) {
        this.#addParagraph(depth, `So ${placementText(assumption, this.#givens)}.`);
        yield* this.write(child, depth);
      } else {
        const mark = nodes[child].status === 'refuted' ? '✗' : '?';
        this.#addParagraph(depth, `${mark} Assume ${placementText(assumption, this.#givens)}.`);
        yield* this.write(child, depth + 1);
      }
    }
  }

  #outcome(node: number): string {
    const { parent, assumption, sweeps, status, contradiction } = this.#tree.nodes[node];
    let singles: Candidate[] = sweeps.flatMap((sweep) => sweep.placements);
    if (status === 'solved') {
      return singles.length
        ? `Sweeps fill the last ${counted(singles.length, 'cell')}.`
        : 'The grid is full.';
    }
    if (contradiction && parent !== undefined && assumption) {
      const grid = gridAt(this.#tree, parent);
      grid.place(assumption.cell, assumption.value);
      singles = neededSingles(contradiction, grid, singles);
    }
    const placed = singles.length
      ? `Singles: ${singles.map((single) => placementText(single, this.#givens)).join(' ')}.`
      : '';
    if (contradiction) return `${placed} ${contradiction.text}`.trim();
    return placed || 'There are no singles.';
  }

  #choice(grid: SweepGrid, assumption: Assumption): string {
    const { cell, value, choice } = assumption;
    const options = optionsOf(grid, assumption);
    if (choice === 'cell') {
      const digits = options.map((option) => symbolOf(option.value, this.#givens));
      return `${cellName(cell, this.#givens.size)} is ${listed(digits, 'or')}.`;
    }
    const places = options.map((option) => cellName(option.cell, this.#givens.size));
    const house = houseName(houseOf(grid.geometry, cell, choice));
    return `In ${house}, ${symbolOf(value, this.#givens)} is at ${listed(places, 'or')}.`;
  }

  #addParagraph(depth: number, text: string): void {
    const indent = '│ '.repeat(Math.min(depth, MAX_INDENT));
    for (const line of wrapped(text, LINE_WIDTH - indent.length)) this.lines.push(indent + line);
  }
}

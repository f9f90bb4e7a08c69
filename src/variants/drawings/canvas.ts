import { type Board, cellName } from '../../board/board.js';
import type { Rule } from '../../board/rule.js';
import { cellsOfRule, ruleLabel } from '../describe.js';
import { firstCellsOfPieces, outlineOf } from './outlines.js';
import {
  arrowHead,
  CELL,
  centreOf,
  circle,
  type Figure,
  type PathStyle,
  type Point,
  polyline,
  type RuleColour,
  rectangle,
  type Shape,
  stepFrom,
} from './shapes.js';

const TAG_SIZE = 23;
/** The width of a digit, in ems. */
const CHARACTER_WIDTH = 0.58;
const CORNERS = { 'top-left': [-1, -1], 'top-right': [1, -1], 'bottom-left': [-1, 1] };

/** What is drawn first comes first. Each stage belongs to a layer. */
const STAGES = { shading: 'under', lines: 'under', ends: 'under', outlines: 'over', marks: 'over' } as const;

type Stage = keyof typeof STAGES;

/** Collects the shapes of a board's rules, and keeps those that want the same place apart. */
export class Canvas {
  readonly board: Board;
  readonly size: number;
  /** Sentences that explain what the usual drawings cannot. */
  readonly notes = new Set<string>();
  /** The index of the rule that is being drawn. */
  rule = 0;
  /** How many cells' widths the clues outside the grid need. */
  readonly margin = { top: 0, right: 0, bottom: 0, left: 0 };
  readonly #drawn: { stage: Stage; shape: Shape }[] = [];
  readonly #cloneLetters = new Map<number, string>();
  readonly #claims = new Map<string, number>();

  constructor(board: Board) {
    this.board = board;
    this.size = board.size;
  }

  get shapes(): Shape[] {
    return Object.keys(STAGES).flatMap((name) =>
      this.#drawn.filter(({ stage }) => stage === name).map(({ shape }) => shape),
    );
  }

  centreOf(cell: number): Point {
    return centreOf(cell, this.size);
  }

  path(stage: Stage, d: string, style: PathStyle): void {
    this.#add(stage, { type: 'path', d, ...style });
  }

  text(text: string, [x, y]: Point, size: number, fill: RuleColour = 'ink'): void {
    this.#add('marks', { type: 'text', text, x: Math.round(x), y: Math.round(y), size, fill });
  }

  #add(stage: Stage, figure: Figure): void {
    this.#drawn.push({ stage, shape: { ...figure, layer: STAGES[stage], rule: this.rule } });
  }

  /** Takes `amount` of a place, and returns how much of it was taken before. */
  claim(place: string, amount = 1): number {
    const before = this.#claims.get(place) ?? 0;
    this.#claims.set(place, before + amount);
    return before;
  }

  /** The lowest number that no earlier caller has for any of the places. */
  lane(places: readonly string[]): number {
    let lane = 0;
    while (places.some((place) => this.#claims.has(`${place} ${lane}`))) lane++;
    for (const place of places) this.claim(`${place} ${lane}`);
    return lane;
  }

  /** a, b, … z, a2, b2, … */
  nextLetter(): string {
    const count = this.claim('letters');
    return String.fromCharCode(97 + (count % 26)) + (count < 26 ? '' : Math.floor(count / 26) + 1);
  }

  /** One letter for all the cells that clones make equal, through any number of rules. */
  cloneLetter(cell: number): string {
    if (!this.#cloneLetters.has(cell)) {
      const letter = this.nextLetter();
      const clones = (this.board.rules ?? []).filter((rule) => rule.kind === 'clone');
      const pairs = clones.flatMap(({ cells, twins }) => cells.map((one, index) => [one, twins[index]]));
      const equal = new Set([cell]);
      for (const member of equal) {
        this.#cloneLetters.set(member, letter);
        for (const pair of pairs) if (pair.includes(member)) equal.add(pair[0]).add(pair[1]);
      }
    }
    return this.#cloneLetters.get(cell) as string;
  }

  /** The centres of a line's cells, moved aside if it runs along an earlier line. Lines of one `family` may merge. */
  pointsOf(cells: readonly number[], family?: string): Point[] {
    const steps = cells.slice(1).map((cell, index) => `step ${[cell, cells[index]].sort()}`);
    const merges = family && steps.some((step) => this.#claims.has(`${step} ${family}`));
    const shift = merges ? 0 : [0, 1, -1][this.lane(steps) % 3];
    for (const step of steps) this.claim(`${step} ${family}`);
    // The shift is not along a row, a column or a diagonal, so it parts lines that go in any of those directions.
    return cells.map((cell) => [this.centreOf(cell)[0] + shift * 24, this.centreOf(cell)[1] + shift * 13]);
  }

  /** Small text in a corner of a cell, beside any that is there already. */
  tag(cell: number, corner: keyof typeof CORNERS, text: string, background: RuleColour = 'paper'): void {
    const width = Math.round(text.length * TAG_SIZE * CHARACTER_WIDTH) + 4;
    const [across, down] = CORNERS[corner];
    const [x, y] = this.centreOf(cell);
    const fromCentre = CELL / 2 - 4 - this.claim(`${corner} ${cell}`, width + 4) - width / 2;
    const at: Point = [x + across * fromCentre, y + down * (CELL / 2 - 15)];
    this.path('marks', rectangle(at, width, TAG_SIZE - 1), { fill: background });
    this.text(text, at, TAG_SIZE);
  }

  /** An outline just inside the cells, with a label. Pieces that do not touch get a letter that joins them. */
  cage(cells: readonly number[], style: PathStyle, label = ''): void {
    const inset = 9 + 6 * (this.lane(cells.map((cell) => `cage ${cell}`)) % 4);
    this.path('outlines', outlineOf(cells, this.size, inset), style);
    const firsts = firstCellsOfPieces(cells, this.size);
    const text = firsts.length > 1 ? label + this.nextLetter() : label;
    if (firsts.length > 1) this.notes.add('Outlined areas with the same letter count as one.');
    if (text) for (const cell of firsts) this.tag(cell, 'top-left', text);
  }

  /** For a rule that has no usual drawing: a thin arrow through its cells, and a letter that a note explains. */
  letteredLine(rule: Rule): void {
    const cells = cellsOfRule(rule);
    const points = this.pointsOf(cells);
    const style: PathStyle = { stroke: 'peach', width: 7 };
    const head = points.length > 1 ? arrowHead(points[points.length - 2], points[points.length - 1], 18) : '';
    this.path('lines', polyline(points) + head, style);
    this.path('ends', circle(points[0], 12), { fill: 'peach' });
    const letter = this.nextLetter();
    this.tag(cells[0], 'bottom-left', letter);
    const names = cells.map((cell) => cellName(cell, this.size));
    this.notes.add(`Line ${letter} (${ruleLabel(rule, this.board)}) is ${names.join(', ')}.`);
  }

  /** Where to draw a mark between two cells. Cells that do not touch are joined by a thin line. */
  between([one, other]: readonly number[]): Point {
    const [from, to] = [this.centreOf(one), this.centreOf(other)];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    if (length > CELL) {
      this.path('lines', polyline([stepFrom(from, to, 28), stepFrom(to, from, 28)]), {
        stroke: 'slate',
        width: 3,
      });
    }
    const aside = [0, 30, -30][this.claim(`between ${[one, other].sort()}`) % 3];
    return stepFrom(from, to, length / 2, one < other ? aside : -aside);
  }
}

export type Drawings<Kinds extends Rule['kind']> = {
  [Kind in Kinds]: (rule: Extract<Rule, { kind: Kind }>, canvas: Canvas) => void;
};

import { type Board, type Candidate, isVariant } from '../board/board.js';
import type { HouseId } from '../board/houses.js';
import { symbolOf } from '../board/symbols.js';
import type { LegendKey } from '../logic/wording/english/legend.js';
import { drawingOf, type RuleDrawing } from '../variants/drawings/draw-rules.js';
import { outlineOf } from '../variants/drawings/outlines.js';
import { variantGeometryOf } from '../variants/houses.js';
import { type Attributes, element, grown, type Point, type Rectangle, rectangle, square } from './markup.js';
import { type Palette, paletteOf } from './palette.js';

/** Sizes and positions in the picture of one board. The origin is the grid's top left corner. */
export class GridLayout {
  readonly board: Board;
  readonly isInverted: boolean;
  readonly palette: Palette;
  /** The shapes and words of a variant's rules. */
  readonly drawing?: RuleDrawing;
  /** The widths of a cell, of the whole grid, and of the space for one candidate. */
  readonly cell: number;
  readonly side: number;
  readonly slot: number;
  /** The font size of titles and legends. It grows with the grid, so text stays readable when scaled to a page. */
  readonly em: number;
  readonly #slotColumns: number;
  /** How far the candidates stand below the cell's centre, to clear the sums of cages. */
  readonly #slotDrop: number;

  constructor(board: Board, isInverted: boolean, hasCandidates: boolean) {
    this.board = board;
    this.isInverted = isInverted;
    this.palette = paletteOf(isInverted);
    this.drawing = isVariant(board) ? drawingOf(board) : undefined;
    this.#slotColumns = Math.ceil(Math.sqrt(board.size));
    const plainCell = Math.max(
      Math.min(80, Math.round(468 / board.size)),
      hasCandidates ? this.#slotColumns * 14 + 18 : 38,
    );
    // Cages, dots and small labels need a rim around the digit or the candidates.
    const hasRim = this.drawing?.shapes.some((shape) => shape.layer === 'over');
    this.cell = hasRim ? Math.max(56, Math.round(plainCell * (hasCandidates ? 1.35 : 1))) : plainCell;
    this.side = this.cell * board.size;
    this.slot = (this.cell * (hasRim ? 0.6 : 0.88)) / this.#slotColumns;
    this.#slotDrop = board.rules?.some(({ kind }) => kind === 'cage' || kind === 'sum')
      ? 0.07 * this.cell
      : 0;
    this.em = Math.max(14, Math.round(this.side / 46));
  }

  symbol(value: number): string {
    return symbolOf(value, this.board);
  }

  /** If some values are written with two characters, all are drawn smaller, so that the grid looks even. */
  get digitScale(): number {
    return this.symbol(this.board.size).length > 1 ? 0.8 : 1;
  }

  /** Candidates are small already, so only those with two characters shrink. */
  candidateFontSize(value: number): number {
    return Math.min(this.slot * (this.symbol(value).length > 1 ? 0.68 : 0.84), 18);
  }

  centreOf(cell: number): Point {
    const { size } = this.board;
    return { x: ((cell % size) + 0.5) * this.cell, y: (Math.floor(cell / size) + 0.5) * this.cell };
  }

  /** Each value has its own place in every cell, as on a telephone's keypad. */
  slotOf({ cell, value }: Candidate): Point {
    const { x, y } = this.centreOf(cell);
    const columns = this.#slotColumns;
    const rows = Math.ceil(this.board.size / columns);
    return {
      x: x + (((value - 1) % columns) - (columns - 1) / 2) * this.slot,
      y: y + this.#slotDrop + (Math.floor((value - 1) / columns) - (rows - 1) / 2) * this.slot,
    };
  }

  cellBounds(cell: number): Rectangle {
    return square(this.centreOf(cell), this.cell);
  }

  houseCells({ kind, index }: HouseId): readonly number[] {
    const { houses } = variantGeometryOf(this.board);
    return houses.find((house) => house.kind === kind && house.index === index)?.cells ?? [];
  }

  /** An element for the area of a house, `inset` inside its edge. */
  drawHouse(house: HouseId, inset: number, attributes: Attributes): string {
    const cells = this.houseCells(house);
    const bounds = boundsOf(
      cells.map((cell) => this.centreOf(cell)),
      this.cell,
    );
    const isRectangle = bounds.width * bounds.height === cells.length * this.cell ** 2;
    if (isRectangle) return rectangle(grown(bounds, -inset), attributes);
    return element('path', {
      d: outlineOf(cells, this.board.size, inset, this.cell),
      ...attributes,
      rx: undefined,
    });
  }
}

/** The smallest rectangle that holds a square of the given side around each point. */
export function boundsOf(points: readonly Point[], side: number): Rectangle {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return {
    x: left - side / 2,
    y: top - side / 2,
    width: Math.max(...xs) - left + side,
    height: Math.max(...ys) - top + side,
  };
}

/** A part of the picture, and its entries in the legend. */
export interface Layer {
  markup: string;
  legend: LegendEntry[];
}

export interface LegendEntry {
  label: LegendKey;
  /** Draws a sample in a square. */
  sample(centre: Point, side: number): string;
}

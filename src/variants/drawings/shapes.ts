// Drawings as data. A cell is 100 units wide, and the origin is the top left corner of the grid.

export const CELL = 100;

/** Each colour on a light and on a dark background. Digits in `ink` can be read on all but `black` and `white`. */
export const RULE_COLOURS = {
  paper: { light: '#ffffff', dark: '#15171c' },
  ink: { light: '#16181d', dark: '#e9ebf0' },
  black: { light: '#000000', dark: '#000000' },
  white: { light: '#ffffff', dark: '#ffffff' },
  /** Thin lines, such as arrows. */
  slate: { light: '#757a85', dark: '#9ba1ad' },
  grey: { light: '#c6c8cd', dark: '#50545d' },
  shade: { light: '#e4e6ea', dark: '#30343c' },
  green: { light: '#72d87c', dark: '#27703a' },
  purple: { light: '#e39ae8', dark: '#85408f' },
  blue: { light: '#7cc3f0', dark: '#286592' },
  peach: { light: '#f5b183', dark: '#91552c' },
  teal: { light: '#62cbc0', dark: '#1d6e69' },
  yellow: { light: '#dfc955', dark: '#776716' },
  lilac: { light: '#bcaef0', dark: '#5d4fa3' },
  rose: { light: '#fadcdc', dark: '#522f33' },
};

export type RuleColour = keyof typeof RULE_COLOURS;

export interface PathStyle {
  fill?: RuleColour;
  stroke?: RuleColour;
  /** Of the stroke. Its joins are round. */
  width?: number;
  /** The lengths of a dash and of a gap, in turn. */
  dash?: number[];
  /** How a stroke and its dashes end: round, unless this says `butt`. */
  cap?: 'butt';
}

export type Figure =
  /** `d` is SVG path data. */
  | ({ type: 'path'; d: string } & PathStyle)
  /** `x` and `y` are the middle of the text, and `size` is its font size. */
  | { type: 'text'; text: string; x: number; y: number; size: number; fill: RuleColour };

/** `under` goes beneath the grid's lines, and `over` above them. Digits go on top of both. */
export type Shape = Figure & { layer: 'under' | 'over'; rule: number };

export type Point = readonly [x: number, y: number];

export function centreOf(cell: number, size: number): Point {
  return [((cell % size) + 0.5) * CELL, (Math.floor(cell / size) + 0.5) * CELL];
}

export function middleOf(points: readonly Point[]): Point {
  const mean = (axis: number): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** The point that is `forward` from `from` in the direction of `to`, and then `right` to the side. */
export function stepFrom(from: Point, to: Point, forward: number, right = 0): Point {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [from[0] + forward * cos - right * sin, from[1] + forward * sin + right * cos];
}

/** A single point gives a stroke of no length, which a round cap makes a dot. */
export function polyline(points: readonly Point[]): string {
  const written = points.map((point) => point.map(Math.round).join(' '));
  return `M${written.join('L')}${points.length === 1 ? 'h0' : ''}`;
}

export function circle([x, y]: Point, radius: number): string {
  const halfTurn = (across: number): string => `a${radius} ${radius} 0 1 0 ${across} 0`;
  return `M${Math.round(x - radius)} ${Math.round(y)}${halfTurn(2 * radius)}${halfTurn(-2 * radius)}z`;
}

export function rectangle([x, y]: Point, width: number, height = width): string {
  return `M${Math.round(x - width / 2)} ${Math.round(y - height / 2)}h${width}v${height}h${-width}z`;
}

export function diamond([x, y]: Point, reach: number): string {
  return `${polyline([
    [x, y - reach],
    [x + reach, y],
    [x, y + reach],
    [x - reach, y],
  ])}z`;
}

/** The two barbs of an arrow that comes from the direction of `from`. */
export function arrowHead(from: Point, tip: Point, length: number): string {
  return polyline([
    stepFrom(tip, from, length, length * 0.8),
    tip,
    stepFrom(tip, from, length, -length * 0.8),
  ]);
}

// Families of practical exact-cover problems, as DLX text, for tests and benchmarks. Names have at most 8 bytes,
// so that Knuth's programs can read them.
import { Random } from '../../src/core/random.js';

const upTo = (length: number): number[] => [...Array(length).keys()];

function dlx(primary: string[], secondary: string[], options: string[]): string {
  return `${[[...primary, ...(secondary.length > 0 ? ['|', ...secondary] : [])].join(' '), ...options].join('\n')}\n`;
}

export interface Rota {
  days: number;
  shifts: number;
  people: number;
  /** The shifts of each person. */
  min: number;
  max: number;
  /** The percentage of days on which a person is away. */
  away?: number;
  /** Forbids the first shift of a day after the last of the day before. */
  rest?: boolean;
  /** The most shifts of a person in each week. */
  weekly?: number;
  /** The most last shifts of each person. */
  nights?: number;
  seed?: number;
}

/** Each shift needs one person, and nobody works twice in a day. */
export function rota({
  days,
  shifts,
  people,
  min,
  max,
  away = 0,
  rest,
  weekly,
  nights,
  seed = 0,
}: Rota): string {
  const random = new Random(seed);
  const primary = upTo(days).flatMap((day) => upTo(shifts).map((shift) => `d${day}s${shift}`));
  const secondary: string[] = [];
  const options: string[] = [];
  for (const person of upTo(people)) {
    primary.push(`${min}:${max}|p${person}`);
    if (weekly) primary.push(...upTo(Math.ceil(days / 7)).map((week) => `0:${weekly}|p${person}w${week}`));
    if (nights) primary.push(`0:${nights}|p${person}n`);
    secondary.push(...upTo(days).map((day) => `p${person}d${day}`));
    if (rest) secondary.push(...upTo(days + 1).map((day) => `p${person}r${day}`));
  }
  for (const day of upTo(days)) {
    const present = upTo(people).filter(() => random.below(100) >= away);
    for (const shift of upTo(shifts)) {
      for (const person of present) {
        const items = [`d${day}s${shift}`, `p${person}`, `p${person}d${day}`];
        if (weekly) items.push(`p${person}w${Math.floor(day / 7)}`);
        if (nights && shift === shifts - 1) items.push(`p${person}n`);
        if (rest && shift === 0) items.push(`p${person}r${day}`);
        if (rest && shift === shifts - 1) items.push(`p${person}r${day + 1}`);
        options.push(items.join(' '));
      }
    }
  }
  return dlx(primary, secondary, options);
}

export const SHAPES = {
  domino: ['##'],
  L3: ['##/#.'],
  I3: ['###'],
  T4: ['###/.#.'],
  L4: ['###/#..'],
  Y5: ['####/.#..'],
};

function orientations(shape: string): number[][][] {
  const found = new Map<string, number[][]>();
  let rows = shape.split('/').map((row) => [...row]);
  for (const step of upTo(8)) {
    found.set(
      rows.join('/'),
      rows.flatMap((row, y) => row.flatMap((mark, x) => (mark === '#' ? [[y, x]] : []))),
    );
    rows = step % 2 ? rows.toReversed() : rows[0].map((_, x) => rows.map((row) => row[x]));
  }
  return [...found.values()];
}

/** Tilings of a board by any number of some shapes. Cells, and so holes, are numbered row by row. */
export function tiling(height: number, width: number, shapes: string[], holes: number[] = []): string {
  const cells = new Set(upTo(height * width).filter((cell) => !holes.includes(cell)));
  const options = upTo(height * width).flatMap((corner) =>
    shapes.flatMap(orientations).flatMap((offsets) => {
      const covered = offsets.map(([y, x]) => ((corner % width) + x < width ? corner + y * width + x : -1));
      return covered.every((cell) => cells.has(cell)) ? covered.map((cell) => `c${cell}`).join(' ') : [];
    }),
  );
  return dlx(
    [...cells].map((cell) => `c${cell}`),
    [],
    options,
  );
}

/** Random cells away from the edge and from each other. `black` of them have one colour, and `white` the other. */
export function holesIn(size: number, black: number, white: number, seed = 0): number[] {
  const left = [black, white];
  const holes: number[] = [];
  for (const cell of new Random(seed).shuffle(upTo(size * size))) {
    const [y, x] = [Math.floor(cell / size), cell % size];
    const isNear = (hole: number): boolean =>
      Math.abs(Math.floor(hole / size) - y) < 2 && Math.abs((hole % size) - x) < 2;
    if (Math.min(y, x) < 1 || Math.max(y, x) > size - 2 || holes.some(isNear)) continue;
    if (left[(y + x) % 2]-- > 0) holes.push(cell);
  }
  return holes;
}

/** Each option takes one item from each of `sides` lists of `size`. With two sides, it gives a person a job. */
export function assignment(size: number, sides = 2): string {
  const lists = upTo(sides).map((side) => upTo(size).map((index) => `${'pjk'[side]}${index}`));
  return dlx(
    lists.flat(),
    [],
    lists.reduce((options, list) => options.flatMap((option) => list.map((item) => `${option} ${item}`))),
  );
}

export function queens(size: number): string {
  const names = (length: number, prefix: string): string[] => upTo(length).map((index) => prefix + index);
  const options = upTo(size).flatMap((row) =>
    upTo(size).map((column) => `r${row} c${column} a${row + column} b${size + row - column}`),
  );
  return dlx(
    [...names(size, 'r'), ...names(size, 'c')],
    [...names(2 * size, 'a'), ...names(2 * size, 'b')],
    options,
  );
}

/** The same text with a random cost below `range` on each option. */
export function withCosts(text: string, range: number, seed = 0): string {
  const random = new Random(seed);
  const [header, ...options] = text.split('\n').filter((line) => line && line[0] !== '|');
  return dlx(
    [header],
    [],
    options.map((option) => `${option} |${random.below(range)}`),
  );
}

/** The same problem with its primary items and its options in a random order. */
export function shuffled(text: string, seed = 0): string {
  const random = new Random(seed);
  const [header, ...options] = text.split('\n').filter((line) => line && line[0] !== '|');
  const [primary, secondary] = header.split(' | ');
  return dlx(random.shuffle(primary.split(' ')), secondary ? [secondary] : [], random.shuffle(options));
}

import type { Scene } from '../assist/tree/scenes.js';
import type { Candidate } from '../board/board.js';
import { SWEEP_METHODS } from '../logic/singles/sweeps.js';
import type { GridLayout, Layer } from './grid-layout.js';
import {
  type Attributes,
  element,
  group,
  type Point,
  pathData,
  rectangle,
  square,
  stroke,
  text,
} from './markup.js';

const ROLES = ['given', 'entry', ...SWEEP_METHODS, 'assumption', 'placement'] as const;

export type Role = (typeof ROLES)[number];

interface DigitStyle {
  font: Attributes;
  /** A shape around the digit, so that roles can be told apart without colour. */
  frame?(centre: Point, side: number): string;
}

const BOLD = { 'font-weight': 700 };

const DIGIT_STYLES: Record<Role, DigitStyle> = {
  given: { font: BOLD },
  entry: { font: { 'font-style': 'italic' } },
  'naked-single': {
    font: BOLD,
    frame: ({ x, y }, side) => element('circle', { cx: x, cy: y, r: side * 0.41 }),
  },
  'hidden-single-box': {
    font: BOLD,
    frame: (centre, side) => rectangle(square(centre, side * 0.76), { rx: side * 0.08 }),
  },
  'hidden-single-row': {
    font: BOLD,
    frame: ({ x, y }, side) =>
      bars(
        pathData`M${x - side * 0.34} ${y - side * 0.36}h${side * 0.68}m0 ${side * 0.72}h${-side * 0.68}`,
        side,
      ),
  },
  'hidden-single-column': {
    font: BOLD,
    frame: ({ x, y }, side) =>
      bars(
        pathData`M${x - side * 0.36} ${y - side * 0.34}v${side * 0.68}m${side * 0.72} 0v${-side * 0.68}`,
        side,
      ),
  },
  assumption: {
    font: BOLD,
    frame: ({ x, y }, side) => {
      const reach = side * 0.47;
      return element('path', {
        d: pathData`M${x} ${y - reach}l${reach} ${reach} ${-reach} ${reach} ${-reach} ${-reach}z`,
      });
    },
  },
  placement: {
    font: BOLD,
    frame: ({ x, y }, side) =>
      [0.43, 0.35].map((radius) => element('circle', { cx: x, cy: y, r: side * radius })).join(''),
  },
};

function bars(d: string, side: number): string {
  return element('path', { d, 'stroke-width': side * 0.07 });
}

/** Every full-size digit. `placed` are those that a step is about to add. */
export function digitLayer(layout: GridLayout, scene: Scene, placed: readonly Candidate[]): Layer {
  const digits = new Map<number, { value: number; role: Role }>();
  scene.entries.forEach((value, cell) => {
    if (value) digits.set(cell, { value, role: 'entry' });
  });
  for (const { cell, value, method } of scene.newest ?? []) digits.set(cell, { value, role: method });
  for (const { cell, value } of scene.assumptions ?? []) digits.set(cell, { value, role: 'assumption' });
  for (const { cell, value } of placed) digits.set(cell, { value, role: 'placement' });
  scene.givens.cells.forEach((value, cell) => {
    if (value) digits.set(cell, { value, role: 'given' });
  });

  const layer: Layer = { markup: '', legend: [] };
  for (const role of ROLES) {
    const own = [...digits].filter(([, digit]) => digit.role === role);
    if (own.length === 0) continue;
    const drawn = own.map(([cell, { value }]) =>
      drawDigit(layout, role, value, layout.centreOf(cell), layout.cell),
    );
    layer.markup += group({ class: role }, drawn);
    const label = role === 'entry' && scene.newest?.length ? 'earlier-entry' : role;
    layer.legend.push({ label, sample: (centre, side) => drawDigit(layout, role, 1, centre, side) });
  }
  return layer;
}

function drawDigit(layout: GridLayout, role: Role, value: number, centre: Point, side: number): string {
  const { font, frame } = DIGIT_STYLES[role];
  const colour = layout.palette[role];
  const fontSize = side * (frame ? 0.52 : 0.6) * layout.digitScale;
  const digit = text(layout.symbol(value), centre, fontSize, { fill: colour, ...font });
  if (!frame) return digit;
  return (
    group({ ...stroke(colour, side * 0.04), fill: colour, 'fill-opacity': '0.1' }, [frame(centre, side)]) +
    digit
  );
}

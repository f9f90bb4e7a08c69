const LIGHT = {
  paper: '#ffffff',
  given: '#000000',
  entry: '#1d56c9',
  'naked-single': '#d96200',
  'hidden-single-box': '#d6247f',
  'hidden-single-row': '#007f8c',
  'hidden-single-column': '#6b7300',
  assumption: '#7029c4',
  thinLine: '#c3c7cf',
  thickLine: '#22252b',
  candidate: '#3f444d',
  label: '#5d636e',
  house: '#eaf0fb',
  cell: '#ffeeb3',
  cellEdge: '#a87b00',
  link: '#3b3fb6',
  placement: '#0b7a3b',
  elimination: '#d01c1c',
};

export type Palette = Record<keyof typeof LIGHT, string>;

/** A position with a contradiction is drawn with every colour inverted. */
export function paletteOf(isInverted: boolean): Palette {
  if (!isInverted) return LIGHT;
  return Object.fromEntries(
    Object.entries(LIGHT).map(([role, colour]) => [role, inverted(colour)]),
  ) as Palette;
}

function inverted(colour: string): string {
  return `#${(0xffffff - Number.parseInt(colour.slice(1), 16)).toString(16).padStart(6, '0')}`;
}

/** Outlines the cause of a contradiction, so it appears only on the inverted palette. */
export const CONTRADICTION_COLOUR = '#ff4d4d';

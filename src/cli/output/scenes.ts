// How `sweep`, `check` and `prove` show a position on a terminal.
import type { Scene } from '../../assist/tree/scenes.js';
import { filledBoard, type Position, type Symbols } from '../../board/board.js';
import { formatCells } from '../../variants/formats/text/cells.js';
import { paint, type Style } from './colors.js';

/** The terminal colours that are closest to those of the SVG pictures. */
const STYLES = {
  given: ['bold'],
  entry: ['blueBright'],
  'naked-single': ['bold', 'underline', 'yellow'],
  'hidden-single-box': ['bold', 'underline', 'magenta'],
  'hidden-single-row': ['bold', 'underline', 'cyan'],
  'hidden-single-column': ['bold', 'underline', 'green'],
} satisfies Record<string, Style[]>;

export function tinted(role: keyof typeof STYLES, text: string): string {
  return STYLES[role].reduce((styled: string, style) => paint(style, styled), text);
}

export function sceneText(scene: Scene): string {
  const board = filledBoard(scene);
  const filled = [...board.cells.keys()].filter((cell) => board.cells[cell]);
  let next = 0;
  return formatCells(board, 'grid').replace(/\w+/g, (symbol) => {
    const cell = filled[next++];
    const method = scene.newest?.find((placement) => placement.cell === cell)?.method;
    return tinted(method ?? (scene.givens.cells[cell] ? 'given' : 'entry'), symbol);
  });
}

/** The same position, to be written in the symbols of `--output-symbols`. */
export function inSymbols(position: Position, symbols?: Symbols): Position {
  return symbols ? { ...position, givens: { ...position.givens, symbols } } : position;
}

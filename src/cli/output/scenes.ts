// How `sweep`, `check` and `prove` show a position on a terminal.
import type { Scene } from '../../assist/tree/scenes.js';
import { filledBoard, type Position, type Symbols } from '../../board/board.js';
import { format } from '../../text/format.js';
import { inColour } from './colors.js';

/** The colours of the pictures, as nearly as a terminal has them, in shades that suit dark and light alike. */
const TINTS = {
  given: '1',
  entry: '38;5;33',
  'naked-single': '1;4;38;5;208',
  'hidden-single-box': '1;4;38;5;205',
  'hidden-single-row': '1;4;38;5;37',
  'hidden-single-column': '1;4;38;5;100',
};

export function tinted(role: keyof typeof TINTS, text: string): string {
  return inColour ? `\x1b[${TINTS[role]}m${text}\x1b[0m` : text;
}

export function sceneText(scene: Scene): string {
  const board = filledBoard(scene);
  const filled = [...board.cells.keys()].filter((cell) => board.cells[cell]);
  let next = 0;
  return format(board, 'grid').replace(/\w+/g, (symbol) => {
    const cell = filled[next++];
    const method = scene.newest?.find((placement) => placement.cell === cell)?.method;
    return tinted(method ?? (scene.givens.cells[cell] ? 'given' : 'entry'), symbol);
  });
}

/** The same position, to be written in the symbols of `--output-symbols`. */
export function inSymbols(position: Position, symbols?: Symbols): Position {
  return symbols ? { ...position, givens: { ...position.givens, symbols } } : position;
}

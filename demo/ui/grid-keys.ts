import { advanceHint } from '../state/hints.js';
import { nextPen, selected, typeDigit, write } from '../state/input.js';
import { givens } from '../state/session.js';
import { stepSweeps } from '../state/sweeps.js';

/** None is a letter, since a 25×25 needs nearly all of those. */
const COMMANDS: Record<string, () => void> = {
  Backspace: () => write(0),
  Delete: () => write(0),
  '.': () => write(0),
  '0': () => write(0),
  '/': nextPen,
  '?': advanceHint,
  ']': () => stepSweeps(1),
  '[': () => stepSweeps(-1),
};

/** The cell that a key moves to, as in the grid pattern of WAI-ARIA. */
function destinationOf({ key, ctrlKey }: KeyboardEvent, cell: number, size: number): number | undefined {
  const column = cell % size;
  const rowStart = cell - column;
  const last = size * size - 1;
  const destinations: Record<string, number> = {
    ArrowLeft: Math.max(rowStart, cell - 1),
    ArrowRight: Math.min(rowStart + size - 1, cell + 1),
    ArrowUp: Math.max(column, cell - size),
    ArrowDown: cell + size > last ? cell : cell + size,
    Home: ctrlKey ? 0 : rowStart,
    End: ctrlKey ? last : rowStart + size - 1,
    ' ': Math.min(last, cell + 1),
    Enter: rowStart + size > last ? 0 : rowStart + size,
  };
  return destinations[key];
}

/** Returns whether the key meant anything to the grid. */
export function onGridKey(event: KeyboardEvent, cell: number): boolean {
  // Many keyboards need AltGr for a bracket, and Windows reports that as Ctrl and Alt.
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  const destination = destinationOf(event, cell, givens.value.size);
  if (destination !== undefined && !event.altKey && !event.metaKey) {
    selected.value = destination;
    return true;
  }
  if (isShortcut) return false;
  if (!event.altKey && typeDigit(event.key, event.timeStamp)) return true;
  COMMANDS[event.key]?.();
  return event.key in COMMANDS;
}

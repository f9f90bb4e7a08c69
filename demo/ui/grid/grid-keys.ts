import { advanceHint } from '../../state/hints.js';
import { interruptTyping, pressKey } from '../../state/input.js';
import { nextPen, pen, selected } from '../../state/pens.js';
import { givens } from '../../state/session.js';
import { extendPicked } from '../../state/setting.js';
import { stepSweeps } from '../../state/sweeps.js';
import { showTool } from '../page/tool-in-view.js';
import { variantParts } from '../variant-parts.js';

/** None is a letter, since a 25×25 needs nearly all of those. */
const COMMANDS: Record<string, { tool: string; run(): void; repeats?: boolean }> = {
  '/': { tool: 'keypad', run: nextPen },
  '?': { tool: 'hint', run: advanceHint },
  ']': { tool: 'sweeps', run: () => stepSweeps(1), repeats: true },
  '[': { tool: 'sweeps', run: () => stepSweeps(-1), repeats: true },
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
  };
  return destinations[key];
}

function typeWithPen({ key, timeStamp }: KeyboardEvent): boolean {
  return pen.value === 'rule' ? !!variantParts.value?.pressSetterKey(key) : pressKey(key, timeStamp);
}

/** Returns whether the key meant anything to the grid. */
export function onGridKey(event: KeyboardEvent, cell: number): boolean {
  const destination = destinationOf(event, cell, givens.value.size);
  if (destination !== undefined && !event.altKey && !event.metaKey) {
    interruptTyping();
    if (event.shiftKey && pen.value === 'rule') extendPicked(cell, destination);
    selected.value = destination;
    return true;
  }
  // Many keyboards need AltGr for a bracket, and Windows reports that as Ctrl and Alt.
  if (event.metaKey || (event.ctrlKey && !event.altKey)) return false;
  if (!event.altKey && typeWithPen(event)) return true;
  const command = COMMANDS[event.key];
  if (!command) return false;
  interruptTyping();
  if (command.repeats || !event.repeat) command.run();
  showTool(command.tool);
  return true;
}

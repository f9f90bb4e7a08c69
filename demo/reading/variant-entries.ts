// Reads what `dancing-grid/formats` could not. It is downloaded only then.
import { parsePosition } from 'dancing-grid/assist';
import { DancingGridError, type ParseOptions, parseAll } from 'dancing-grid/variants';
import { type Entry, unreadable } from './messages.js';

function attempt(read: () => Entry[]): Entry[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof DancingGridError) return [unreadable(error.message)];
    throw error;
  }
}

/** Every puzzle of the text or, if one is damaged, only what is wrong with it. */
export function variantEntries(content: string | Uint8Array, options: ParseOptions): Entry[] {
  return attempt(() => {
    const boards = parseAll(content, options);
    // `parseAll` leaves out a player's entries and marks.
    if (boards.length === 1) return [{ position: parsePosition(content, options) }];
    return boards.map((givens) => ({ position: { givens, entries: givens.cells.map(() => 0) } }));
  });
}

// Reads what `dancing-grid/formats` could not. It is downloaded only then.
import { DancingGridError, type ParseOptions } from 'dancing-grid';
import { parsePositions } from 'dancing-grid/assist';
import { type Entry, unreadable } from './messages.js';

/** Every puzzle of the text or, if one is damaged, only what is wrong with it. */
export function variantEntries(content: string | Uint8Array, options: ParseOptions): Entry[] {
  try {
    return parsePositions(content, options).map((position) => ({ position }));
  } catch (error) {
    if (error instanceof DancingGridError) return [unreadable(error.message)];
    throw error;
  }
}

// A worker that reads pasted text and files. It keeps their puzzles, so the page never copies a long list.
import { expose } from 'comlink';
import type { ParseOptions } from 'dancing-grid';
import type { Position } from 'dancing-grid/position';
import { readEntries } from './entries.js';
import type { Entry, Unreadable } from './messages.js';

export interface Input {
  sources: { name?: string; content: string | Uint8Array }[];
  options: ParseOptions;
}

export interface Contents {
  /** Of records, readable or not. */
  count: number;
  unreadableCount: number;
  /** The first few. */
  unreadable: (Unreadable & { index: number })[];
  /** Lines that were taken for prose. */
  skippedLines: number;
}

const MOST_LISTED = 50;

/** By id: the collection that is open, and the input that was read last. */
const lists = new Map<string, (Entry & { title: string })[]>();

async function read(id: string, { sources, options }: Input, openId?: string): Promise<Contents> {
  const list: (Entry & { title: string })[] = [];
  let skippedLines = 0;
  for (const { name, content } of sources) {
    const found = await readEntries(content, options);
    skippedLines += found.skippedLines;
    for (const entry of found.entries) {
      const own = 'position' in entry ? entry.position.givens.title : undefined;
      const stem = name ?? 'Pasted puzzle';
      const title = own ?? (found.entries.length > 1 ? `${stem}, no. ${list.length + 1}` : stem);
      list.push(
        'message' in entry && name
          ? { ...entry, title, message: `${name}: ${entry.message}` }
          : { ...entry, title },
      );
    }
  }
  for (const other of lists.keys()) if (other !== openId) lists.delete(other);
  lists.set(id, list);
  const unreadable = list.flatMap((entry, index) => ('message' in entry ? [{ ...entry, index }] : []));
  return {
    count: list.length,
    unreadableCount: unreadable.length,
    unreadable: unreadable.slice(0, MOST_LISTED),
    skippedLines,
  };
}

/** The puzzle at `index` or, given a direction, the nearest one that way that could be read. */
function puzzleAt(
  id: string,
  index: number,
  direction: -1 | 0 | 1,
): { index: number; title: string; position: Position } {
  const list = lists.get(id) ?? [];
  for (let at = index; list[at]; at += direction) {
    const entry = list[at];
    if ('position' in entry) return { index: at, ...entry };
    if (direction === 0) throw new Error(`No. ${at + 1} could not be read. ${entry.message}`);
  }
  if (direction === 0) throw new Error(`Choose a number from 1 to ${list.length}.`);
  throw new Error(`No ${direction > 0 ? 'later' : 'earlier'} puzzle could be read.`);
}

const reader = { read, puzzleAt };

export type Reader = typeof reader;

expose(reader);

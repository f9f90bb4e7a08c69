// Every way to get a puzzle in, apart from typing it.
import { computed, signal } from '@preact/signals';
import { type Board, DancingGridError, type ParseOptions } from 'dancing-grid';
import type { GenerateOptions } from 'dancing-grid/generate';
import { untouched, type Work, workOn } from '../model/work.js';
import { textOf } from '../saving/files.js';
import { isLink, unpackLink } from '../saving/link.js';
import type { Shelved } from '../saving/shelf.js';
import { looksLikeWork, MAX_BYTES } from '../saving/work-format.js';
import { Job, messageOf } from './job.js';
import { open, slot } from './session.js';
import { solver } from './solver.js';
import { load, openSample, openShelved } from './storage.js';

/** Pasted text, or a file. */
export type Source = string | File;

interface Collection {
  title: string;
  boards: Board[];
  index: number;
  /** The slot of the puzzle that was opened from it. */
  slot: string;
}

export const dialog = signal<'new' | 'share' | undefined>(undefined);

/** Results are what is left to do once the worker has answered. A job that is overtaken does nothing. */
export const reading = new Job<() => void>(slot);
export const generating = new Job<() => void>(slot);

/** A source that reads in more than one way, until the visitor says which. */
export const ambiguous = signal<Source | undefined>(undefined);

/** The text in the dialog. What is pasted and cannot be read lands here, to be mended. */
export const draft = signal('');
/** Laying out more than this in a text box would freeze the page. */
const MAX_DRAFT = 50_000;

const lastCollection = signal<Collection | undefined>(undefined);
export const collection = computed(() =>
  lastCollection.value?.slot === slot.value ? lastCollection.value : undefined,
);

slot.subscribe(() => {
  dialog.value = undefined;
  draft.value = '';
});

export function openBoard(board: Board, title: string): void {
  openSample(workOn(untouched(board), title));
}

export function openFromCollection(
  { title, boards }: Pick<Collection, 'title' | 'boards'>,
  index: number,
): void {
  openBoard(boards[index], `${title}, no. ${index + 1}`);
  lastCollection.value = { title, boards, index, slot: slot.value };
}

export async function openSource(source: Source, options: ParseOptions = {}): Promise<void> {
  ambiguous.value = undefined;
  const finish = await reading.run(async (signal) => {
    try {
      return await read(source, { ...options, signal });
    } catch (error) {
      if (error instanceof DancingGridError && error.code === 'ambiguous') ambiguous.value = source;
      throw source instanceof File ? new Error(`${source.name}: ${messageOf(error)}`) : error;
    }
  });
  finish?.();
  if (!reading.failure) return;
  if (typeof source === 'string' && source.length <= MAX_DRAFT) draft.value = source;
  dialog.value = 'new';
}

export async function reopen(shelved: Shelved): Promise<void> {
  const finish = await reading.run(async () => {
    const loaded = await load(shelved.text);
    return () => openShelved(loaded, shelved);
  });
  finish?.();
  if (finish) dialog.value = undefined;
}

export async function generate(options: GenerateOptions): Promise<void> {
  const finish = await generating.run(async (signal) => {
    const result = await solver.generate({ ...options, signal });
    if (result.status === 'gave-up') throw new Error(result.message);
    return () => openBoard({ ...result.puzzle, symbols: 'decimal' }, 'Generated puzzle');
  });
  finish?.();
}

async function read(source: Source, options: ParseOptions & { signal: AbortSignal }): Promise<() => void> {
  const isFile = source instanceof File;
  if ((isFile ? source.size : source.length) > MAX_BYTES) {
    throw new Error('This page opens at most 8 MiB. The command line reads a file of any size.');
  }
  const [title, text] = isFile ? [source.name, await textOf(source)] : ['Pasted puzzle', source];
  const saved = await savedWorkIn(text);
  if (saved) return () => open(saved);

  const boards = await solver.parseAll(text, options);
  if (boards.length > 1) return () => openFromCollection({ title, boards }, 0);
  const position = await solver.parsePosition(text, options);
  return () => open(workOn(position, title));
}

async function savedWorkIn(text: string): Promise<Work | undefined> {
  const hash = text.trim().match(/^https?:[^#\s]*(#\S*)$/)?.[1] ?? '';
  if (isLink(hash)) return load(await unpackLink(hash));
  return looksLikeWork(text) ? load(text) : undefined;
}

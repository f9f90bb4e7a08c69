// Opens pasted text, files, examples and earlier work.
import { signal } from '@preact/signals';
import type { Board, ParseOptions } from 'dancing-grid';
import { counted } from 'dancing-grid/position';
import type { PuzzleJson } from 'dancing-grid/variants';
import type { Example } from '../examples.js';
import { loadAssist } from '../model/library.js';
import { newWork, type Work } from '../model/work.js';
import type { Reading } from '../reading/messages.js';
import type { Input } from '../reading/reader.js';
import { textOf } from '../saving/files.js';
import { isLink, linkIn, unpackLink } from '../saving/link.js';
import type { Shelved } from '../saving/shelf.js';
import { looksLikeWork, MAX_BYTES } from '../saving/work-format.js';
import { keepInput, onlySession, readInput, sessionAt } from './collection.js';
import { dialog, draft } from './dialogs.js';
import { Job, messageOf } from './job.js';
import { notice, open, type Session, session } from './session.js';
import { followLink, load } from './storage.js';

/** Pasted text, or a file. */
export type Source = string | File;

/** Laying out more than this in a text box would freeze the page. */
const MAX_DRAFT = 50_000;

/** Its result is what to open, in order. The last stays on the page, and the others are saved. */
export const reading = new Job<Session[]>(session);

/** Sources that can be read in more than one way, until the visitor says which. */
export const ambiguous = signal<{ sources: readonly Source[]; readings: Reading[] } | undefined>(undefined);

export function openSample(board: Board, title: string): Promise<void> {
  return open({ opened: newWork(board, title), isSample: true });
}

export async function openVariantExample({ title, puzzle }: Example<object>): Promise<void> {
  const sessions = await reading.run(async () => {
    const { givens } = (await loadAssist()).parsePosition(puzzle as PuzzleJson);
    return [{ opened: newWork(givens, title), isSample: true }];
  });
  if (sessions) await open(sessions[0]);
}

/** Opens what the address holds after its `#`: saved work, or `puzzle=` and any text that can be pasted. */
export async function followAddress(): Promise<void> {
  const { hash, pathname, search } = location;
  if (isLink(hash)) return followLink();
  if (!hash.startsWith('#puzzle=')) return;
  history.replaceState(null, '', pathname + search);
  // A plus in an f-puzzles link is no space.
  await openSources([
    new URLSearchParams(hash.slice(1).replace(/[+&]/g, encodeURIComponent)).get('puzzle') ?? '',
  ]);
}

export async function reopen(shelved: Shelved): Promise<void> {
  const sessions = await reading.run(async () => [{ opened: await load(shelved.text), shelved }]);
  if (sessions) await open(sessions[0]);
}

export async function openSources(sources: readonly Source[], options: ParseOptions = {}): Promise<void> {
  ambiguous.value = undefined;
  const sessions = (await reading.run(() => read(sources, options))) ?? [];
  for (const each of sessions) await open(each);
  if (sessions.length > 1)
    notice.value = `${counted(sessions.length - 1, 'more puzzle')} went to Earlier work.`;
  if (!reading.failure) return;
  if (typeof sources[0] === 'string' && sources[0].length <= MAX_DRAFT) draft.value = sources[0];
  dialog.value = 'new';
}

async function read(sources: readonly Source[], options: ParseOptions): Promise<Session[]> {
  const bytes = sources.reduce(
    (sum, source) => sum + (source instanceof File ? source.size : source.length),
    0,
  );
  if (bytes > MAX_BYTES)
    throw new Error('This page opens at most 8 MiB at once. The command line reads any size.');
  const sessions: Session[] = [];
  const input: Input = { sources: [], options };
  for (const source of sources) {
    const opened = await savedWorkIn(source);
    if (opened) sessions.push({ opened });
    else if (typeof source === 'string') input.sources.push({ content: source });
    else input.sources.push({ name: source.name, content: new Uint8Array(await source.arrayBuffer()) });
  }
  if (input.sources.length > 0) sessions.push(await firstPuzzleIn(input, sources));
  return sessions;
}

async function firstPuzzleIn(input: Input, sources: readonly Source[]): Promise<Session> {
  const { id, contents } = await readInput(input);
  if (contents.unreadableCount === contents.count) {
    const [{ message, readings }] = contents.unreadable;
    if (readings.length > 0) ambiguous.value = { sources, readings };
    throw new Error(message);
  }
  if (contents.count === 1) return onlySession(id);
  await keepInput(id, input);
  return sessionAt(id, 0, 1);
}

async function savedWorkIn(source: Source): Promise<Work | undefined> {
  const text = source instanceof File ? await textOf(source) : source;
  try {
    if (looksLikeWork(text)) return await load(text);
    // A longer text that mentions a link is a list of puzzles.
    const link = text.trim().includes('\n') ? undefined : linkIn(text);
    return link ? await load(await unpackLink(link)) : undefined;
  } catch (error) {
    throw source instanceof File ? new Error(`${source.name}: ${messageOf(error)}`) : error;
  }
}

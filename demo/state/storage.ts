// Saves every change in the browser, and brings work back from there or from a link.
import { effect, signal } from '@preact/signals';
import { DancingGridError } from 'dancing-grid';
import { puzzleKey, type Work } from '../model/work.js';
import { unpackLink } from '../saving/link.js';
import { dateOfSlot, Shelf, type Shelved } from '../saving/shelf.js';
import { type Preview, previewWork, readWork, writeWork } from '../saving/work-format.js';
import { messageOf } from './job.js';
import { isStarted, open, type Session, session, work } from './session.js';
import { fullSolver } from './workers.js';

/** Something that the visitor must know about their work. It stays until they dismiss it. */
export const warning = signal('');
export const isUnsaved = signal(false);

const FORKED =
  'Another tab has changed this puzzle too. Both versions are kept: find them under New puzzle, in Earlier work.';

function findShelf(): Shelf | undefined {
  try {
    return new Shelf(localStorage, sessionStorage);
  } catch {
    // Where storage is turned off, even naming it throws.
    return undefined;
  }
}

export const shelf = findShelf();

export function keepSaved(): void {
  let previous: Session | undefined;
  effect(() => {
    if (!isStarted.value) return;
    const isJustOpened = session.value !== previous && work.value === session.value.opened;
    previous = session.value;
    try {
      if (shelf) save(shelf, session.value, work.value, isJustOpened);
      isUnsaved.value = !shelf;
    } catch {
      isUnsaved.value = true;
    }
  });
}

/** Opening saved work does not rewrite it, or another tab that has it open would see a change. */
function save(shelf: Shelf, current: Session, work: Work, isJustOpened: boolean): void {
  const before = current.shelved;
  if (isJustOpened && before) shelf.setLatest(before.slot);
  else if (isJustOpened && current.isSample) shelf.view(writeWork(work));
  else current.shelved = shelf.save(writeWork(work, new Date()), before);
  if (before && before.slot !== current.shelved?.slot) warning.value = FORKED;
}

export async function load(text: string): Promise<Work> {
  try {
    return await readWork(text, async (tree) => (await fullSolver()).loadTree(tree));
  } catch (error) {
    if (!(error instanceof DancingGridError && error.code === 'newer-save')) throw error;
    throw new Error('It was saved by a newer page, and this one cannot open it.');
  }
}

export interface EarlierWork {
  shelved: Shelved;
  date: Date;
  /** Absent if the work is damaged, or from a newer page. */
  preview?: Preview;
  /** The same for every version of one puzzle. */
  puzzle?: string;
}

/** The last one changed comes first. */
export async function listEarlierWork(): Promise<EarlierWork[]> {
  const items = (shelf?.list() ?? []).map(async (shelved) => {
    const preview = await previewWork(shelved.text).catch(() => undefined);
    return {
      shelved,
      preview,
      puzzle: preview && puzzleKey(preview.work.givens),
      date: preview?.savedAt ?? dateOfSlot(shelved.slot),
    };
  });
  return (await Promise.all(items)).sort((one, other) => other.date.getTime() - one.date.getTime());
}

export async function restoreLatest(): Promise<void> {
  const latest = shelf?.latest();
  if (!latest) return;
  const { slot, text } = latest;
  try {
    await open({ opened: await load(text), shelved: slot ? { slot, text } : undefined, isSample: !slot });
  } catch (error) {
    const advice = 'It has been left as it is: find it under New puzzle, in Earlier work.';
    warning.value = `Your last work could not be opened. ${messageOf(error)} ${advice}`;
  }
}

export async function followLink(): Promise<void> {
  const { hash, pathname, search } = location;
  try {
    const opened = await load(await unpackLink(hash));
    if (location.hash !== hash) return;
    await open({ opened });
    // Or a reload would go back to the link, and leave later work behind.
    window.history.replaceState(null, '', pathname + search);
  } catch (error) {
    warning.value = `The link could not be opened. ${messageOf(error)}`;
  }
}

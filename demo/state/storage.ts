// Saves every change in the browser, and brings work back from there or from a link.
import { effect, signal } from '@preact/signals';
import type { Work } from '../model/work.js';
import { unpackLink } from '../saving/link.js';
import { newSlot, Shelf, type Shelved } from '../saving/shelf.js';
import { readWork, writeWork } from '../saving/work-format.js';
import { messageOf } from './job.js';
import { isStarted, open, slot, work } from './session.js';
import { solver } from './solver.js';

/** Something that the visitor must know about their work. It stays until they dismiss it. */
export const warning = signal('');
export const isUnsaved = signal(false);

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
  effect(() => {
    if (!isStarted.value) return;
    const text = writeWork(work.value);
    try {
      shelf?.save(slot.value, text);
      isUnsaved.value = !shelf;
    } catch {
      isUnsaved.value = true;
    }
  });
}

/** The last puzzle that was opened only to be looked at. */
let sample: { work: Work; slot: string } | undefined;

/** Opens a puzzle that can be had again. If it is left untouched, it will not clutter the shelf. */
export function openSample(next: Work): void {
  if (sample?.work === work.value && sample.slot === slot.value) shelf?.withdraw(sample.slot);
  sample = { work: next, slot: newSlot() };
  open(next, sample.slot);
}

export function load(text: string): Promise<Work> {
  return readWork(text, (tree) => solver.loadTree(tree));
}

export function openShelved(loaded: Work, shelved: Shelved): void {
  shelf?.claim(shelved);
  open(loaded, shelved.slot);
}

export async function restoreLatest(): Promise<void> {
  const latest = shelf?.latest();
  try {
    if (latest) openShelved(await load(latest.text), latest);
  } catch (error) {
    const advice = 'It has been left as it is: find it under New puzzle, in Earlier work.';
    warning.value = `Your last work could not be opened. ${messageOf(error)} ${advice}`;
  }
}

export async function followLink(): Promise<void> {
  const { hash, pathname, search } = location;
  try {
    const linked = await load(await unpackLink(hash));
    if (location.hash !== hash) return;
    open(linked);
    // Or a reload would go back to the link, and leave later work behind.
    window.history.replaceState(null, '', pathname + search);
  } catch (error) {
    warning.value = `The link could not be opened. ${messageOf(error)}`;
  }
}

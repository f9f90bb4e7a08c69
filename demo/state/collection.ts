// A file of several puzzles: which one is open, and the way to the others.
import { computed } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import { isVariant, loadAssist } from '../model/library.js';
import { holdsProgress, importedWork, puzzleKey } from '../model/work.js';
import type { Contents, Input, Reader } from '../reading/reader.js';
import { findCollection, newCollectionId, storeCollection } from '../saving/collections.js';
import { Job } from './job.js';
import { open, type Session, session } from './session.js';
import { listEarlierWork, load, warning } from './storage.js';

let worker: { calls: Remote<Reader>; failure: Promise<never> } | undefined;

function startReader(): NonNullable<typeof worker> {
  const thread = new Worker(new URL('../reading/reader.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    thread.onerror = () => {
      worker = undefined;
      reject(new Error('The reader could not start. Check the connection, and try again.'));
    };
  });
  return { calls: wrap<Reader>(thread), failure };
}

function askReader<Answer>(call: (reader: Remote<Reader>) => Promise<Answer>): Promise<Answer> {
  worker ??= startReader();
  return Promise.race([call(worker.calls), worker.failure]);
}

export const source = computed(() => session.value.opened.source);
const openId = computed(() => source.value?.collection);

/** The input that was read last, which need not be read again when its first puzzle opens. */
let lastRead: { id: string; contents: Contents } | undefined;

/** Its result is absent if this browser does not have the file. */
export const collection = new Job<Contents | undefined>(openId, (job) => {
  const id = openId.value;
  if (!id) return;
  job.run(async () => {
    if (lastRead?.id === id) return lastRead.contents;
    const input = await findCollection(id);
    return input && (await readInput(input, id)).contents;
  });
});

export async function readInput(
  input: Input,
  id = newCollectionId(),
): Promise<{ id: string; contents: Contents }> {
  lastRead = { id, contents: await askReader((reader) => reader.read(id, input, openId.value)) };
  return lastRead;
}

/** So that a reload finds it. */
export async function keepInput(id: string, input: Input): Promise<void> {
  const inUse = (await listEarlierWork()).flatMap(({ preview }) => preview?.work.source?.collection ?? []);
  await storeCollection(id, input, new Set(inUse)).catch(() => {
    warning.value = 'This browser could not store the file. After a reload, open it again.';
  });
}

/** The slot of each puzzle that this tab has turned away from. Another tab may have a newer version of its own. */
const leftHere = new Map<string, string | undefined>();

/** The one puzzle of an input. */
export async function onlySession(id: string): Promise<Session> {
  const { position, title } = await askReader((reader) => reader.puzzleAt(id, 0, 0));
  if (isVariant(position.givens)) await loadAssist();
  return { opened: importedWork(position, title) };
}

/**
 * A puzzle of a collection, with the work that has been done on it. Work on an earlier copy of the file counts too,
 * unless it would hide digits or marks that this copy brings.
 */
export async function sessionAt(id: string, wanted: number, direction: -1 | 0 | 1): Promise<Session> {
  const { position, title, index } = await askReader((reader) => reader.puzzleAt(id, wanted, direction));
  const source = { collection: id, index };
  const puzzle = puzzleKey(position.givens);
  if (isVariant(position.givens)) await loadAssist();
  const imported = importedWork(position, title);
  const versions = (await listEarlierWork()).filter(({ preview }) => {
    if (!preview?.work.source) return false;
    const place = preview.work.source;
    if (place.collection === id) return place.index === index;
    return puzzleKey(preview.work.givens) === puzzle && holdsProgress(preview.work, imported);
  });
  const earlier =
    versions.find(({ shelved }) => shelved.slot === leftHere.get(`${id}/${index}`)) ?? versions[0];
  if (earlier) return { opened: { ...(await load(earlier.shelved.text)), source }, shelved: earlier.shelved };
  return { opened: { ...imported, source }, isSample: true };
}

export const turning = new Job<Session>(session);

/** With a direction, it passes over records that could not be read. */
export async function goToPuzzle(index: number, direction: -1 | 0 | 1 = 0): Promise<void> {
  const id = openId.value;
  leftHere.set(`${id}/${source.value?.index}`, session.value.shelved?.slot);
  const next = id && (await turning.run(() => sessionAt(id, index, direction)));
  if (next) await open(next);
}

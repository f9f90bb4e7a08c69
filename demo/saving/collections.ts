// Files of several puzzles, kept so that a reload finds them. They are too large for localStorage.
import { createStore, delMany, get, keys, set } from 'idb-keyval';
import type { Input } from '../reading/reader.js';

const VERSION = 1;
/** Another tab may be looking through one of the newest. */
const ALWAYS_KEPT = 3;

const store = () => createStore('dancing-grid', 'collections');

/** Ids sort by age. */
export function newCollectionId(): string {
  return `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
}

/** Also deletes the older files that no saved work comes from. Rejects if the storage is full or turned off. */
export async function storeCollection(id: string, input: Input, inUse: ReadonlySet<string>): Promise<void> {
  const collections = store();
  await set(id, { version: VERSION, input }, collections);
  const older = (await keys<string>(collections)).sort().slice(0, -ALWAYS_KEPT);
  await delMany(
    older.filter((each) => !inUse.has(each)),
    collections,
  );
}

/** Undefined for work that came from another browser, or from a newer page. */
export async function findCollection(id: string): Promise<Input | undefined> {
  const stored = await get<{ version: number; input: Input }>(id, store());
  return stored?.version === VERSION ? stored.input : undefined;
}

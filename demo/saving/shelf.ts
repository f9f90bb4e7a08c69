const SLOT = 'dancing-grid/work/';
/** Holds a puzzle that is only being looked at, so that a reload finds it and Earlier work does not list it. */
const VIEWED = 'dancing-grid/viewed';
const LATEST = 'dancing-grid/latest';

/** A key of the storage, and the text that this tab last saw there. */
export interface Shelved {
  slot: string;
  text: string;
}

function newSlot(): string {
  return `${SLOT}${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
}

/** When the slot was first written. */
export function dateOfSlot(slot: string): Date {
  return new Date(Number.parseInt(slot.slice(SLOT.length), 10) || 0);
}

/**
 * The browser's store of saved work, with a slot for each puzzle. A slot is overwritten only if it still holds
 * what the writer last saw there. So another tab's work, damaged work and newer work are all safe.
 */
export class Shelf {
  readonly #shared: Storage;
  readonly #ownToTab: Storage;

  constructor(shared: Storage, ownToTab: Storage) {
    this.#shared = shared;
    this.#ownToTab = ownToTab;
  }

  /** The newest slot comes first. */
  list(): Shelved[] {
    return Array.from({ length: this.#shared.length }, (_, index) => this.#shared.key(index) ?? '')
      .filter((slot) => slot.startsWith(SLOT))
      .sort()
      .reverse()
      .map((slot) => ({ slot, text: this.#shared.getItem(slot) ?? '' }));
  }

  /** What this tab showed last or, in a new tab, what any did. It has no slot if it was only looked at. */
  latest(): { slot?: string; text: string } | undefined {
    const all = this.list();
    const [own, shared] = [this.#ownToTab, this.#shared].map((storage) => {
      const latest = storage.getItem(LATEST);
      const viewed = latest === VIEWED && storage.getItem(VIEWED);
      return viewed ? { text: viewed } : all.find(({ slot }) => slot === latest);
    });
    return own ?? shared ?? all[0];
  }

  /** Writes over `previous` or, if someone else has changed that, in a new slot. Throws if the storage is full. */
  save(text: string, previous?: Shelved): Shelved {
    const found = previous && this.#shared.getItem(previous.slot);
    const slot = previous && (found === null || found === previous.text) ? previous.slot : newSlot();
    this.#shared.setItem(slot, text);
    this.setLatest(slot);
    return { slot, text };
  }

  view(text: string): void {
    for (const storage of [this.#shared, this.#ownToTab]) storage.setItem(VIEWED, text);
    this.setLatest(VIEWED);
  }

  setLatest(slot: string): void {
    for (const storage of [this.#shared, this.#ownToTab]) storage.setItem(LATEST, slot);
  }

  remove(slot: string): void {
    this.#shared.removeItem(slot);
  }
}

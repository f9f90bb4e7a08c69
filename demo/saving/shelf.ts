const SLOT = 'dancing-grid/work/';
const LATEST = 'dancing-grid/latest';

export interface Shelved {
  slot: string;
  text: string;
}

/** Slots sort by age. */
export function newSlot(): string {
  return `${SLOT}${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
}

/**
 * The browser's store of saved work, with a slot for each puzzle. A slot is only ever written over if it holds
 * what this tab last saw there. So damaged work, newer work and another tab's work are all safe: the tab that
 * finds them moves on to a new slot.
 */
export class Shelf {
  readonly #shared: Storage;
  readonly #ownToTab: Storage;
  /** By the slot that a piece of work started in: where it is now, and what was last seen there. */
  readonly #claims = new Map<string, Shelved>();

  constructor(shared: Storage, ownToTab: Storage) {
    this.#shared = shared;
    this.#ownToTab = ownToTab;
  }

  /** Newest first. */
  list(): Shelved[] {
    return Array.from({ length: this.#shared.length }, (_, index) => this.#shared.key(index) ?? '')
      .filter((slot) => slot.startsWith(SLOT))
      .sort()
      .reverse()
      .map((slot) => ({ slot, text: this.#shared.getItem(slot) ?? '' }));
  }

  /** What this tab saved last or, in a new tab, what any did. */
  latest(): Shelved | undefined {
    const all = this.list();
    const [own, shared] = [this.#ownToTab, this.#shared].map((storage) =>
      all.find(({ slot }) => slot === storage.getItem(LATEST)),
    );
    return own ?? shared ?? all[0];
  }

  /** Lets `save` write over this work, once it has been read without fault. */
  claim(shelved: Shelved): void {
    this.#claims.set(shelved.slot, shelved);
  }

  /** Throws if the storage is full. */
  save(origin: string, text: string): void {
    const slot = this.#slotFor(origin) ?? newSlot();
    this.#shared.setItem(slot, text);
    this.#claims.set(origin, { slot, text });
    this.#shared.setItem(LATEST, slot);
    this.#ownToTab.setItem(LATEST, slot);
  }

  /** Removes work that this tab saved, unless someone else has changed it since. */
  withdraw(origin: string): void {
    const slot = this.#slotFor(origin);
    if (slot) this.remove(slot);
  }

  remove(slot: string): void {
    this.#shared.removeItem(slot);
  }

  #slotFor(origin: string): string | undefined {
    const claim = this.#claims.get(origin);
    const slot = claim?.slot ?? origin;
    const found = this.#shared.getItem(slot);
    return found === null || found === claim?.text ? slot : undefined;
  }
}

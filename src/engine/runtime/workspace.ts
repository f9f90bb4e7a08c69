/** One running copy of a kernel. All of its state is in its memory, so copying that saves a paused search. */
export interface KernelInstance<Exports> {
  exports: Exports;
  /** Grows the memory to at least `bytes`, and returns it. */
  reserve(bytes: number): ArrayBuffer;
}

/** An instance's exports, with views of its memory. The views are valid until the next `enter`. */
export interface InstanceSlot<Exports> {
  exports: Exports;
  bytes: Uint8Array;
  words: Int32Array;
}

/** Above this size, saving a search's memory takes longer than starting another instance. */
const SWAP_LIMIT = 1 << 20;
/** Memory never shrinks, so an instance that grew above this size is not reused. */
const KEEP_LIMIT = 64 << 20;
const MAX_INSTANCES = 4;

interface OwnedSlot<Exports> extends KernelInstance<Exports>, InstanceSlot<Exports> {
  /** The workspace whose data is in the instance's memory now. */
  owner?: Workspace<Exports>;
}

/**
 * Shares a few instances among any number of searches. When a search takes an instance from another, the
 * other's memory is saved, and it is restored when that search resumes. An instance for each search would be
 * simpler, but browsers allow only about a hundred WebAssembly memories at a time.
 */
export class Kernel<Exports> {
  readonly #start: () => KernelInstance<Exports>;
  /** The slot that was assigned longest ago comes first. */
  readonly #slots: OwnedSlot<Exports>[] = [];

  /** `start` is not called until the first search needs it. */
  constructor(start: () => KernelInstance<Exports>) {
    this.#start = start;
  }

  /** The first `size` bytes of memory, for one search. They hold whatever the last search left there. */
  open(size: number): Workspace<Exports> {
    return new Workspace(this, size);
  }

  /** Gives the workspace an instance. Only `Workspace` calls this. */
  assign(workspace: Workspace<Exports>): OwnedSlot<Exports> {
    const slot = this.#takeSlot();
    slot.owner?.swapOut();
    if (slot.bytes.length < workspace.size) {
      const memory = slot.reserve(workspace.size);
      slot.bytes = new Uint8Array(memory);
      slot.words = new Int32Array(memory);
    }
    slot.owner = workspace;
    if (workspace.size <= KEEP_LIMIT) this.#slots.push(slot);
    return slot;
  }

  #takeSlot(): OwnedSlot<Exports> {
    const slots = this.#slots;
    if (slots.length > 0 && !slots[slots.length - 1].owner) return slots.pop() as OwnedSlot<Exports>;
    const cheap = slots.findIndex(({ owner }) => !owner || owner.size <= SWAP_LIMIT);
    if (cheap >= 0 || slots.length === MAX_INSTANCES) return slots.splice(Math.max(cheap, 0), 1)[0];
    return { ...this.#start(), bytes: new Uint8Array(), words: new Int32Array() };
  }
}

/** The memory of one search: in an instance, or saved while another search uses that instance. */
export class Workspace<Exports> {
  readonly size: number;
  readonly #kernel: Kernel<Exports>;
  #slot?: OwnedSlot<Exports>;
  #saved?: Uint8Array;

  constructor(kernel: Kernel<Exports>, size: number) {
    this.#kernel = kernel;
    this.size = size;
  }

  /** Call this before each use, because another search may have taken the instance since the last one. */
  enter(): InstanceSlot<Exports> {
    if (!this.#slot) {
      this.#slot = this.#kernel.assign(this);
      if (this.#saved) this.#slot.bytes.set(this.#saved);
      this.#saved = undefined;
    }
    return this.#slot;
  }

  /** Saves the memory and gives up the instance. Only `Kernel` calls this. */
  swapOut(): void {
    const saved = this.#slot?.bytes.slice(0, this.size);
    this.release();
    this.#saved = saved;
  }

  release(): void {
    if (this.#slot) this.#slot.owner = undefined;
    this.#slot = undefined;
    this.#saved = undefined;
  }
}

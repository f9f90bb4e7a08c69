/** One running copy of a kernel. All of its state is in `memory`, so a search can be lifted out whole. */
export interface Machine<Exports> {
  exports: Exports;
  /** Grows the memory to at least `bytes`, and returns it. */
  reserve(bytes: number): ArrayBuffer;
}

/** A machine with views of its memory. The views are good until the next `enter`. */
export interface Seat<Exports> {
  exports: Exports;
  bytes: Uint8Array;
  words: Int32Array;
}

/** Past this size, copying a search out costs more than starting another machine. */
const SWAP_LIMIT = 1 << 20;
/** Memory never shrinks, so a machine that grew past this is left to the garbage collector. */
const KEEP_LIMIT = 64 << 20;

interface Station<Exports> extends Seat<Exports> {
  machine: Machine<Exports>;
  occupant?: Workspace<Exports>;
}

/**
 * Shares one machine among searches, as an operating system shares a processor: a search that needs it
 * copies the last one's memory aside, and that one is copied back when it resumes. A machine for each
 * search would be simpler, but browsers allow only about a hundred WebAssembly memories at a time.
 */
export class Kernel<Exports> {
  readonly #start: () => Machine<Exports>;
  #station?: Station<Exports>;

  /** `start` is not called until the first search needs it. */
  constructor(start: () => Machine<Exports>) {
    this.#start = start;
  }

  /** The first `size` bytes of memory, for one search. They hold whatever the last search left there. */
  open(size: number): Workspace<Exports> {
    return new Workspace(this, size);
  }

  /** For `Workspace` alone. */
  admit(workspace: Workspace<Exports>): Station<Exports> {
    let station = this.#station;
    if (!station || (station.occupant && station.occupant.size > SWAP_LIMIT)) {
      const machine = this.#start();
      station = { machine, exports: machine.exports, bytes: new Uint8Array(), words: new Int32Array() };
    }
    station.occupant?.evict();
    if (station.bytes.length < workspace.size) {
      const memory = station.machine.reserve(workspace.size);
      station.bytes = new Uint8Array(memory);
      station.words = new Int32Array(memory);
    }
    station.occupant = workspace;
    this.#station = workspace.size > KEEP_LIMIT ? undefined : station;
    return station;
  }
}

export class Workspace<Exports> {
  readonly size: number;
  readonly #kernel: Kernel<Exports>;
  #station?: Station<Exports>;
  #saved?: Uint8Array;

  constructor(kernel: Kernel<Exports>, size: number) {
    this.#kernel = kernel;
    this.size = size;
  }

  /** Call before each use: another search may have had the machine meanwhile. */
  enter(): Seat<Exports> {
    if (!this.#station) {
      this.#station = this.#kernel.admit(this);
      if (this.#saved) this.#station.bytes.set(this.#saved);
      this.#saved = undefined;
    }
    return this.#station;
  }

  /** For `Kernel` alone. */
  evict(): void {
    const saved = this.#station?.bytes.slice(0, this.size);
    this.release();
    this.#saved = saved;
  }

  release(): void {
    if (this.#station) this.#station.occupant = undefined;
    this.#station = undefined;
    this.#saved = undefined;
  }
}

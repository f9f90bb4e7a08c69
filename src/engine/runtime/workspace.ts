/** One running copy of a kernel. All of its state is in `memory`, so a search can be lifted out whole. */
export interface KernelInstance<Exports> {
  exports: Exports;
  /** Grows the memory to at least `bytes`, and returns it. */
  reserve(bytes: number): ArrayBuffer;
}

/** A machine with views of its memory. The views are good until the next `enter`. */
export interface InstanceSlot<Exports> {
  exports: Exports;
  bytes: Uint8Array;
  words: Int32Array;
}

/** Past this size, copying a search out costs more than starting another machine. */
const SWAP_LIMIT = 1 << 20;
/** Memory never shrinks, so a machine that grew past this is left to the garbage collector. */
const KEEP_LIMIT = 64 << 20;
const MAX_MACHINES = 4;

interface Station<Exports> extends InstanceSlot<Exports> {
  machine: KernelInstance<Exports>;
  occupant?: Workspace<Exports>;
}

/**
 * Shares a few machines among searches, as an operating system shares processors: a search that needs one
 * copies the last one's memory aside, and that one is copied back when it resumes. A machine for each
 * search would be simpler, but browsers allow only about a hundred WebAssembly memories at a time.
 */
export class Kernel<Exports> {
  readonly #start: () => KernelInstance<Exports>;
  /** The one that has been occupied longest comes first. */
  readonly #stations: Station<Exports>[] = [];

  /** `start` is not called until the first search needs it. */
  constructor(start: () => KernelInstance<Exports>) {
    this.#start = start;
  }

  /** The first `size` bytes of memory, for one search. They hold whatever the last search left there. */
  open(size: number): Workspace<Exports> {
    return new Workspace(this, size);
  }

  /** For `Workspace` alone. */
  admit(workspace: Workspace<Exports>): Station<Exports> {
    const station = this.#takeStation();
    station.occupant?.evict();
    if (station.bytes.length < workspace.size) {
      const memory = station.machine.reserve(workspace.size);
      station.bytes = new Uint8Array(memory);
      station.words = new Int32Array(memory);
    }
    station.occupant = workspace;
    if (workspace.size <= KEEP_LIMIT) this.#stations.push(station);
    return station;
  }

  #takeStation(): Station<Exports> {
    const stations = this.#stations;
    if (stations.length > 0 && !stations[stations.length - 1].occupant)
      return stations.pop() as Station<Exports>;
    const cheap = stations.findIndex(({ occupant }) => !occupant || occupant.size <= SWAP_LIMIT);
    if (cheap >= 0 || stations.length === MAX_MACHINES) return stations.splice(Math.max(cheap, 0), 1)[0];
    const machine = this.#start();
    return { machine, exports: machine.exports, bytes: new Uint8Array(), words: new Int32Array() };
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
  enter(): InstanceSlot<Exports> {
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

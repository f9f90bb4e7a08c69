import { transfer } from 'comlink';
import { badOption, type DancingGridError } from '../core/errors.js';
import type { Progress } from '../core/task.js';
import type { Request } from './protocol.js';
import type { Spawn } from './spawn.js';
import { closedError, Thread } from './thread.js';

/** What any call of a solver takes among its options. */
export interface CallOptions {
  /** Stops the call, which rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called up to 20 times a second while a long call runs. */
  onProgress?: (progress: Progress) => void;
}

/** Splits off the options that stay on this thread. */
function separate(args: readonly unknown[]): CallOptions & { args: unknown[] } {
  const last = args.at(-1);
  if (!last || typeof last !== 'object' || !('signal' in last || 'onProgress' in last))
    return { args: [...args] };
  const { signal, onProgress, ...rest } = last as CallOptions;
  if (signal && !signal.throwIfAborted) throw badOption('signal', 'an AbortSignal', signal);
  if (onProgress && typeof onProgress !== 'function') throw badOption('onProgress', 'a function', onProgress);
  return { args: [...args.slice(0, -1), rest], signal, onProgress };
}

/** Up to `size` workers, each started when a call finds the others busy. */
export class Pool {
  readonly size: number;
  readonly #spawn: Spawn;
  #threads: Thread[] = [];
  #jobs = 0;
  #closed?: DancingGridError;

  constructor(spawn: Spawn, size: number) {
    if (!Number.isInteger(size) || size < 1) throw badOption('threads', 'a whole number, 1 or more', size);
    this.#spawn = spawn;
    this.size = size;
  }

  /** A Task runs as a Listing with no solutions, so the first `next` gives its result. */
  async call(name: string, args: readonly unknown[], buffers?: Transferable[]): Promise<unknown> {
    return (await this.list(name, args, buffers).next()).value;
  }

  /** `buffers` are transferred to the worker, not copied. */
  async *list(
    name: string,
    allArgs: readonly unknown[],
    buffers: Transferable[] = [],
  ): AsyncGenerator<unknown, unknown, void> {
    const { args, signal, onProgress } = separate(allArgs);
    signal?.throwIfAborted();
    const thread = this.#leastBusy();
    const job = this.#jobs++;
    const cancel = (): void => thread.cancel(job, signal?.reason);
    const stopListening = signal && onAbort(signal, cancel);
    let request: Request | undefined = transfer({ name, args, wantsProgress: !!onProgress }, buffers);
    let done = false;
    try {
      for (; ; request = undefined) {
        const reply = await thread.advance(job, request, onProgress);
        done = reply.done;
        for (const solution of reply.solutions) {
          yield solution;
          signal?.throwIfAborted();
          if (this.#closed) throw this.#closed;
        }
        if (done) return reply.value;
      }
    } finally {
      stopListening?.();
      if (!done) cancel();
    }
  }

  close(): void {
    this.#closed = closedError();
    for (const thread of this.#threads.splice(0)) thread.stop();
  }

  #leastBusy(): Thread {
    if (this.#closed) throw this.#closed;
    this.#threads = this.#threads.filter((thread) => !thread.failure).sort((a, b) => a.load - b.load);
    if (this.#threads[0]?.load !== 0 && this.#threads.length < this.size) {
      this.#threads.unshift(new Thread(this.#spawn));
    }
    return this.#threads[0];
  }
}

const abortHandlers = new WeakMap<AbortSignal, Set<() => void>>();

/** Returns a function that removes the handler. Calls share one listener, because Node warns above ten. */
function onAbort(signal: AbortSignal, handler: () => void): () => void {
  const handlers = abortHandlers.get(signal) ?? new Set();
  if (!abortHandlers.has(signal)) {
    abortHandlers.set(signal, handlers);
    signal.addEventListener('abort', () => {
      for (const each of handlers) each();
    });
  }
  handlers.add(handler);
  return () => handlers.delete(handler);
}

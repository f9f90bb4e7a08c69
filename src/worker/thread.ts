import { type Remote, wrap } from 'comlink';
import { DancingGridError } from '../core/errors.js';
import type { Progress } from '../core/task.js';
import type { ProgressMessage, Reply, Request, Service } from './protocol.js';
import type { Link, Spawn } from './spawn.js';

interface Waiter {
  reject(reason: unknown): void;
  onProgress?(progress: Progress): void;
}

/** The caller's handle on one worker. A thread that has failed is never used again; the pool starts another. */
export class Thread {
  failure?: DancingGridError;
  readonly #link: Link;
  readonly #service: Remote<Service>;
  readonly #waiters = new Map<number, Waiter>();

  constructor(spawn: Spawn) {
    let deliver: (event: object) => void;
    this.#link = spawn({
      onMessage: (data) => (isProgress(data) ? this.#report(data) : deliver({ data })),
      onDeath: (cause) => this.stop(cause instanceof DancingGridError ? cause : died(cause)),
    });
    this.#service = wrap<Service>({
      postMessage: (message, transfer) => {
        try {
          this.#link.post(message, transfer);
        } catch (error) {
          // If this threw, comlink would wait for the reply for ever, and keep the arguments in memory.
          deliver({ data: { id: message.id, type: 'RAW', value: unsent(error) } });
        }
      },
      addEventListener(_, listener) {
        deliver = listener as typeof deliver;
      },
      removeEventListener() {},
    });
  }

  /** The number of jobs that it is running. */
  get load(): number {
    return this.#waiters.size;
  }

  async advance(job: number, request?: Request, onProgress?: Waiter['onProgress']): Promise<Reply> {
    if (this.failure) throw this.failure;
    try {
      const reply = await new Promise<Reply>((resolve, reject) => {
        this.#waiters.set(job, { reject, onProgress });
        this.#link.keepAlive?.(true);
        this.#service.advance(job, request).then(resolve, reject);
      });
      if (reply.error) throw new DancingGridError(reply.error.code, reply.error.message, reply.error);
      return reply;
    } finally {
      this.#waiters.delete(job);
      this.#link.keepAlive?.(this.load > 0);
    }
  }

  /** Rejects the job's promise at once. The worker stops the job at the end of its time slice. */
  cancel(job: number, reason?: unknown): void {
    this.#waiters.get(job)?.reject(reason);
    if (!this.failure) this.#service.cancel(job);
  }

  stop(reason = closedError()): void {
    this.failure ??= reason;
    for (const waiter of this.#waiters.values()) waiter.reject(this.failure);
    this.#link.stop();
  }

  #report({ job, progress }: ProgressMessage): void {
    try {
      this.#waiters.get(job)?.onProgress?.(progress);
    } catch (error) {
      this.cancel(job, error);
    }
  }
}

export function closedError(): DancingGridError {
  return new DancingGridError('closed', 'The solver was closed.');
}

function isProgress(data: unknown): data is ProgressMessage {
  return (data as Partial<ProgressMessage> | undefined)?.progress !== undefined;
}

function died(cause: unknown): DancingGridError {
  return new DancingGridError('worker-died', `The worker died: ${cause}`);
}

function unsent(cause: unknown): Reply {
  const message = `Only plain data can be sent to a worker. (${cause})`;
  return { solutions: [], done: true, error: { code: 'bad-option', message } };
}

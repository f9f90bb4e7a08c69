// The worker's side: runs calls a slice at a time, so that they overlap and can be cancelled.
import { type Endpoint, expose, transfer } from 'comlink';
import { DancingGridError } from '../core/errors.js';
import type { Progress } from '../core/task.js';
import {
  type Calls,
  PROGRESS_MS,
  type ProgressMessage,
  type Reply,
  type Request,
  type Service,
} from './protocol.js';
import { workerThreads } from './worker-threads.js';

const SLICE_MS = 5;
/** How many solutions a Listing finds before they are asked for. Sending one alone takes longer than finding it. */
const SOLUTIONS_PER_REPLY = 128;

type Steps = Generator<Progress | { solution: unknown }, unknown, void>;

interface Job {
  steps: Steps;
  nextProgress: number;
}

/** Lets the event loop deliver waiting messages. A page has no `setImmediate`, and its timers take milliseconds. */
function yieldToEventLoop(): Promise<unknown> {
  return new Promise((resolve) => {
    if (typeof setImmediate === 'function') return setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    return port2.postMessage(0);
  });
}

/** A call that this worker lacks gives undefined. That is how a solver learns that it has no `solveLines`. */
function* stepsOf(calls: Calls, { name, args }: Request): Steps {
  const result = calls[name]?.(...(args as never[]));
  return typeof (result as Steps | undefined)?.next === 'function' ? yield* result as Steps : result;
}

/** Results of many lines are in arrays that nothing else uses, so they are transferred instead of being copied. */
function buffersOf(value: unknown): Transferable[] {
  const { statuses, solutions } = (value ?? {}) as Record<string, Uint8Array<ArrayBuffer>>;
  return statuses?.buffer ? [statuses.buffer, solutions.buffer] : [];
}

export function createService(calls: Calls, post: (message: ProgressMessage) => void): Service {
  const jobs = new Map<number, Job>();

  function runSlice(id: number, job: Job): Reply {
    const solutions: unknown[] = [];
    const end = performance.now() + SLICE_MS;
    for (let now = 0; now < end && solutions.length < SOLUTIONS_PER_REPLY; now = performance.now()) {
      const { done, value } = job.steps.next();
      if (done) {
        jobs.delete(id);
        return transfer({ solutions, done, value }, buffersOf(value));
      }
      if ('solution' in value) solutions.push(value.solution);
      else if (now >= job.nextProgress) {
        job.nextProgress = performance.now() + PROGRESS_MS;
        post({ job: id, progress: value });
      }
    }
    return { solutions, done: false };
  }

  return {
    async advance(id, request) {
      if (request)
        jobs.set(id, { steps: stepsOf(calls, request), nextProgress: request.wantsProgress ? 0 : Infinity });
      try {
        for (let job = jobs.get(id); job; job = jobs.get(id)) {
          const reply = runSlice(id, job);
          if (reply.done || reply.solutions.length > 0) return reply;
          await yieldToEventLoop();
        }
        return { solutions: [], done: true };
      } catch (error) {
        jobs.delete(id);
        if (!(error instanceof DancingGridError)) throw error;
        return { solutions: [], done: true, error: { ...error, message: error.message } };
      }
    },
    cancel(id) {
      jobs.get(id)?.steps.return(undefined);
      jobs.delete(id);
    },
  };
}

/** Offers `calls` to the thread that started this worker. */
export function serve(calls: Calls): void {
  const parent = (workerThreads()?.parentPort ?? globalThis) as Endpoint;
  expose(
    createService(calls, (message) => parent.postMessage(message)),
    parent,
  );
  parent.postMessage('started');
}

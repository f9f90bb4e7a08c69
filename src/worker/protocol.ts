// The messages between a solver and its workers.
import type { ErrorCode, Place } from '../core/errors.js';
import type { Progress } from '../core/task.js';

/** The least time between two reports of progress. */
export const PROGRESS_MS = 50;

/** The calls that a worker offers, by name. Each returns a Task, a Listing or a plain value. */
export type Calls = Record<string, (...args: never[]) => unknown>;

export interface Request {
  name: string;
  args: unknown[];
  wantsProgress: boolean;
}

export interface Reply {
  /** What a Listing has found since its last reply. */
  solutions: unknown[];
  /** False for a Listing that waits to be resumed. */
  done: boolean;
  value?: unknown;
  /** A DancingGridError as plain data, since comlink would drop its class and its code. */
  error?: Place & { code: ErrorCode; message: string };
}

/** What comlink exposes. The solver numbers each job, so that it can cancel one that has not replied yet. */
export interface Service {
  /** Starts a job or, given no request, resumes it. */
  advance(job: number, request?: Request): Promise<Reply>;
  cancel(job: number): void;
}

/** Sent without comlink, because a comlink callback would need a new MessageChannel for each call. */
export interface ProgressMessage {
  job: number;
  progress: Progress;
}

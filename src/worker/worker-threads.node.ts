// Replaces worker-threads.ts under the export condition `node`. Node 21 and 22.0 to 22.2 have no `getBuiltinModule`.
import * as threads from 'node:worker_threads';

export function workerThreads(): typeof threads {
  return threads;
}

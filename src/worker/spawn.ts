// Starts a worker, in a page or in Node, behind one interface.
import type { Worker as NodeWorker } from 'node:worker_threads';
import { DancingGridError } from '../core/errors.js';
import { workerThreads } from './node.js';

export interface Listener {
  onMessage(data: unknown): void;
  onDeath(error: DancingGridError): void;
}

export interface Link {
  post(message: unknown, transfer?: Transferable[]): void;
  /** Whether Node must wait for this worker before it exits. */
  keepAlive?(busy: boolean): void;
  stop(): void;
}

export type Spawn = (listener: Listener) => Link;

function died(cause: unknown): DancingGridError {
  return new DancingGridError('worker-died', `The worker died: ${cause}`);
}

function cannotStart(cause: unknown): DancingGridError {
  return new DancingGridError(
    'unsupported',
    `The worker cannot start. Add blob: to worker-src in the page's Content-Security-Policy, or serve the package's script.js from the page's origin and pass its address as scriptUrl. (${cause})`,
  );
}

/** @internal Its declaration would make every user of the package install Node's types. */
export function linkNodeWorker(worker: NodeWorker, { onMessage, onDeath }: Listener): Link {
  worker.on('message', onMessage);
  worker.on('error', (error) => onDeath(died(error)));
  worker.on('exit', (code) => onDeath(died(`exit code ${code}`)));
  return {
    post: (message, transfer) => worker.postMessage(message, transfer as ArrayBuffer[]),
    keepAlive: (busy) => (busy ? worker.ref() : worker.unref()),
    stop: () => worker.terminate(),
  };
}

function spawnWebWorker(script: string, scriptUrl: string | URL | undefined, listener: Listener): Link {
  const blobUrl = scriptUrl ? '' : URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new Worker(scriptUrl ?? blobUrl);
  worker.onmessage = ({ data }) => listener.onMessage(data);
  worker.onerror = (event) => {
    event.preventDefault();
    // A script that was blocked or is missing fires a bare event, with no message.
    listener.onDeath(
      event.message ? died(event.message) : cannotStart(`${scriptUrl ?? 'blob:'} did not load`),
    );
  };
  return {
    post: (message) => worker.postMessage(message),
    stop() {
      worker.terminate();
      URL.revokeObjectURL(blobUrl);
    },
  };
}

/** Runs the source text `script` or, given its address, a copy that is served as a file. */
export function spawnScript(script: string, scriptUrl?: string | URL): Spawn {
  return (listener) => {
    try {
      const node = typeof Worker === 'undefined' && workerThreads();
      if (!node) return spawnWebWorker(script, scriptUrl, listener);
      const file = /^file:/.test(`${scriptUrl}`) ? new URL(`${scriptUrl}`) : scriptUrl;
      // The parent's flags, such as --input-type, would break the worker.
      return linkNodeWorker(new node.Worker(file ?? script, { eval: !file, execArgv: [] }), listener);
    } catch (cause) {
      throw cannotStart(cause);
    }
  };
}

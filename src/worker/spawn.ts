// Starts a worker, as a Web Worker or with `worker_threads`, behind one interface.
import type { Worker as NodeWorker } from 'node:worker_threads';
import { DancingGridError } from '../core/errors.js';
import { type TrustedScriptURL, trustedUrl } from './trusted-url.js';
import { workerThreads } from './worker-threads.js';

export type ScriptUrl = string | URL | TrustedScriptURL;

export interface Listener {
  onMessage(data: unknown): void;
  onDeath(cause: unknown): void;
}

export interface Link {
  post(message: unknown, transfer?: Transferable[]): void;
  /** Whether the program must wait for this worker before it exits. */
  keepAlive?(busy: boolean): void;
  stop(): void;
}

export type Spawn = (listener: Listener) => Link;

/** @internal Its declaration would make every user of the package install Node's types. */
export function linkNodeWorker(worker: NodeWorker, { onMessage, onDeath }: Listener): Link {
  worker.on('message', onMessage);
  worker.on('error', onDeath);
  worker.on('exit', (code) => onDeath(`exit code ${code}`));
  return {
    post: (message, transfer) => worker.postMessage(message, transfer as ArrayBuffer[]),
    keepAlive: (busy) => (busy ? worker.ref() : worker.unref()),
    stop: () => worker.terminate(),
  };
}

/** Gives the script a way to `worker_threads` where Node has none. It changes only the worker's own `process`. */
const NODE_PRELUDE = 'process.getBuiltinModule??=require;';

function spawnNodeWorker(
  script: string,
  scriptUrl: ScriptUrl | undefined,
  listener: Listener,
): Link | undefined {
  const threads = workerThreads();
  // In an Electron window, `worker_threads` exists but cannot start a thread.
  if (!threads || (globalThis.process as { type?: string }).type === 'renderer') return undefined;
  const file = scriptUrl && (/^file:/.test(`${scriptUrl}`) ? new URL(`${scriptUrl}`) : `${scriptUrl}`);
  // The parent's flags, such as --input-type, would break the worker.
  const worker = new threads.Worker(file || NODE_PRELUDE + script, { eval: !file, execArgv: [] });
  return linkNodeWorker(worker, listener);
}

function spawnWebWorker(script: string, scriptUrl: ScriptUrl | undefined, listener: Listener): Link {
  const blobUrl = scriptUrl ? '' : URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new Worker((scriptUrl || trustedUrl(blobUrl)) as string);
  worker.onmessage = ({ data }) => listener.onMessage(data);
  worker.onerror = (event) => {
    event.preventDefault();
    // A script that was blocked or is missing fires a bare event, with no message.
    listener.onDeath(event.message || `${scriptUrl || 'blob:'} did not load`);
  };
  return {
    post: (message, transfer) => worker.postMessage(message, transfer as Transferable[]),
    stop() {
      worker.terminate();
      URL.revokeObjectURL(blobUrl);
    },
  };
}

function remedy(scriptUrl: ScriptUrl | undefined, cause: unknown): string {
  if (/Trusted/.test(`${cause}`))
    return 'Add dancing-grid to trusted-types and omit scriptUrl, or pass a TrustedScriptURL as scriptUrl';
  if (scriptUrl) return "Serve this entry's script.js from the page's origin as scriptUrl";
  if (workerThreads() || typeof Worker === 'undefined') return 'Import an entry that needs no worker';
  return "Add blob: to worker-src in the Content-Security-Policy, or serve this entry's script.js from the page's origin as scriptUrl";
}

/**
 * Runs the source text `script` or, given its address, a copy that is served as a file. `worker_threads` comes
 * first: in Node a global `Worker` is a polyfill, and in Deno and Bun it would keep the program from ending.
 */
export function spawnScript(script: string, scriptUrl?: ScriptUrl): Spawn {
  const cannotStart = (cause: unknown): DancingGridError =>
    new DancingGridError('unsupported', `The worker cannot start. ${remedy(scriptUrl, cause)}. (${cause})`);
  return ({ onMessage, onDeath }) => {
    // The script sends a message as soon as it has loaded.
    let hasStarted = false;
    const listener: Listener = {
      onMessage(data) {
        if (hasStarted) onMessage(data);
        hasStarted = true;
      },
      onDeath: (cause) => onDeath(hasStarted ? cause : cannotStart(cause)),
    };
    try {
      return spawnNodeWorker(script, scriptUrl, listener) ?? spawnWebWorker(script, scriptUrl, listener);
    } catch (cause) {
      throw cannotStart(cause);
    }
  };
}

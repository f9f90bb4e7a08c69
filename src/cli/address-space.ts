// Lets the command run under `ulimit -v`, as on many clusters. Node reserves far more address space than it uses:
// 10 GB for each WebAssembly memory, and 600 MB for each thread. Most of that can be changed only when Node starts.
import { existsSync, readFileSync } from 'node:fs';

const MIB = 2 ** 20;
const WASM_PAGE_BYTES = 65_536;
const MAIN_THREAD_BYTES = 1024 * MIB;
/** A thread's heap, stack and compiled code. */
const THREAD_BYTES = 128 * MIB;
const KERNELS_PER_THREAD = 2;

const FLAG = '--disable-wasm-trap-handler';
const LIMITS_FILE = '/proc/self/limits';

/** In bytes, or Infinity. */
function addressSpace(): number {
  const limit =
    existsSync(LIMITS_FILE) && /^Max address space +(\d+)/m.exec(readFileSync(LIMITS_FILE, 'utf8'));
  return limit ? Number(limit[1]) : Infinity;
}

/** The most that one kernel may use. Without a cap, the first would reserve all the space that is left. */
function kernelBytes(space: number): number {
  return Math.min(space / 16, 1024 * MIB);
}

/** How many threads fit. Starting one more would crash the process. */
export function threadsThatFit(): number {
  const space = addressSpace();
  return Math.floor((space - MAIN_THREAD_BYTES) / (THREAD_BYTES + KERNELS_PER_THREAD * kernelBytes(space)));
}

export const THREAD_LIMITS = { codeRangeSizeMb: 32 };

export function needsRestart(): boolean {
  return (
    addressSpace() < Infinity &&
    process.allowedNodeEnvironmentFlags.has(FLAG) &&
    !process.execArgv.includes(FLAG)
  );
}

/** Runs the same command in a process that reserves less, and ends as that process does. */
export async function restart(): Promise<void> {
  const { spawn } = await import('node:child_process');
  const pages = Math.floor(kernelBytes(addressSpace()) / WASM_PAGE_BYTES);
  const args = [FLAG, `--wasm-max-mem-pages=${pages}`, ...process.execArgv, ...process.argv.slice(1)];
  // By default, glibc reserves 64 MB for each thread that allocates.
  const child = spawn(process.execPath, args, {
    stdio: 'inherit',
    env: { MALLOC_ARENA_MAX: '2', ...process.env },
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => child.kill(signal));
  child.on('exit', (status, signal) => {
    if (!signal) process.exit(status);
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  });
}

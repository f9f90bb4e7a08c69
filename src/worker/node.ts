/** Node's threads, where there are any. An `import` of them would break every bundler that builds for a page. */
export function workerThreads(): typeof import('node:worker_threads') | undefined {
  return globalThis.process?.getBuiltinModule?.('node:worker_threads');
}

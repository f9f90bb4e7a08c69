/** `worker_threads`, in a host that has it. An `import` of it would break bundlers that build for a page. */
export function workerThreads(): typeof import('node:worker_threads') | undefined {
  return globalThis.process?.getBuiltinModule?.('node:worker_threads');
}

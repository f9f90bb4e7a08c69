// Replaces load.ts on workerd, where the build imports each kernel as a compiled module.

export function loader(module: WebAssembly.Module): () => WebAssembly.Exports {
  return () => new WebAssembly.Instance(module).exports;
}

export function supportsSimd(): boolean {
  return true;
}

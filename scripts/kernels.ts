import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { encodeBinary } from '../src/engine/runtime/binary-text.js';
import { GENERATED, writeGenerated } from './generated.js';

/** Compiles each `assembly/NAME/index.ts` that has changed into `src/generated/NAME.ts`, as text. */
export async function buildKernels(): Promise<void> {
  const files = readdirSync('assembly', { recursive: true, encoding: 'utf8' });
  const names = files.filter((file) => basename(file) === 'index.ts').map(dirname);
  // Kernels share source files, so any change rebuilds them all.
  const changed = Math.max(
    ...files.map((file) => modified(join('assembly', file))),
    ...['asconfig.json', 'src/engine/runtime/binary-text.ts'].map(modified),
  );
  for (const name of names) {
    if (modified(`${GENERATED}/${name}.ts`) < changed) await buildKernel(name);
  }
}

export async function buildKernel(name: string): Promise<void> {
  const { default: asc } = await import('assemblyscript/asc');
  const { error } = await asc.main([`assembly/${name}/index.ts`, '--target', name, '--outFile', name], {
    // That the optimiser's last pass gained nothing is no cause for a warning.
    stderr: { write: (text) => /^Last converge/.test(`${text}`) || process.stderr.write(text) },
    readFile: readForWebAssembly,
    writeFile: (_, binary) => writeGenerated(name, encodeBinary(binary as Uint8Array)),
  });
  if (error) throw error;
}

/** A portable kernel keeps what differs between its builds in `x.ts` and `x.wasm.ts`; here the second wins. */
function readForWebAssembly(file: string, directory: string): string | null {
  const path = join(directory, file);
  const found = [path.replace(/\.ts$/, '.wasm.ts'), path].find(existsSync);
  return found ? readFileSync(found, 'utf8') : null;
}

function modified(path: string): number {
  return existsSync(path) ? statSync(path).mtimeMs : 0;
}

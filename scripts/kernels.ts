import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { encodeBinary } from '../src/engine/runtime/binary-text.js';
import { GENERATED, modified, writeGenerated } from './generated.js';

export function kernelNames(): string[] {
  const files = readdirSync('assembly', { recursive: true, encoding: 'utf8' });
  return files.filter((file) => basename(file) === 'index.ts').map(dirname);
}

/** Compiles each `assembly/NAME/index.ts` that has changed into `src/generated/`: `NAME.wasm`, and `NAME.ts` as text. */
export async function buildKernels(): Promise<void> {
  for (const name of kernelNames()) {
    const sources = [
      ...sourcesOf(`assembly/${name}/index.ts`),
      'asconfig.json',
      'scripts/kernels.ts',
      'src/engine/runtime/binary-text.ts',
    ];
    if (modified(`${GENERATED}/${name}.wasm`) < Math.max(...sources.map(modified))) await buildKernel(name);
  }
}

/** A file and all that it imports. */
function sourcesOf(file: string, found = new Set<string>()): Set<string> {
  const path = forWebAssembly(file);
  if (!path || found.has(path)) return found;
  found.add(path);
  for (const [, imported] of readFileSync(path, 'utf8').matchAll(/from '(\.[^']*?)(?:\.js)?'/g)) {
    sourcesOf(join(dirname(path), `${imported}.ts`), found);
  }
  return found;
}

export async function buildKernel(name: string): Promise<void> {
  const { default: asc } = await import('assemblyscript/asc');
  const { error } = await asc.main([`assembly/${name}/index.ts`, '--target', name, '--outFile', name], {
    // Hides the harmless warning that the optimiser's last pass gained nothing.
    stderr: { write: (text) => /^Last converge/.test(`${text}`) || process.stderr.write(text) },
    readFile: readForWebAssembly,
    writeFile(_, binary) {
      // In a function, so that the text is not read until the module has run: gzip-order.ts puts it last.
      writeGenerated(name, `(): string => ${JSON.stringify(encodeBinary(binary as Uint8Array))}`);
      writeFileSync(`${GENERATED}/${name}.wasm`, binary);
    },
  });
  if (error) throw error;
}

/** A portable kernel keeps what differs between its builds in `x.ts` and `x.wasm.ts`; this build uses the second. */
function forWebAssembly(path: string): string | undefined {
  return [path.replace(/\.ts$/, '.wasm.ts'), path].find(existsSync);
}

function readForWebAssembly(file: string, directory: string): string | null {
  const found = forWebAssembly(join(directory, file));
  return found ? readFileSync(found, 'utf8') : null;
}

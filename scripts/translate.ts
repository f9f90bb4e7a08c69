// Translates kernels to JavaScript with Binaryen's wasm2js, for the pure forms. A translated kernel takes the same
// steps as the original, so it gives the same results in the same order.
import { readFileSync, writeFileSync } from 'node:fs';
import { GENERATED, HEADER, modified } from './generated.js';
import { kernelNames } from './kernels.js';

/** Writes `NAME.pure.js` for each kernel that has changed. Its default export starts an instance. */
export async function translateKernels(): Promise<void> {
  for (const name of kernelNames()) {
    const [binary, translated] = [`${GENERATED}/${name}.wasm`, `${GENERATED}/${name}.pure.js`];
    if (modified(translated) > Math.max(modified(binary), modified('scripts/translate.ts'))) continue;
    const start = needsSimd(name) ? 'undefined' : await translate(readFileSync(binary));
    writeFileSync(translated, `${HEADER}export default ${start};\n`);
  }
}

/** wasm2js cannot translate SIMD. */
function needsSimd(name: string): boolean {
  return JSON.parse(readFileSync('asconfig.json', 'utf8')).targets[name]?.enable?.includes('simd');
}

/** wasm2js writes a module that is one instance. Inside a function, that code makes a new instance on each call. */
async function translate(binary: Uint8Array): Promise<string> {
  const { default: binaryen } = await import('assemblyscript/binaryen');
  const module = binaryen.readBinary(binary);
  module.setFeatures(binaryen.Features.All);
  const body = module.emitAsmjs().replace(/^(import|export) .*/gm, '');
  return `() => {\nconst env = {};\n${body}\nreturn retasmFunc;\n}`;
}

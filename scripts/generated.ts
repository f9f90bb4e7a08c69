import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';

export const GENERATED = 'src/generated';
export const HEADER = '// Written by scripts/build.ts.\n';

/** Makes `value` the default export of a module that the source can import. */
export function writeGenerated(name: string, value: string | object): void {
  mkdirSync(GENERATED, { recursive: true });
  const type = typeof value === 'string' ? 'string' : "import('../worker/solver.js').WorkerScript";
  writeFileSync(`${GENERATED}/${name}.ts`, `${HEADER}export default ${JSON.stringify(value)} as ${type};\n`);
}

/** When a file was last written, or 0 if it does not exist. */
export function modified(path: string): number {
  return existsSync(path) ? statSync(path).mtimeMs : 0;
}

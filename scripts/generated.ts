import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';

export const GENERATED = 'src/generated';
export const HEADER = '// Written by scripts/build.ts.\n';

/** Writes a module that the source can import, with `code` as its default export. */
export function writeGenerated(name: string, code: string): void {
  mkdirSync(GENERATED, { recursive: true });
  writeFileSync(`${GENERATED}/${name}.ts`, `${HEADER}export default ${code};\n`);
}

/** When a file was last written, or 0 if it does not exist. */
export function modified(path: string): number {
  return existsSync(path) ? statSync(path).mtimeMs : 0;
}

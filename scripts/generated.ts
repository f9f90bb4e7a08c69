import { mkdirSync, writeFileSync } from 'node:fs';

export const GENERATED = 'src/generated';

/** Makes `text` the default export of a module that the source can import. */
export function writeGenerated(name: string, text: string): void {
  mkdirSync(GENERATED, { recursive: true });
  const module = `const text: string = ${JSON.stringify(text)};\nexport default text;\n`;
  writeFileSync(`${GENERATED}/${name}.ts`, `// Written by scripts/build.ts.\n${module}`);
}

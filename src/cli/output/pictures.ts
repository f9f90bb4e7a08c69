import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DancingGridError } from '../../core/errors.js';

/** Writes a picture into the folder that `--svg` names, creating the folder if needed. */
export function writePicture(folder: string, name: string, svg: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${name}.svg`), `${svg}\n`);
  } catch (error) {
    const reason = (error as Error).message;
    throw new DancingGridError('bad-option', `Cannot write the pictures of --svg: ${reason}`);
  }
}

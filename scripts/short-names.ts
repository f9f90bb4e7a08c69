import { transformSync } from 'esbuild';
import type { Plugin } from 'vite';

/**
 * Properties that only the package's own code reads. Shortening them takes 1% off a page's gzipped download. None may
 * be public, be read from a user's data, or be written in quotes; test/short-names.test.ts checks what it can.
 */
export const INTERNAL_NAMES = `addList addText banned branchAt cellCount cellOrder endsGrid housesOf
  isGrid itemOf keepAlive maySolve mayStack needOrder nextProgress onDeath openItems puzzlesBefore remainder
  reserve swapOut tidyRow wantsProgress canHandle argumentList workspace instance owner enter
  failure onMessage waiting choiceAt optionsAt descending`.split(/\s+/);

/** The same in every file, so that files which share objects agree. */
const mangleCache = Object.fromEntries(
  INTERNAL_NAMES.map((name, index) => [
    name,
    `${'_$'[index % 2]}${String.fromCharCode(0x61 + (index >> 1))}`,
  ]),
);
const mangleProps = new RegExp(`^(${INTERNAL_NAMES.join('|')})$`);

export const shortNames: Plugin = {
  name: 'short-names',
  renderChunk: (code) => transformSync(code, { mangleProps, mangleCache, legalComments: 'inline' }).code,
};

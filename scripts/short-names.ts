import { transformSync } from 'esbuild';
import type { Plugin } from 'vite';

/**
 * Properties that only the package's own code reads. Shortening them takes 1% off a page's gzipped download. None may
 * be public, be read from a user's data, or be written in quotes; test/short-names.test.ts checks what it can.
 */
export const INTERNAL_NAMES =
  `enter workspace housesOf owner cellCount itemOf isGrid maySolve mayStack waiting
  puzzlesBefore remainder reserve swapOut tidyRow endsGrid choiceAt optionsAt descending cursor keepAlive
  nextProgress onDeath wantsProgress canHandle argumentList failure onMessage chosen previous withRegions words starts runs`.split(
    /\s+/,
  );

/** A to Z, then A1 and so on. The same in every file, so that files which share objects agree. */
const mangleCache = Object.fromEntries(
  INTERNAL_NAMES.map((name, index) => [
    name,
    `${String.fromCharCode(0x41 + (index % 26))}${Math.floor(index / 26) || ''}`,
  ]),
);
const mangleProps = new RegExp(`^(${INTERNAL_NAMES.join('|')})$`);

export const shortNames: Plugin = {
  name: 'short-names',
  renderChunk: (code) => transformSync(code, { mangleProps, mangleCache, legalComments: 'inline' }).code,
};

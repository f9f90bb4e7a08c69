// Every form of an entry is built from the same source. These plugins make the differences.
import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';
import type { Entry } from './entries.js';
import { GENERATED } from './generated.js';

export type Form = 'pure' | 'workerd' | 'node';

/** In a form's build, `x.FORM.ts` replaces `x.ts` wherever it exists. On workerd, a kernel is a `.wasm` file. */
export function replaceModules(form: Form): Plugin {
  return {
    name: `replace-${form}`,
    enforce: 'pre',
    resolveId: {
      filter: { id: /^\..*\.js$/ },
      handler(id, importer = '') {
        const path = resolve(dirname(importer), id).replace(/\.js$/, '');
        if (form === 'workerd' && dirname(path) === resolve(GENERATED) && existsSync(`${path}.wasm`)) {
          return { id: `./${basename(path)}.wasm`, external: true, moduleSideEffects: false };
        }
        return [`${path}.${form}.ts`, `${path}.${form}.js`].find(existsSync);
      },
    },
  };
}

/** Every entry throws the one error class, so that `instanceof` works whichever entry it was imported from. */
export function shareErrors(file: string): Plugin {
  return {
    name: 'share-errors',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\/errors\.js$/ },
      handler: (id, importer = '') =>
        resolve(dirname(importer), id) === resolve('src/core/errors.js')
          ? { id: file, external: true }
          : null,
    },
  };
}

/** Makes the error for forbidden WebAssembly name the entries that replace these. */
export function nameFallbacks(entries: readonly Entry[]): Plugin {
  const names = [...new Set(entries.flatMap(({ fallbacks }) => fallbacks))].map((name) => `'${name}'`);
  const text = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);
  return {
    name: 'name-fallbacks',
    enforce: 'pre',
    load: {
      filter: { id: /runtime\/pure-entries\.ts$/ },
      handler: () => (text ? `export const OR_IMPORT_PURE = ", or import from ${text}";` : null),
    },
  };
}

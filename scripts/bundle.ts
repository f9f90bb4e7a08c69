import { resolve } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';
import { shortNames } from './short-names.js';

export interface Bundle {
  /** Paths, by the name of the file that each becomes. */
  entries: Record<string, string>;
  format: 'es' | 'iife' | 'cjs';
  /** A folder inside dist/. */
  folder?: string;
  output?: Rolldown.OutputOptions;
  plugins?: Plugin[];
  /** The file in the folder's licenses/ for the notices of the packages that go into it. */
  notices?: string;
}

const TEXT_CODECS: Record<string, [string, string]> = {
  TextEncoder: [resolve('src/core/text-codecs.ts'), 'TextEncoder'],
  TextDecoder: [resolve('src/core/text-codecs.ts'), 'TextDecoder'],
};

/**
 * We send only plain data, so parts of comlink can go: the handler for `proxy()` values, the release of proxies by
 * the garbage collector, remote assignment and `new`, and the check of origins, which allows all. Without them
 * a page bundles only `wrap`, and a worker only `expose`.
 */
const withoutComlinkProxies: Plugin = {
  name: 'without-comlink-proxies',
  transform: {
    filter: { id: /comlink\.mjs$/ },
    handler: (code) =>
      code
        .replace('["proxy", proxyTransferHandler],', '')
        .replace('"FinalizationRegistry" in globalThis', 'false')
        .replace('!isAllowedOrigin(allowedOrigins, ev.origin)', 'false')
        .replace(/^ {8}(set|construct)\(_target[\s\S]*?^ {8}\},\n/gm, ''),
  },
};

/** Adds to dist/. All of it is minified, because a page with no bundler downloads these files as they are. */
export async function bundle({
  entries,
  format,
  folder = '',
  output,
  plugins,
  notices,
}: Bundle): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [withoutComlinkProxies, ...(plugins ?? []), shortNames],
    build: {
      lib: { entry: entries, formats: [format], name: 'dancingGrid' },
      target: 'es2022',
      outDir: `dist/${folder}`,
      emptyOutDir: false,
      license: notices ? { fileName: `licenses/${notices}` } : false,
      rolldownOptions: {
        platform: format === 'cjs' ? 'node' : 'browser',
        // The command exports nothing, so its file may also export the code that its lazily loaded part needs.
        preserveEntrySignatures: 'cli' in entries ? 'allow-extension' : 'strict',
        transform: format === 'iife' ? {} : { inject: TEXT_CODECS },
        optimization: { inlineConst: { mode: 'all', pass: 2 } },
        external: [/^node:/],
        output: { minify: true, comments: { legal: true }, entryFileNames: '[name].js', ...output },
      },
    },
  });
}

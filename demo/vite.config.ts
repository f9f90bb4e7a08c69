import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { siteFiles } from './site/site-files.js';

export default defineConfig(({ mode }) => ({
  // Relative addresses, so that the built page works under any path.
  base: './',
  // Packing takes seconds, which most tests can spare themselves.
  plugins: [mode !== 'page-only' && siteFiles(fileURLToPath(new URL('..', import.meta.url)))],
  // So that a worker can load the variants only when it meets one.
  worker: { format: 'es' },
  build: {
    // Older targets would have `light-dark()` rewritten, and the grid could no longer invert by itself.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    license: { fileName: 'licenses.md' },
    rolldownOptions: { checks: { pluginTimings: false } },
  },
}));

import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses, so that the built page works under any path.
  base: './',
  // Only the racer imports it, so the dev server would find it late and reload the page.
  optimizeDeps: { include: ['comlink'] },
  build: {
    // Older targets would have `light-dark()` rewritten, and the grid could no longer invert by itself.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    license: { fileName: 'licenses.md' },
  },
});

// What the site serves besides the page: the manual, and the package for `npm install`.
import { execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import type { Plugin } from 'vite';
import { manualFiles } from './manual.js';

const TYPES: Record<string, string> = { '.html': 'text/html', '.svg': 'image/svg+xml', '.png': 'image/png' };

/** Of the package as it was last built. */
function tarball(root: string): Uint8Array {
  const folder = mkdtempSync(join(tmpdir(), 'dancing-grid-'));
  try {
    execSync(`npm pack --ignore-scripts --silent --pack-destination "${folder}"`, { cwd: root });
    return readFileSync(join(folder, readdirSync(folder)[0]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** `root` is the repository's. */
export function siteFiles(root: string): Plugin {
  const files = new Map([...manualFiles(root), ['dancing-grid.tgz', () => tarball(root)]]);
  return {
    name: 'site-files',
    generateBundle() {
      for (const [fileName, make] of files) this.emitFile({ type: 'asset', fileName, source: make() });
    },
    configureServer({ middlewares }) {
      middlewares.use(({ url = '' }, response, next) => {
        const make = files.get(url.slice(1));
        if (!make) return next();
        response.setHeader('content-type', TYPES[extname(url)] ?? 'application/octet-stream');
        response.end(make());
      });
    },
  };
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';

export interface DemoSite {
  url: string;
  close(): Promise<void>;
}

/** Builds the page as `npm run build:demo` does, and serves it under a path that the build was not told of. */
export async function serveDemo(mode: 'production' | 'page-only' = 'page-only'): Promise<DemoSite> {
  const outDir = mkdtempSync(join(tmpdir(), 'dancing-grid-demo-'));
  await build({ root: 'demo', mode, logLevel: 'warn', build: { outDir, emptyOutDir: true } });
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/some/sub/path/',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return {
    url: server.resolvedUrls?.local[0] as string,
    async close() {
      await server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}

// The batch call in a headless browser. The page asks for work over HTTP, so no driver is needed, and any
// Chromium or Firefox will do.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { buildSync } from 'esbuild';
import { APP_PAGE } from '../../scripts/static-site.js';
import type { Entrant, Timing } from './entrant.js';

const SCRIPT = `
  import { solveAll } from 'dancing-grid';
  for (let timing = null; ; ) {
    const lines = await (await fetch('/next', { method: 'POST', body: JSON.stringify(timing) })).json();
    const start = performance.now();
    const answers = solveAll(lines);
    timing = { seconds: (performance.now() - start) / 1000, answers };
  }`;

/** A cross-origin isolated page gets a more precise clock. */
const ISOLATED = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

function flagsFor(program: string, profile: string): string[] {
  if (/firefox/i.test(program)) return ['--headless', '--no-remote', '--profile', profile];
  return [
    ...['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync'],
    ...['--disable-background-networking', '--disable-component-update', `--user-data-dir=${profile}`],
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
}

export async function browserEntrant(program: string): Promise<Entrant> {
  const bundle = buildSync({
    stdin: { contents: SCRIPT, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    write: false,
  });
  let waiting: ServerResponse;
  const server = createServer(async (request, response) => {
    if (request.url === '/next') {
      const timing = JSON.parse(await text(request));
      waiting = response;
      server.emit('timing', timing);
    } else if (request.url === '/app.js') {
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(bundle.outputFiles[0].contents);
    } else {
      response.writeHead(200, { 'content-type': 'text/html', ...ISOLATED }).end(APP_PAGE);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const profile = mkdtempSync(join(tmpdir(), 'bench-'));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const browser = spawn(program, [...flagsFor(program, profile), address], { stdio: 'ignore' });
  browser.on('exit', () => rmSync(profile, { recursive: true, force: true, maxRetries: 9 }));
  await once(server, 'timing', { signal: AbortSignal.timeout(60_000) });
  return {
    name: basename(program),
    async time(lines) {
      waiting.end(JSON.stringify(lines));
      const [timing] = await once(server, 'timing');
      return timing as Timing;
    },
    close() {
      browser.kill();
      server.close().closeAllConnections();
    },
  };
}

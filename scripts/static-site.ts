import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

export interface Site {
  origin: string;
  /** The gzipped size of all the scripts that have been sent. */
  scriptBytes(): number;
  close(): void;
}

/** Serves `files`, given by path, and everything in `folder`, on a port of its own and to any origin. */
export async function serveSite(
  folder: string,
  files: Record<string, string> = {},
  headers: Record<string, string> = {},
): Promise<Site> {
  const scripts = new Map<string, string | Buffer>();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? '', 'http://localhost').pathname.slice(1) || 'index.html';
    const body = files[path] ?? (await readFile(join(folder, path)).catch(() => undefined));
    if (body === undefined) return response.writeHead(404).end();
    const isScript = path.endsWith('.js');
    if (isScript) scripts.set(path, body);
    const type = isScript ? 'text/javascript' : 'text/html; charset=utf-8';
    return response
      .writeHead(200, { 'content-type': type, 'access-control-allow-origin': '*', ...headers })
      .end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    scriptBytes: () => [...scripts.values()].reduce((sum, body) => sum + gzipSync(body).length, 0),
    close: () => server.close().closeAllConnections(),
  };
}

/** A page that runs `app.js`. */
export const APP_PAGE = '<!doctype html><title>App</title><script type="module" src="/app.js"></script>';

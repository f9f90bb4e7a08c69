import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const CLI = fileURLToPath(new URL('../../dist/cli.cjs', import.meta.url));

/** Runs the built command. `lines` is its output by line, and `objects` the same parsed as JSON. */
export function cli(args, { input = '', ...options } = {}) {
  const settings = { input, encoding: 'utf8', timeout: 50_000, maxBuffer: 1 << 28, ...options };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], settings);
  const lines = stdout.split('\n').slice(0, -1);
  return {
    status,
    stdout,
    stderr,
    lines,
    get objects() {
      return lines.map((line) => JSON.parse(line));
    },
  };
}

/** A folder that holds `files`, given by name, until the running test ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'dancing-grid-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

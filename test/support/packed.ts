import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import manifest from '../../package.json';

/** Keeps Deno and Bun from using the network. */
const OFFLINE = { DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };

/** Gives what a program prints. It fails if the program does, or if it is still running after `timeout`. */
export async function outputOf(cwd, command, args, timeout = 0) {
  const env = { ...process.env, ...OFFLINE, NODE_ENV: undefined };
  const done = promisify(execFile)(command, args, { cwd, env, timeout, maxBuffer: 1 << 26 });
  return done.catch((error) => Promise.reject(new Error(error.message + error.stdout)));
}

export async function run(cwd, command, ...args) {
  return (await outputOf(cwd, command, args)).stdout;
}

/** Writes the tarball into `folder`. It skips `prepare`, which would rebuild dist/ under the other tests. */
export async function pack(folder) {
  await run('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  return join(folder, `dancing-grid-${manifest.version}.tgz`);
}

/** Makes a project in the new folder `app`, and installs the package there from `address`. */
export async function install(app, address) {
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "type": "module", "private": true }');
  await run(app, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', address);
}

// The packed package on each host that is not a page. Install the hosts first:
// npm ci --prefix test/browser/hosts --no-bin-links
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import * as esbuild from 'esbuild';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { entries } from '../released/entries.js';
import { install, outputOf, pack } from '../support/packed.js';
import { INKALA, INKALA_SOLUTION } from '../support/puzzles.js';

const scratch = mkdtempSync(join(tmpdir(), 'dancing-grid-'));
const app = join(scratch, 'app');
const host = (path) => resolve('test/browser/hosts/node_modules', path);
const pathOf = (name) => name.replace('dancing-grid', '.');

const IMPORTS = `${entries.map(({ name }, at) => `import * as entry${at} from '${name}';`).join('\n')}
  import tour from './tour.cjs';
  const entries = { ${entries.map(({ name }, at) => `'${pathOf(name)}': entry${at}`)} };`;
const REQUIRES = `const tour = require('./tour.cjs');
  const entries = { ${entries.map(({ name }) => `'${pathOf(name)}': require('${name}')`)} };`;
const TOUR =
  'tour.inWorkers(entries).then((workers) => ({ direct: tour.direct(entries), simd: tour.withSimd(entries), workers }))';
const PRINT = `${TOUR}.then((result) => console.log(JSON.stringify(result)));`;

const WITH_SIMD = { bands: 'unique', bytes: `${INKALA_SOLUTION}\n`, diagonal: 48 };
const WORKERS = {
  solution: INKALA_SOLUTION,
  batch: [INKALA_SOLUTION, INKALA_SOLUTION],
  aborted: 'enough',
  error: [true, 'bad-puzzle'],
  unsent: 'bad-option',
  missing: 'unsupported',
  checked: 'unique',
  bytes: [1],
  diagonal: 48,
};
/** What the checkout gives in this process, which the other tests check against reference code. */
let direct = {};

function write(files) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(app, name), text);
}

const expected = () => ({ direct, simd: WITH_SIMD, workers: WORKERS });
const start = (command, ...args) => outputOf(app, command, args, 50_000);

beforeAll(async () => {
  await install(app, await pack(scratch));
  cpSync('test/browser/fixtures/hosts', app, { recursive: true });
  symlinkSync(host('web-worker'), join(app, 'node_modules/web-worker'));
  write({
    'app.js': IMPORTS + PRINT,
    'app.cjs': REQUIRES + PRINT,
    'polyfill.js': `import Worker from 'web-worker'; globalThis.Worker = Worker; await import('./app.js');`,
  });
  const require = createRequire(import.meta.url);
  const modules = Object.fromEntries(entries.map(({ name }) => [pathOf(name), require(name)]));
  direct = require('./fixtures/hosts/tour.cjs').direct(modules);
  expect(direct).toMatchObject({
    solution: INKALA_SOLUTION,
    fourByFours: 288,
    covers: 2,
    error: WORKERS.error,
  });
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

it.each([
  ['Deno', host('deno/deno'), 'run', 'app.js'],
  ['Bun', host('bun/bin/bun.exe'), '--no-install', 'app.js'],
  ['Node with a Worker polyfill', process.execPath, 'polyfill.js'],
  ['Node 21', host('node-21/bin/node'), 'app.js'],
  ['Node 21 as CommonJS', host('node-21/bin/node'), 'app.cjs'],
  ['Node 22.2', host('node-22.2/bin/node'), 'app.js'],
])('runs on %s, which ends without close()', async (_, ...command) => {
  const { stdout, stderr } = await start(...command);
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual(expected());
});

it('is one copy in Node, whether it is imported or required', async () => {
  const script = `import('dancing-grid').then(({ solve }) => console.log(solve === require('dancing-grid').solve))`;
  expect((await start(process.execPath, '--input-type=commonjs', '-e', script)).stdout).toBe('true\n');
});

async function jest(environment, file, ...flags) {
  const config = JSON.stringify({ testEnvironment: host(`jest-environment-${environment}`), transform: {} });
  const args = [...flags, host('jest/bin/jest.js'), file, '--config', config, '--json', '--no-watchman'];
  return JSON.parse((await start(process.execPath, ...args)).stdout);
}

it.each(['node', 'jsdom'])('runs in Jest as CommonJS, in the environment %s', async (environment) => {
  write({
    'app.test.cjs': `${REQUIRES}
      test('the tour', async () => {
        expect(await ${TOUR}).toEqual(${JSON.stringify(expected())});
      }, 40_000);
      test('a Buffer, which is from another realm', () => {
        const { count, fromDlx } = entries['./exact-cover'];
        expect(count(fromDlx(Buffer.from('a b\\na\\nb\\na b'))).count).toBe(2);
        expect(entries['.'].solve(Buffer.from('${INKALA}')).status).toBe('unique');
      });`,
  });
  expect(await jest(environment, 'app.test.cjs')).toMatchObject({ success: true, numPassedTests: 2 });
});

it('runs in Jest as ES modules, under jsdom', async () => {
  write({
    'app.test.mjs': `${IMPORTS} test('the tour', async () => expect(await ${TOUR}).toEqual(${JSON.stringify(expected())}), 40_000);`,
  });
  expect(await jest('jsdom', 'app.test.mjs', '--experimental-vm-modules')).toMatchObject({
    success: true,
    numPassedTests: 1,
  });
});

describe('workerd', () => {
  /** Bundles as Wrangler does: with its conditions, and with each `.wasm` file as a module. */
  async function resultOf(expression, conditions = ['workerd', 'worker', 'browser']) {
    const contents = `${IMPORTS} export default { async test() { console.log(JSON.stringify(await ${expression})); } };`;
    const { metafile } = await esbuild.build({
      stdin: { contents, resolveDir: app },
      outfile: join(app, 'worker.js'),
      bundle: true,
      format: 'esm',
      conditions,
      loader: { '.wasm': 'copy' },
      metafile: true,
    });
    const kernels = Object.keys(metafile.outputs).filter((file) => file.endsWith('.wasm'));
    const modules = kernels.map((path) => `(name = "${basename(path)}", wasm = embed "${basename(path)}")`);
    const list = ['(name = "worker.js", esModule = embed "worker.js")', ...modules].join(', ');
    write({ 'app.capnp': readFileSync(join(app, 'config.capnp'), 'utf8').replace('MODULES', list) });
    return JSON.parse((await start(host('workerd/bin/workerd'), 'test', 'app.capnp')).stdout);
  }

  it('runs the WebAssembly, SIMD included', async () => {
    const calls = `[tour.direct(entries), tour.withSimd(entries)]`;
    expect(await resultOf(calls)).toEqual([direct, WITH_SIMD]);
  });

  it('runs the pure forms without the export condition', async () => {
    expect(await resultOf("tour.direct(entries, '/pure')", [])).toEqual(direct);
  });

  it('says that it has no workers', async () => {
    const failure = "entries['./worker'].createSolver().solve('').catch(({ message }) => message)";
    expect(await resultOf(failure)).toMatch('Import an entry that needs no worker');
  });
});

describe.runIf(process.platform === 'linux')('under ulimit -v 4000000', () => {
  const limited = (script) => start('sh', '-c', `ulimit -v 4000000; PATH=node_modules/.bin:$PATH; ${script}`);

  it('the command solves, on threads too, and keeps its input and its exit status', async () => {
    write({ 'many.txt': `${INKALA}\n`.repeat(5000) });
    const { stdout } = await limited(`
      dancing-grid solve --threads 16 < many.txt | sort | uniq -c | xargs
      dancing-grid solve 1234; echo $?`);
    expect(stdout).toBe(`5000 ${INKALA_SOLUTION}\n2\n`);
  });

  it('the library names the flag that cures it', async () => {
    const script = `try { console.log(require('dancing-grid').solve('${INKALA}').status) } catch (e) { console.log(e.code, e.message) }`;
    const { stdout } = await limited(`node -e "${script}"; node --disable-wasm-trap-handler -e "${script}"`);
    expect(stdout).toMatch(/^unsupported .*--disable-wasm-trap-handler.*\nunique\n$/);
  });
});

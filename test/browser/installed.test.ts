// The package as its users get it: installed outside the checkout, and run by each of their tools.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import manifest from '../../package.json';
import { APP_PAGE } from '../../scripts/static-site.js';
import { pages } from '../support/manual.js';
import { install, pack, run } from '../support/packed.js';
import { site, usePages } from '../support/pages.js';
import { INKALA, INKALA_SOLUTION } from '../support/puzzles.js';

const resultOf = usePages();
const requireHost = createRequire(resolve('test/browser/hosts/package.json'));
const scratch = mkdtempSync(join(tmpdir(), 'dancing-grid-'));
let tarball = '';

const IMPORTS = `
  import { DancingGridError, format, solve } from 'dancing-grid';
  import { createSolver } from 'dancing-grid/worker';`;
const REQUIRES = `
  const { DancingGridError, format, solve } = require('dancing-grid');
  const { createSolver } = require('dancing-grid/worker');`;
const BODY = `
  const solver = createSolver();
  Promise.all([solve('${INKALA}'), solver.solve('${INKALA}'), solver.solve('').catch((error) => error)]).then(
    ([here, there, error]) => console.log(JSON.stringify([
      format(here.solution, 'line'), format(there.solution, 'line'), error instanceof DancingGridError,
    ])),
  );`;
const EXPECTED = [INKALA_SOLUTION, INKALA_SOLUTION, true];

/** A repository of the files as they are now, committed or not, with nothing built. */
async function gitUrl() {
  const repository = join(scratch, 'repository');
  const files = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(repository, file));
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  await run(
    repository,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@localhost',
    'commit',
    '-m',
    'Copy',
  );
  return `git+${pathToFileURL(repository)}`;
}

beforeAll(async () => {
  tarball = await pack(scratch);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe('the tarball', () => {
  it('passes publint', async () => {
    expect(await run('.', 'npx', 'publint', 'run', tarball, '--strict')).toContain('All good');
  });

  it('passes attw', async () => {
    // It succeeds, too, on a package that has no types at all.
    const scripts = Object.keys(manifest.exports).filter((path) => path.endsWith('/script.js'));
    expect(await run('.', 'npx', 'attw', tarball, '--exclude-entrypoints', ...scripts)).toContain(
      '"dancing-grid/worker"',
    );
  });
});

describe.each([
  ['tarball', async () => tarball],
  ['git', gitUrl],
])('installed from %s', (name, address) => {
  const app = join(scratch, name);
  const installed = join(app, 'node_modules/dancing-grid');

  beforeAll(async () => {
    await install(app, await address());
    writeFileSync(join(app, 'index.html'), APP_PAGE);
    writeFileSync(join(app, 'app.js'), IMPORTS + BODY);
    writeFileSync(join(app, 'app.cjs'), REQUIRES + BODY);
  });

  it.each(['app.js', 'app.cjs'])('solves in Node, in %s', async (file) => {
    expect(JSON.parse(await run(app, process.execPath, file))).toEqual(EXPECTED);
  });

  it('has its command', async () => {
    expect(await run(app, 'node_modules/.bin/dancing-grid', 'solve', INKALA)).toBe(`${INKALA_SOLUTION}\n`);
  });

  it("solves under Vite's dev server", async () => {
    const server = await vite.createServer({
      root: app,
      logLevel: 'error',
      server: { host: '127.0.0.1', port: 0 },
    });
    onTestFinished(() => server.close());
    await server.listen();
    expect(await resultOf(server.resolvedUrls.local[0])).toEqual(EXPECTED);
  });

  it('solves in a Vite build, which warns of nothing', async () => {
    const customLogger = vite.createLogger('warn');
    await vite.build({ root: app, customLogger, logLevel: 'warn' });
    expect(customLogger.hasWarned).toBe(false);
    expect(await resultOf((await site(join(app, 'dist'))).origin)).toEqual(EXPECTED);
  });

  it.runIf(name === 'tarball')(
    'gives Vite the worker script as a file, where blob: is forbidden',
    async () => {
      const root = join(app, 'strict');
      const imports = `${IMPORTS} import scriptUrl from 'dancing-grid/worker/script.js?url';`;
      mkdirSync(root);
      writeFileSync(join(root, 'index.html'), APP_PAGE);
      writeFileSync(
        join(root, 'app.js'),
        imports + BODY.replace('createSolver()', 'createSolver({ scriptUrl })'),
      );
      await vite.build({ root, logLevel: 'warn' });
      const policy = { 'content-security-policy': "default-src 'self' 'wasm-unsafe-eval'" };
      expect(await resultOf((await site(join(root, 'dist'), {}, policy)).origin)).toEqual(EXPECTED);
    },
  );

  it('solves under esbuild', async () => {
    const { outputFiles, warnings } = await esbuild.build({
      entryPoints: [join(app, 'app.js')],
      bundle: true,
      minify: true,
      write: false,
    });
    expect(warnings).toEqual([]);
    expect(await resultOf((await site(app, { 'app.js': outputFiles[0].text })).origin)).toEqual(EXPECTED);
  });

  it.runIf(name === 'tarball').each(['app.js', 'app.cjs'])('solves under webpack, from %s', async (file) => {
    const output = { path: join(app, 'webpack'), filename: 'app.js' };
    const settings = {
      mode: 'production',
      context: app,
      entry: `./${file}`,
      output,
      optimization: { minimize: false },
    };
    const stats = await promisify(requireHost('webpack'))(settings);
    expect(stats.toJson()).toMatchObject({ errors: [], warnings: [] });
    const code = readFileSync(join(output.path, output.filename), 'utf8');
    expect(await resultOf((await site(app, { 'app.js': code })).origin)).toEqual(EXPECTED);
  });

  it.runIf(name === 'tarball')('solves under Rollup', async () => {
    const plugins = [requireHost('@rollup/plugin-node-resolve').nodeResolve()];
    const bundle = await requireHost('rollup').rollup({
      input: join(app, 'app.js'),
      plugins,
      onwarn: expect.unreachable,
    });
    const [{ code }] = (await bundle.generate({})).output;
    expect(await resultOf((await site(app, { 'app.js': code })).origin)).toEqual(EXPECTED);
  });

  it('solves as bare modules from a second origin', async () => {
    const { origin } = await site(join(installed, 'dist'));
    const imports = IMPORTS.replace('dancing-grid/worker', `${origin}/worker.js`).replace(
      'dancing-grid',
      `${origin}/main.js`,
    );
    expect(await resultOf((await site(app, { 'app.js': imports + BODY })).origin)).toEqual(EXPECTED);
  });

  it('has the pages, pictures and examples that its manual points to', async () => {
    const named = pages.flatMap((page) => {
      const text = readFileSync(join(installed, page), 'utf8');
      const links = [...text.matchAll(/\]\((?!https?:)([^)#]+\.(?:md|png|svg))/g)];
      return [
        ...links.map(([, path]) => join(dirname(page), path)),
        ...(text.match(/examples\/[\w.-]+\w/g) ?? []),
      ];
    });
    expect(named).toContain('docs/pictures/step.svg');
    expect(named.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
    expect(await run(installed, process.execPath, 'examples/queens.js')).toContain('92');
  });

  it('carries the licence of what it bundles', () => {
    const notices = (file) => readFileSync(join(installed, 'dist/licenses', file), 'utf8');
    expect(notices('library.md')).toMatch(/comlink.*Apache License/s);
    expect(notices('command.md')).toMatch(/comlink.*Apache License.*commander.*MIT/s);
  });

  it.runIf(name === 'tarball')("has types that a strict project accepts, without Node's", async () => {
    cpSync('test/browser/fixtures/consumer.ts', join(app, 'consumer.ts'));
    const entries = Object.keys(manifest.exports).filter((path) => !path.includes('.js'));
    const imports = entries.map((path, at) => `export * as entry${at} from 'dancing-grid${path.slice(1)}';`);
    writeFileSync(join(app, 'entries.ts'), imports.join('\n'));
    const flags = '--noEmit --strict --module nodenext --target es2022 --lib es2022,dom'.split(' ');
    await run(app, resolve('node_modules/.bin/tsc'), ...flags, 'consumer.ts', 'entries.ts');
  });
});

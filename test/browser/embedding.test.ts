import { readFileSync } from 'node:fs';
import * as esbuild from 'esbuild';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json';
import { entries } from '../released/entries.js';
import { site, usePages } from '../support/pages.js';
import { INKALA, INKALA_SOLUTION } from '../support/puzzles.js';

const resultOf = usePages();

const MAX_DOWNLOAD_BYTES = 30_000;

/** A script that logs the solution, or the error's code and message. */
function appOf(imports, solving) {
  return `${imports}
    (async () => (await ${solving}).solution.cells.join(''))()
      .catch(({ code, message }) => ({ code, message }))
      .then((result) => console.log(JSON.stringify(result)));`;
}

const onPage = (entry = '/main.js') => appOf(`import { solve } from '${entry}';`, `solve('${INKALA}')`);
const inWorker = (entry = '/worker.js', options = '') =>
  appOf(`import { createSolver } from '${entry}';`, `createSolver(${options}).solve('${INKALA}')`);

async function bundled(contents) {
  const stdin = { contents, resolveDir: '.' };
  return (await esbuild.build({ stdin, bundle: true, minify: true, write: false, format: 'esm' }))
    .outputFiles[0].text;
}

describe('a bundle', () => {
  const wholeOf = (entry) => bundled(`export * from '${entry}';`);

  it('that only solves has nothing of the other entries', async () => {
    const marks = ['naked-single', 'x-wing', 'bad-save', 'symmetry', 'viewBox', 'bad-problem'];
    const marksIn = async (entry) => {
      const text = await wholeOf(entry);
      return marks.filter((mark) => text.includes(mark));
    };
    expect(await marksIn('dancing-grid/worker/full')).toEqual(marks);
    expect(await marksIn('dancing-grid')).toEqual([]);
    expect(await marksIn('dancing-grid/worker')).toEqual([]);
  });

  it('that compiles WebAssembly on its own thread has a form for workerd', async () => {
    for (const { name } of entries.filter(({ name }) => !name.includes('worker'))) {
      const conditions = manifest.exports[name.replace('dancing-grid', '.')];
      expect('workerd' in conditions, name).toBe(/WebAssembly\.\w/.test(await wholeOf(name)));
    }
  });

  const pure = entries.map(({ name }) => name).filter((name) => name.endsWith('/pure'));

  it.each(pure)('of %s has no WebAssembly', async (entry) => {
    expect(await wholeOf(entry.replace('/pure', ''))).toMatch(/WebAssembly\.\w/);
    expect(await wholeOf(entry)).not.toMatch(/WebAssembly\.\w/);
  });
});

describe('a page that only solves downloads at most 30 KB gzipped', () => {
  it.each([
    ['on its own thread, as bare modules', () => onPage()],
    ['in the worker, as bare modules', () => inWorker()],
    ['on its own thread, bundled', () => bundled(onPage('dancing-grid'))],
    ['in the worker, bundled', () => bundled(inWorker('dancing-grid/worker'))],
  ])('%s', async (_, app) => {
    const { origin, scriptBytes } = await site('dist', { 'app.js': await app() });
    expect(await resultOf(origin)).toBe(INKALA_SOLUTION);
    expect(scriptBytes()).toBeLessThanOrEqual(MAX_DOWNLOAD_BYTES);
  });
});

describe('under a Content-Security-Policy', () => {
  async function resultUnder(policy, app) {
    const { origin } = await site('dist', { 'app.js': app }, { 'content-security-policy': policy });
    return resultOf(origin);
  }
  const NO_WASM = "default-src 'self'; worker-src blob:";
  const NO_BLOB = "default-src 'self' 'wasm-unsafe-eval'";

  it.each([onPage(), inWorker()])('the error for forbidden WebAssembly names both ways out', async (app) => {
    expect(await resultUnder(NO_WASM, app)).toEqual({
      code: 'unsupported',
      message: expect.stringMatching(/'wasm-unsafe-eval'.*dancing-grid\/pure/),
    });
  });

  it('the error for a forbidden blob: names both ways out', async () => {
    expect(await resultUnder(NO_BLOB, inWorker())).toEqual({
      code: 'unsupported',
      message: expect.stringMatching(/worker-src.*scriptUrl/),
    });
  });

  const TRUSTED = "require-trusted-types-for 'script'";
  const OWN_POLICY = `${TRUSTED}; trusted-types mine`;
  const TRUSTED_URL =
    "trustedTypes.createPolicy('mine', { createScriptURL: (url) => url }).createScriptURL('/solve-script.js')";

  it.each([
    [OWN_POLICY, inWorker()],
    [TRUSTED, inWorker('/worker.js', "{ scriptUrl: '/solve-script.js' }")],
  ])('the error under %s names what Trusted Types need', async (policy, app) => {
    expect(await resultUnder(policy, app)).toEqual({
      code: 'unsupported',
      message: expect.stringMatching(/trusted-types.*TrustedScriptURL as scriptUrl/),
    });
  });

  it('the pure forms give hints and generate', async () => {
    const app = `import { hint } from '/assist-pure.js'; import { generate } from '/generate-pure.js';
      console.log(JSON.stringify(hint(generate({ seed: 1, size: 16 }).puzzle).step.placements.length));`;
    expect(await resultUnder(NO_WASM, app)).toBe(1);
  });

  it.each([
    ['the pure worker', NO_WASM, inWorker('/worker-full-pure.js')],
    ["the package's Trusted Types policy", TRUSTED, inWorker()],
    ['trusted-types dancing-grid', `${OWN_POLICY} dancing-grid`, inWorker()],
    ['a TrustedScriptURL', OWN_POLICY, inWorker('/worker.js', `{ scriptUrl: ${TRUSTED_URL} }`)],
    ['the pure entry', NO_WASM, onPage('/pure.js')],
    ["'wasm-unsafe-eval'", NO_BLOB, onPage()],
    ['worker-src blob:', `${NO_BLOB}; worker-src blob:`, inWorker()],
    ['scriptUrl', NO_BLOB, inWorker('/worker.js', "{ scriptUrl: '/solve-script.js' }")],
    [
      'scriptUrl with the full worker',
      NO_BLOB,
      inWorker('/worker-full.js', "{ scriptUrl: '/full-script.js' }"),
    ],
  ])('%s is a way out', async (_, policy, app) => {
    expect(await resultUnder(policy, app)).toBe(INKALA_SOLUTION);
  });
});

describe('Web Workers', () => {
  async function resultOfScript(body, files = {}) {
    const app = `
      import { createSolver } from '/worker.js';
      const [PUZZLE, EMPTY] = ['${INKALA}', '.'.repeat(81)];
      console.log(JSON.stringify(await (async () => { ${body} })()));`;
    return resultOf((await site('dist', { 'app.js': app, ...files })).origin);
  }

  it.each([
    ['is missing', {}],
    ['is a page, as a server of single-page apps sends for any path', { 'script.js': '<!doctype html>' }],
  ])('cannot start from a scriptUrl that %s', async (_, files) => {
    const body =
      "return createSolver({ scriptUrl: '/script.js' }).solve(PUZZLE).catch((error) => error.code);";
    expect(await resultOfScript(body, files)).toBe('unsupported');
  });

  it('abort a search, and go on', async () => {
    const result = await resultOfScript(`
      const solver = createSolver();
      const controller = new AbortController();
      const options = { limit: Infinity, signal: controller.signal, onProgress: () => controller.abort() };
      const error = await solver.count(EMPTY, options).catch((error) => error);
      return [error.name, (await solver.solve(PUZZLE)).status];`);
    expect(result).toEqual(['AbortError', 'unique']);
  });

  it('share a list in order', async () => {
    const result = await resultOfScript(`
      const puzzles = Array.from({ length: 100 }, (_, at) => (at % 3 ? PUZZLE : EMPTY));
      return (await createSolver({ threads: 3 }).solveAll(puzzles)).map(({ status }) => status);`);
    expect(result).toEqual(Array.from({ length: 100 }, (_, at) => (at % 3 ? 'unique' : 'multiple')));
  });

  it('hold hundreds of long searches of large grids at once', async () => {
    const result = await resultOfScript(`
      const solver = createSolver();
      const options = { limit: Infinity, timeoutMs: 150, engine: 'dlx' };
      const counts = await Promise.all(Array.from({ length: 200 }, () => solver.count('.'.repeat(625), options)));
      return counts.length;`);
    expect(result).toBe(200);
  });

  it('are replaced when they die', async () => {
    const trap =
      "addEventListener('message', ({ data }) => { if (JSON.stringify(data).includes('die')) throw 0 });";
    const body = `
      const solver = createSolver({ scriptUrl: '/mortal.js' });
      const endless = solver.count(EMPTY, { limit: Infinity }).catch((error) => error.code);
      solver.solve('die').catch(() => {});
      return [await endless, (await solver.solve(PUZZLE)).status];`;
    const result = await resultOfScript(body, {
      'mortal.js': trap + readFileSync('dist/solve-script.js', 'utf8'),
    });
    expect(result).toEqual(['worker-died', 'unique']);
  });
});

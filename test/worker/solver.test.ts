import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as direct from 'dancing-grid';
import { solveBytes } from 'dancing-grid/bytes';
import { createSolver, DancingGridError } from 'dancing-grid/worker';
import { createSolver as createFullSolver } from 'dancing-grid/worker/full';
import { describe, expect, it, onTestFinished } from 'vitest';
import manifest from '../../package.json';
import { runParts } from '../../src/worker/parts.js';
import { folderWith } from '../support/cli.js';
import { INKALA, INKALA_SOLUTION } from '../support/puzzles.js';

const EMPTY = '.'.repeat(81);
const EMPTY_4 = '.'.repeat(16);
const ENDLESS = { limit: Infinity };

function solverWith(options, create = createSolver) {
  const solver = create(options);
  onTestFinished(() => solver.close());
  return solver;
}

/** Starts a count that never ends, and waits until the worker has started it. */
function startEndless(solver, options) {
  return new Promise((resolve) => {
    const onProgress = () => resolve({ outcome });
    const outcome = solver.count(EMPTY, { ...ENDLESS, ...options, onProgress }).catch((error) => error);
  });
}

async function expectUsable(solver) {
  expect((await solver.solve(INKALA)).solution.cells.join('')).toBe(INKALA_SOLUTION);
}

describe('calls', () => {
  it('give what the synchronous calls give', async () => {
    const solver = solverWith();
    await expectUsable(solver);
    for (const puzzle of [INKALA, EMPTY_4, `11${'.'.repeat(79)}`]) {
      expect(await solver.solve(puzzle)).toEqual(direct.solve(puzzle));
      expect(await solver.count(puzzle, { limit: 100 })).toEqual(direct.count(puzzle, { limit: 100 }));
    }
  });

  it('reject with the same error class, code and place', async () => {
    const damaged = `# a comment\n${INKALA.slice(1)}`;
    const error = await solverWith()
      .solve(damaged)
      .catch((error) => error);
    expect(error).toBeInstanceOf(direct.DancingGridError);
    expect(error).toMatchObject({ code: 'bad-puzzle', line: 2, message: expect.stringContaining('80') });
  });

  it('refuse what cannot be sent, and bad options', async () => {
    const solver = solverWith();
    for (const options of [{ engine: () => 1 }, { signal: {} }, { onProgress: 1 }, { timeoutMs: -1 }]) {
      await expect(solver.solve(INKALA, options)).rejects.toMatchObject({ code: 'bad-option' });
    }
    for (const options of [{ threads: 0 }, { threads: 1.5 }, { threads: '2' }, null]) {
      expect(() => createSolver(options)).toThrow(DancingGridError);
    }
    await expectUsable(solver);
  });

  it('keep no argument that could not be sent', () => {
    const script = `
      const solver = (await import('dancing-grid/worker')).createSolver();
      const send = (cells) => (solver.solve({ cells, unsendable() {} }).catch(() => {}), new WeakRef(cells));
      const sent = send([1, 2, 3]);
      await solver.solve('${INKALA}');
      gc();
      console.log(sent.deref(), typeof solver.solve);`;
    const args = ['--expose-gc', '--input-type=module', '-e', script];
    expect(spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout).toBe('undefined function\n');
  });

  it.each(['./missing.js', 'missing.js', new URL('file:///missing.js')])(
    'are unsupported if %s is the script',
    async (scriptUrl) => {
      await expect(solverWith({ scriptUrl }).solve(INKALA)).rejects.toMatchObject({
        code: 'unsupported',
        message: expect.stringContaining('scriptUrl'),
      });
    },
  );

  it('overlap, so that a short one does not wait for a long one', async () => {
    const solver = solverWith();
    await startEndless(solver);
    const counts = Array.from({ length: 40 }, (_, limit) => solver.count(EMPTY, { limit: 100 * limit }));
    for (const [limit, result] of (await Promise.all(counts)).entries())
      expect(result.count).toBe(100 * limit);
  });

  it('report growing progress', async () => {
    const found = [];
    const onProgress = (progress) => found.push(progress.found);
    const result = await solverWith().count(EMPTY, { ...ENDLESS, timeoutMs: 500, onProgress });
    expect(result.complete).toBe(false);
    expect(found.length).toBeGreaterThan(1);
    expect(found).toEqual(found.toSorted((a, b) => a - b));
    expect(found.at(-1)).toBeLessThanOrEqual(result.count);
  });

  it('reject if onProgress throws', async () => {
    const onProgress = () => {
      throw new RangeError('mine');
    };
    await expect(solverWith().count(EMPTY, { ...ENDLESS, onProgress })).rejects.toThrow(RangeError);
  });
});

describe('an abort', () => {
  it("rejects with the signal's reason, and leaves other calls and the solver alone", async () => {
    const solver = solverWith();
    const controller = new AbortController();
    const { outcome } = await startEndless(solver, { signal: controller.signal });
    const other = solver.count(EMPTY, { limit: 20_000 });
    controller.abort('enough');
    expect(await outcome).toBe('enough');
    expect((await other).count).toBe(20_000);
    await expect(solver.solve(INKALA, { signal: controller.signal })).rejects.toBe('enough');
    await expectUsable(solver);
  });
});

describe('solutions', () => {
  it('lists each once, and returns the count', async () => {
    const iterator = solverWith().solutions(EMPTY_4);
    const lines = new Set();
    let step = await iterator.next();
    for (; !step.done; step = await iterator.next()) lines.add(step.value.cells.join(''));
    expect(lines.size).toBe(288);
    expect(step.value).toEqual({ count: 288, complete: true });
  });

  it('is lazy, and two do not disturb each other', async () => {
    const solver = solverWith();
    const [one, two] = [solver.solutions(EMPTY), solver.solutions(EMPTY)];
    for (const expected of direct.solutions(EMPTY, { limit: 300 })) {
      expect((await one.next()).value).toEqual(expected);
      expect((await two.next()).value).toEqual(expected);
    }
  });

  it('stops at an abort or a close, even with solutions already received', async () => {
    const solver = solverWith();
    const controller = new AbortController();
    const [aborted, closed] = [
      solver.solutions(EMPTY_4, { signal: controller.signal }),
      solver.solutions(EMPTY_4),
    ];
    await Promise.all([aborted.next(), closed.next()]);
    controller.abort();
    await expect(aborted.next()).rejects.toMatchObject({ name: 'AbortError' });
    solver.close();
    await expect(closed.next()).rejects.toMatchObject({ code: 'closed' });
  });
});

describe('the end of a worker', () => {
  it('by close rejects running and later calls', async () => {
    const solver = solverWith();
    const { outcome } = await startEndless(solver);
    solver.close();
    expect(await outcome).toMatchObject({ code: 'closed' });
    await expect(solver.solve(INKALA)).rejects.toMatchObject({ code: 'closed' });
  });

  it.each(['process.exit(3)', 'throw new Error("boom")'])(
    'by %s rejects its calls, and it is replaced',
    async (death) => {
      const scriptUrl = join(folderWith(), 'dying.cjs');
      const trap = `require('node:worker_threads').parentPort.on('message', (m) => { if (JSON.stringify(m).includes('die')) ${death} });`;
      writeFileSync(scriptUrl, trap + readFileSync('dist/solve-script.js', 'utf8'));
      const solver = solverWith({ scriptUrl });
      const { outcome } = await startEndless(solver);
      solver.solve('die').catch(() => {});
      expect(await outcome).toBeInstanceOf(DancingGridError);
      expect(await outcome).toMatchObject({ code: 'worker-died' });
      await expectUsable(solver);
    },
  );

  it('is not needed for Node to exit, even with an iterator left open or an endless call aborted', () => {
    const script = `
      import { createSolver } from 'dancing-grid/worker';
      const solver = createSolver();
      await solver.solutions('${EMPTY}').next();
      const signal = AbortSignal.timeout(50);
      const calls = Array.from({ length: 12 }, () => solver.count('${EMPTY}', { limit: Infinity, signal }));
      await Promise.allSettled(calls);
      console.log((await solver.solve('${INKALA}')).status);`;
    const run = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
      encoding: 'utf8',
      timeout: 30_000,
    });
    expect(run).toMatchObject({ status: 0, stdout: 'unique\n', stderr: '' });
  });
});

describe('a pool', () => {
  const puzzles = Array.from(
    { length: 200 },
    (_, at) => `${INKALA_SOLUTION.slice(0, at % 81)}${INKALA.slice(at % 81)}`,
  );
  puzzles[7] = EMPTY;
  puzzles[90] = `11${EMPTY.slice(2)}`;

  it.each([
    ['a list', puzzles],
    ['plain lines', puzzles.join('\r\n')],
    ['other text', puzzles.map((line) => direct.format(direct.parse(line), 'rows')).join('\n\n')],
    ['nothing', []],
  ])('solves %s in order', async (_, input) => {
    const results = await solverWith({ threads: 3 }).solveAll(input);
    expect(results).toStrictEqual(direct.solveAll(input));
    expect(await solverWith().solveAll(input)).toStrictEqual(results);
    expect(results).toHaveLength(input.length && puzzles.length);
  });

  it.each([{ first: true }, { engine: 'dlx' }, { symbols: '0-F' }, { timeoutMs: 60_000 }])(
    'passes on %j',
    async (options) => {
      const mixed = puzzles.with(3, direct.parse(INKALA)).with(100, EMPTY_4);
      const outcome = (call) => (async () => call(mixed, options))().catch(({ message }) => message);
      expect(await outcome(solverWith({ threads: 2 }).solveAll)).toStrictEqual(
        await outcome(direct.solveAll),
      );
    },
  );

  describe('solves bytes', () => {
    const lines = ['# A comment', ...puzzles.with(50, '')];

    it.each([
      ['LF', lines.join('\n')],
      ['CRLF', `${lines.join('\r\n')}\r\n`],
      ['CR', lines.join('\r')],
      ['nothing', ''],
    ])("with %s in order, and leaves the caller's array whole", async (_, text) => {
      const bytes = Buffer.from(text);
      expect(await solverWith({ threads: 3 }, createFullSolver).solveBytes(bytes)).toEqual(solveBytes(bytes));
      expect(bytes.toString()).toBe(text);
    });

    it.each(['\n', '\r\n', '\r\r\n'])('and names the first bad line, with the ending %j', async (ending) => {
      const bytes = Buffer.from(lines.with(150, `${INKALA}x`).with(190, 'x').join(ending));
      const error = await solverWith({ threads: 2 }, createFullSolver)
        .solveBytes(bytes)
        .catch((error) => error);
      expect(error).toMatchObject({ line: ending.length === 3 ? 301 : 151, column: 82 });
      expect(() => solveBytes(bytes)).toThrow(error.message);
    });
  });

  it('names a bad puzzle as the synchronous call does', async () => {
    const solver = solverWith({ threads: 2 });
    const damaged = puzzles.with(150, INKALA.slice(1)).with(190, 'nonsense');
    for (const input of [damaged, damaged.join('\n')]) {
      const { message } = await solver.solveAll(input).catch((error) => error);
      expect(() => direct.solveAll(input)).toThrow(new DancingGridError('bad-puzzle', message).message);
    }
  });

  it('rejects if it is aborted after its last part has finished', async () => {
    const controller = new AbortController();
    const parts = { count: 1, run: async () => 'done', collect: () => 1 };
    const options = { signal: controller.signal, onProgress: () => controller.abort('late') };
    await expect(runParts({ size: 1 }, parts, options)).rejects.toBe('late');
  });

  it('reports progress and can be aborted', async () => {
    const solver = solverWith({ threads: 2 });
    const controller = new AbortController();
    const onProgress = ({ fraction }) => controller.abort(fraction);
    const reason = await solver
      .solveAll(puzzles, { signal: controller.signal, onProgress })
      .catch((reason) => reason);
    expect(reason).toBeGreaterThan(0);
    expect(reason).toBeLessThan(1);
  });

  it('starts a worker only when the others are busy, and no more than asked', async () => {
    let started = 0;
    const countWorker = () => started++;
    process.on('worker', countWorker);
    onTestFinished(() => void process.off('worker', countWorker));
    const solver = solverWith({ threads: 2 });
    await expectUsable(solver);
    await expectUsable(solver);
    expect(started).toBe(1);
    await Promise.all([1, 2, 3, 4].map(() => expectUsable(solver)));
    await sleep(0);
    expect(started).toBe(2);
  });
});

describe('the full worker', () => {
  it('has the calls of the other entries', async () => {
    const solver = solverWith({}, createFullSolver);
    const assist = await import('dancing-grid/assist');
    await expectUsable(solver);
    expect(await solver.sweep(INKALA)).toEqual(assist.sweep(INKALA));
    expect(await solver.check(INKALA, { signal: new AbortController().signal })).toEqual(
      assist.check(INKALA),
    );
  });

  it('has every call of the package that takes and gives plain data', async () => {
    const names = Object.keys(solverWith({}, createFullSolver));
    const renamed = {
      solve: 'solveCover',
      count: 'countCover',
      solutions: 'coverSolutions',
      estimate: 'estimateCover',
      sample: 'sampleCover',
      cheapest: 'cheapestCover',
    };
    for (const path of Object.keys(manifest.exports).filter(
      (path) => !/worker|formats|position|drawings|\.js/.test(path),
    )) {
      const entry = await import(`dancing-grid${path.slice(1)}`);
      const calls = Object.keys(entry).filter(
        // Functions cannot be sent to a worker, so the helpers that take them stay on this side.
        (name) => /^(?!pairTable|weightedSum|automaton)[a-z]/.test(name) && entry[name] instanceof Function,
      );
      const wanted = calls.map((name) => (path.includes('exact-cover') && renamed[name]) || name);
      expect(names, path).toEqual(expect.arrayContaining(wanted));
    }
  });

  it('has no two calls of one name', async () => {
    const tables = Object.values(import.meta.glob('../../src/*/worker-calls.ts', { eager: true }));
    const names = tables.flatMap((file) => Object.values(file).flatMap(Object.keys));
    names.push(...Object.keys(solverWith()), 'effort', 'format', 'toRows', 'solveBytes');
    expect(Object.keys(solverWith({}, createFullSolver)).sort()).toEqual(names.sort());
  });
});

it('throws the one error class from every entry', async () => {
  for (const path of Object.keys(manifest.exports).filter((path) => !path.includes('.js'))) {
    const entry = await import(`dancing-grid${path.slice(1)}`);
    expect(entry.DancingGridError ?? DancingGridError, path).toBe(DancingGridError);
  }
  const { toSvg } = await import('dancing-grid/svg');
  expect(() => toSvg('')).toThrow(DancingGridError);
});

import ts from 'typescript';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { entries } from '../released/entries.js';
import { INKALA } from '../support/puzzles.js';

const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
const warnings = () => warn.mock.calls.map(([message]) => message);
beforeEach(() => void warn.mockClear());

test('an unknown option is ignored, with one warning', async () => {
  const { generate } = await import('dancing-grid/generate');
  for (const seed of [1, 2]) expect(generate({ seed, difficulty: 'easy' })).toEqual(generate({ seed }));
  expect(warnings()).toEqual([
    'dancing-grid: generate ignores the unknown option "difficulty". The nearest one is "level".',
  ]);
});

test.each([
  ['solve', 'frist', 'first'],
  ['solve', 'timeout', 'timeoutMs'],
  ['solve', 'timeoutMS', 'timeoutMs'],
  ['solve', 'symbol', 'symbols'],
  ['solve', 'boxes', 'box'],
  ['count', 'max', 'limit'],
  ['count', 'limt', 'limit'],
])('%s takes %s for %s', async (call, typed, nearest) => {
  (await import('dancing-grid'))[call](INKALA, { [typed]: 1 });
  expect(warnings()).toEqual([expect.stringContaining(`is "${nearest}"`)]);
});

test("a call's own options cause no warning in the calls that it makes", async () => {
  const { count, solve, solveAll } = await import('dancing-grid');
  const { check, hint, prove } = await import('dancing-grid/assist');
  const options = { size: 9, timeoutMs: 50 };
  for (const call of [solve, solveAll]) call(INKALA, { ...options, first: true, engine: 'dlx' });
  for (const call of [count, check, hint, prove]) call(INKALA, options);
  expect(warnings()).toEqual([]);
});

test('a pool warns once, and knows signal and onProgress', async () => {
  const solver = (await import('dancing-grid/worker/full')).createSolver({ threads: 2 });
  onTestFinished(solver.close);
  const options = { signal: new AbortController().signal, onProgress() {}, singal: 1 };
  await Promise.all([solver.solve(INKALA, options), solver.solve(INKALA, options)]);
  expect(warnings()).toEqual([expect.stringMatching(/solve .*"singal".* is "signal"/)]);
});

describe('every call that takes options warns', () => {
  const files = entries.map(({ types }) => types);
  const program = ts.createProgram(files, { module: ts.ModuleKind.Preserve, noLib: true, types: [] });
  const checker = program.getTypeChecker();

  /** From the entry's types: each function that takes options, and which of its parameters they are. */
  function callsOf({ types }) {
    return checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)))
      .flatMap((symbol) => {
        const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures();
        const index = signature?.declaration.parameters.findIndex(
          ({ type }) => /Options?\b/.test(type?.getText()) && !/Named/.test(type.getText()),
        );
        return index >= 0 ? [{ call: symbol.name, index }] : [];
      });
  }

  /** The warning comes before the other arguments are looked at, so they may be missing. */
  async function isSilent(owner, { call, index }) {
    const option = `unknown${Math.random()}`;
    const args = [...new Array(index), { [option]: 1, timeoutMs: 0 }];
    await (async () => owner[call](...args))().catch(() => {});
    return !warnings().some((message) => message.includes(option));
  }

  async function silentCalls(owner, calls) {
    const silent = await Promise.all(calls.map((call) => isSilent(owner, call)));
    return calls.filter((_, at) => silent[at]).map(({ call }) => call);
  }

  test.each(entries.filter((entry) => entry.name !== 'dancing-grid/worker' && callsOf(entry).length > 0))(
    'in $name',
    async (entry) => {
      const module = await import(entry.name);
      expect(await silentCalls(module, callsOf(entry))).toEqual([]);
      if (!module.createSolver) return;
      const solver = module.createSolver();
      solver.close();
      const inWorker = entries.flatMap(callsOf).filter(({ call }) => call in solver);
      expect(await silentCalls(solver, inWorker)).toEqual([]);
    },
  );
});

// The pure forms that are built by translating the kernels give what their entries give.
import { spawnSync } from 'node:child_process';
import { generate } from 'dancing-grid/generate';
import { generate as pureGenerate } from 'dancing-grid/generate/pure';
import { describe, expect, test } from 'vitest';
import { INKALA, NORVIG_IMPOSSIBLE } from './support/puzzles.js';

const assist = await import('dancing-grid/assist');
const pureAssist = await import('dancing-grid/assist/pure');

describe.each([
  { size: 4 },
  { box: { rows: 3, columns: 2 }, symmetry: 'mirror' },
  {},
  { level: 'diabolical' },
  { size: 12, symmetry: 'quarter-turn' },
  { size: 16 },
])('with %j', (options) => {
  const made = generate({ ...options, seed: 7 });

  test('a seed gives the same puzzle', () => {
    expect(pureGenerate({ ...options, seed: 7 })).toEqual(made);
  });

  test.each(['hint', 'rate', 'check', 'prove'])('%s gives the same result', (call) => {
    expect(pureAssist[call](made.puzzle)).toEqual(assist[call](made.puzzle));
  });
});

test('a mistyped given is found, and an impossible grid is refuted', () => {
  const mistyped = `${INKALA.slice(0, 80)}5`;
  const cellsOf = ({ repairs }) => repairs.map(({ cell }) => cell);
  expect(cellsOf(pureAssist.check(mistyped))).toEqual(cellsOf(assist.check(mistyped)));
  expect(cellsOf(pureAssist.check(mistyped))).toContain(80);
  expect(pureAssist.rate(NORVIG_IMPOSSIBLE).status).toBe('none');
});

test('a variant is refused, because its kernel needs SIMD', () => {
  const variant = { ...generate({ size: 4, seed: 1 }).puzzle, rules: [{ kind: 'anti-knight' }] };
  for (const call of ['check', 'hint', 'rate', 'prove'])
    expect(() => pureAssist[call](variant)).toThrow("Remove '/pure'");
});

test.each([
  ['assist', `rate('${INKALA}')`],
  ['generate', 'generate()'],
  ['exact-cover', 'count(entry.fromMatrix([[1]]))'],
  ['worker/full', `createSolver().rate('${INKALA}')`],
])('with no WebAssembly, %s names its pure form, which works', (name, call) => {
  const script = `for (const name of ['${name}', '${name}/pure']) {
    const entry = await import('dancing-grid/' + name);
    console.log(await (async () => entry.${call})().then(() => 'works', (error) => error.code + ': ' + error.message));
  }`;
  const { stdout } = spawnSync(process.execPath, ['--jitless', '--input-type=module', '-e', script], {
    encoding: 'utf8',
  });
  expect(stdout).toMatch(new RegExp(`^unsupported: .*'dancing-grid/${name}/pure'.*\nworks\n$`));
});

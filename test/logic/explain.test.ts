import { isDeepStrictEqual } from 'node:util';
import { solve } from 'dancing-grid';
import { applyStep, explain, hint, techniques } from 'dancing-grid/assist';
import { generate } from 'dancing-grid/generate';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runToEnd } from '../../src/core/task.js';
import { explainTask } from '../../src/logic/explain.js';
import { contradiction } from '../../src/logic/techniques/forcing/trial-and-error.js';
import { errorsOf, gridWith, replayed, runs, VARIED_PUZZLES } from '../support/logic.js';
import { INKALA, INKALA_SOLUTION, properPuzzle, randoms, SMALL_BOXES } from '../support/puzzles.js';
import { boardOf, isSolutionOf } from '../support/reference.js';

const SMALL = '.4.22......3..4.';
const NO_ENTRIES = new Array(16).fill(0);
const small = (entries, marks = undefined) => ({
  givens: boardOf(SMALL),
  entries: boardOf(entries).cells,
  marks,
});

function expectSolved(puzzle, solution, { status, steps }) {
  expect(status).toBe('unique');
  expect(steps.flatMap((step) => errorsOf(step, solution))).toEqual([]);
  expect(replayed(puzzle, steps)).toEqual(solution);
}

describe('explain', () => {
  test('reaches the solution by true steps, at every small size', () => {
    fc.assert(
      fc.property(fc.constantFrom(...SMALL_BOXES), randoms, (box, random) => {
        const { puzzle, solution } = properPuzzle(box, random);
        expectSolved(puzzle, solution.cells, explain(puzzle));
      }),
      runs(0.3),
    );
  });

  test.each([16, 25])('reaches the solution at size %i', (size) => {
    const { puzzle, solution } = generate({ size, seed: 1 });
    expect(isSolutionOf(puzzle, solution)).toBe(true);
    expectSolved(puzzle, solution.cells, explain(puzzle));
  });

  test('words each technique as recorded', async () => {
    const steps = [...VARIED_PUZZLES, INKALA].flatMap((line) => {
      const explanation = explain(line);
      expectSolved(boardOf(line), solve(line).solution.cells, explanation);
      expect(isDeepStrictEqual(JSON.parse(JSON.stringify(explanation)), explanation)).toBe(true);
      return explanation.steps;
    });
    const examples = techniques().flatMap(({ name }) => steps.find((step) => step.technique === name) ?? []);
    const text = examples.map(({ title, text }) => `${title}: ${text}\n`).join('');
    await expect(text).toMatchFileSnapshot('fixtures/sentences.txt');
  });

  test('speaks in the symbols of the puzzle', () => {
    expect(explain('.D.BB......C..D.').steps[0].text).toMatch(/So r\dc\d is [A-D]\.$/);
  });

  test('says why there is nothing to explain', () => {
    expect(explain('.....1..1.43.31.')).toEqual({ status: 'multiple', steps: [], mistakes: [] });
    expect(explain('11..............')).toEqual({ status: 'none', steps: [], mistakes: [] });
  });

  test('pauses as it goes, and keeps its first steps when time runs out', () => {
    const task = explainTask(INKALA);
    expect(Array.from({ length: 5 }, () => task.next().done)).not.toContain(true);
    const { status, steps } = runToEnd(explainTask(INKALA, { timeoutMs: 5 }));
    expect(status).toBe('gave-up');
    expect(steps.flatMap((step) => errorsOf(step, boardOf(INKALA_SOLUTION).cells))).toEqual([]);
  });

  test('relies on the solver where no proof by cases is found', () => {
    // With no givens nothing can be refuted, which stands in for a proof that is too long.
    const solution = boardOf(INKALA_SOLUTION).cells;
    const findings = [
      ...contradiction.find(gridWith(boardOf('.'.repeat(81))), { ceiling: Infinity, solution }),
    ];
    expect(findings.filter(Boolean)).toMatchObject([{ rating: 11.8, placements: [{ cell: 0, value: 8 }] }]);
  });
});

describe('hint', () => {
  test('gives the same steps as explain when each is applied', () => {
    let position = VARIED_PUZZLES[1];
    for (const step of explain(position).steps) {
      expect(hint(position).step).toEqual(step);
      position = applyStep(position, step);
    }
    expect(hint(position)).toMatchObject({ kind: 'solved', text: 'The puzzle is solved.' });
  });

  test('reveals no more than its degree', () => {
    const [where, technique, step] = ['where', 'technique', 'step'].map((degree) => hint(SMALL, { degree }));
    const houses = [{ kind: 'box', index: 1 }];
    expect(where).toEqual({
      status: 'unique',
      kind: 'step',
      text: 'Look at box 2.',
      cells: [],
      houses,
      mistakes: [],
    });
    expect(technique).toEqual({
      ...where,
      technique: 'hidden-single',
      text: 'Look at box 2. Hidden single: A value has just one place left in a row, column or box.',
    });
    expect(step.step.placements).toEqual([{ cell: 7, value: 4 }]);
  });

  test.each(['where', 'technique', 'step'])('names a wrong entry first, at the degree %s', (degree) => {
    expect(hint(small('3...............'), { degree })).toEqual({
      status: 'unique',
      kind: 'mistake',
      text: 'The 3 in r1c1 is wrong. Erase it before going on.',
      cells: [0],
      houses: [],
      mistakes: [{ kind: 'entry', cell: 0, value: 3 }],
    });
  });

  test('names pencil marks that lack the true value, without giving it away', () => {
    const marks = NO_ENTRIES.map((_, cell) => (cell === 0 ? [3] : []));
    const { mistakes, text } = hint(small('................', marks));
    expect(mistakes).toEqual([{ kind: 'marks', cell: 0 }]);
    expect(text).toMatch(/^The pencil marks in r1c1 leave out the value that belongs there/);
  });

  test('gives no step if there are several solutions', () => {
    expect(hint('.....1..1.43.31.')).toMatchObject({
      status: 'multiple',
      text: expect.stringContaining('more than one'),
    });
  });

  test('refuses an unknown degree', () => {
    expect(() => hint(SMALL, { degree: 'all' })).toThrow(/degree.*where, technique, step/);
  });
});

// Counts or lists the solutions of an exact-cover problem on one thread.
import type { Deadline, Progress, Task, TimeLimit } from '../../../core/task.js';
import { countTask, solutionsListing } from '../../../cover/calls.js';
import type { Part } from '../../../cover/parallel/split.js';
import type { Problem } from '../../../cover/problem/problem.js';
import type { CoverEngineName } from '../../../cover/search/engines.js';
import { webAssemblyCover as engines } from '../../../cover/search/webassembly-engines.js';
import { type ExactCount, exactCount } from '../../../engine/search.js';
import { numbered, solutionJson, solutionText } from '../../output/cover-results.js';
import { showProgress, timeLeft, withCommas } from '../../output/progress.js';
import { write } from '../../output/streams.js';

export interface SearchFlags extends TimeLimit {
  count?: boolean;
  limit?: number;
  part?: Part;
  engine: CoverEngineName;
  threads?: number;
  json?: boolean;
}

/** A write for each solution would cost more than finding it. A solution waits at most this long for others. */
const BATCH_MS = 10;

export function timeUntil(deadline: Deadline): TimeLimit {
  return { timeoutMs: Math.max(0, deadline - performance.now()) };
}

/** `first` is the number of the first of these solutions, from 1. */
export function printSolutions(
  texts: readonly string[],
  first: number,
  { json }: SearchFlags,
): Promise<void> {
  return write(json ? texts.join('') : numbered(texts, first));
}

export function showFound({ found, fraction }: Progress): void {
  showProgress(() => `${withCommas(found)} found${timeLeft(fraction)}`);
}

export function countAlone(
  problem: Problem,
  { engine, part, limit = Infinity }: SearchFlags,
  deadline: Deadline,
): ExactCount {
  const task = countTask(engines, problem, { engine, part, limit, ...timeUntil(deadline) });
  let step = task.next();
  for (; !step.done; step = task.next()) showFound(step.value);
  return step.value;
}

export async function listAlone(
  problem: Problem<string>,
  flags: SearchFlags,
  deadline: Deadline,
): Promise<ExactCount> {
  const { engine, part, limit } = flags;
  const listing = solutionsListing(engines, problem, { engine, part, limit, ...timeUntil(deadline) });
  const render = flags.json ? solutionJson : solutionText(problem);
  for (let found = 0; ; ) {
    const texts: string[] = [];
    const end = performance.now() + BATCH_MS;
    let step: ReturnType<typeof listing.next>;
    do {
      step = listing.next();
      if (step.done) break;
      if ('solution' in step.value) texts.push(render(step.value.solution.options));
      else showFound(step.value);
    } while (performance.now() < end);
    await printSolutions(texts, found + 1, flags);
    found += texts.length;
    if (step.done) return exactCount(found, step.value.complete);
    showFound({ found });
  }
}

/** Runs a task, and abandons it at the first pause at which `mustStop` is true. */
export function* unless<Result>(mustStop: () => boolean, task: Task<Result>): Task<Result | undefined> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield step.value;
    if (mustStop()) return undefined;
  }
}

// Counts or lists the solutions of an exact-cover problem on several threads.
import { type Deadline, hasPassed, runToEnd, type Task } from '../../../core/task.js';
import { countTask, solveTask } from '../../../cover/calls.js';
import { type Job, type JobResult, JobRunner } from '../../../cover/parallel/jobs.js';
import { piecesOf, WHOLE } from '../../../cover/parallel/split.js';
import type { Problem } from '../../../cover/problem/problem.js';
import { webAssemblyCover as engines } from '../../../cover/search/webassembly-engines.js';
import { type ExactCount, exactCount } from '../../../engine/search.js';
import { solutionJson, solutionText } from '../../output/cover-results.js';
import { ThreadPool } from '../../threads/thread-pool.js';
import { searchPieces } from './pieces.js';
import { printSolutions, type SearchFlags, unless } from './search.js';

export function jobsOf(problem: Problem<string>, flags: SearchFlags): (job: Job) => Task<JobResult> {
  const render = flags.json ? solutionJson : solutionText(problem);
  const runner = new JobRunner(engines, flags.engine, problem, flags.count ? undefined : render);
  return (job) => runner.run(job);
}

/** Starts the threads, which each read the problem from `bytes`. Returns the search, which must be closed. */
export function startThreads(
  bytes: Uint8Array,
  threads: number,
  flags: SearchFlags,
  deadline: Deadline,
): { search(problem: Problem<string>): Promise<ExactCount>; close(): void } {
  const { part = WHOLE, limit = Infinity } = flags;
  let isOver = false;
  const mustStop = (): boolean => isOver || hasPassed(deadline);
  let work: (job: Job) => Task<JobResult>;
  const pool = new ThreadPool<Job, JobResult | undefined>({
    threads,
    work: (job) => unless(mustStop, work(job)),
    workerData: bytes,
    isLong: flags.threads !== undefined,
  });
  return {
    async search(problem) {
      work = jobsOf(problem, flags);
      const pieces = runToEnd(unless(mustStop, piecesOf(engines.links, problem, part)));
      if (!pieces) return exactCount(0, false);
      const print = (texts: string[], first: number): Promise<void> => printSolutions(texts, first, flags);
      return searchPieces(pieces, {
        pool,
        threads,
        limit,
        deadline,
        print,
        shortcut: shortcutFor(problem, flags),
      });
    },
    close() {
      isOver = true;
      pool.close();
    },
  };
}

/** Threads only backtrack. The library's other methods may have the count sooner, or show that it is 0. */
function* shortcutFor(problem: Problem, flags: SearchFlags): Task<ExactCount | undefined> {
  const { engine, part, limit = Infinity } = flags;
  if (engine !== 'auto') return undefined;
  if (flags.count) return yield* countTask(engines, problem, { part, limit });
  return (yield* solveTask(engines, problem, { part })).status === 'none' ? exactCount(0, true) : undefined;
}

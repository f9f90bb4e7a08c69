import { availableParallelism } from 'node:os';
import { isMainThread, workerData } from 'node:worker_threads';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { deadlineAfter, hasPassed, runToEnd, type Task } from '../../core/task.js';
import { readDlx } from '../../cover/formats/dlx.js';
import { MAX_TEXT_BYTES } from '../../cover/formats/lines.js';
import { type Job, type JobResult, JobRunner } from '../../cover/parallel/jobs.js';
import { MAX_PARTS, type Part, piecesOf, WHOLE } from '../../cover/parallel/split.js';
import type { Problem } from '../../cover/problem/problem.js';
import type { CoverEngineName } from '../../cover/search/engines.js';
import { DEFAULT_PROBES, type EstimateOptions, estimateTask } from '../../cover/search/estimate.js';
import type { Piece } from '../../cover/search/pieces.js';
import { webAssemblyCover as engines } from '../../cover/search/webassembly-engines.js';
import type { CountResult } from '../../engine/search.js';
import { fileSource, readWhole } from '../input/sources.js';
import { jsonOption, threadsOption, timeoutOption, wholeNumber } from '../options/flags.js';
import {
  estimateText,
  numbered,
  solutionJson,
  solutionText,
  warnOfIgnoredOptions,
} from '../output/cover-results.js';
import { showProgress, timeLeft, withCommas } from '../output/progress.js';
import { EXIT_FAILED, raiseExitStatus, warn, write } from '../output/streams.js';
import { searchPieces } from '../run/cover.js';
import { serveJobs, ThreadPool } from '../threads/thread-pool.js';
import { createCommand } from './create-command.js';

interface Flags extends EstimateOptions {
  count?: boolean;
  limit?: number;
  estimate?: boolean;
  part?: Part;
  engine: CoverEngineName;
  threads?: number;
  json?: boolean;
}

const SEARCH_FLAGS = ['count', 'limit', 'part'];
const MAX_COPIED_BYTES = 4 << 20;

export function coverCommand(): Command {
  const forEstimate = (option: Option): Option => option.implies({ estimate: true }).conflicts(SEARCH_FLAGS);
  return createCommand({
    name: 'cover',
    summary: 'solve an exact-cover problem',
    description:
      "Lists or counts the solutions of a problem in Knuth's DLX format, with colours and multiplicities.",
    options: [
      new Option('--count', 'print only the number of solutions'),
      new Option('--limit <n>', 'stop at this many solutions').argParser(wholeNumber()),
      new Option('--part <I/N>', 'search only part I of N, from 1; the same on every machine').argParser(
        parsePart,
      ),
      new Option('--estimate', 'estimate the solutions and the size of the search').conflicts(SEARCH_FLAGS),
      forEstimate(
        new Option('--probes <n>', `random probes for --estimate (default: ${DEFAULT_PROBES})`),
      ).argParser(wholeNumber(1)),
      forEstimate(new Option('--seed <n>', 'the seed of those probes')).argParser(wholeNumber()),
      new Option('--engine <name>', 'the method').choices(['auto', ...Object.keys(engines)]).default('auto'),
      timeoutOption('give up after this long'),
      threadsOption('threads to use (default: every core to count a file of up to 4 MiB, else 1)'),
      jsonOption(),
    ],
    examples: ['cover queens.dlx', 'cover --count --part 3/16 queens.dlx', 'cover --estimate < queens.dlx'],
  })
    .argument('[file]', 'the problem (default: standard input)')
    .action(async (file: string | undefined, flags: Flags) => {
      if (!isMainThread) return serveJobs(jobsOf(runToEnd(readDlx(workerData)), flags));
      const bytes = await readWhole(fileSource(file ?? '-'), MAX_TEXT_BYTES);
      if (flags.estimate) await printEstimate(bytes, flags);
      else await printOutcome(await search(bytes, flags), flags);
    });
}

function parsePart(text: string): Part {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (index >= 1 && index <= count && count <= MAX_PARTS) return { index, count };
  throw new InvalidArgumentError(`It must be like 3/16: I from 1 to N, and N at most ${MAX_PARTS}.`);
}

function* readProblem(bytes: Uint8Array): Task<Problem<string>> {
  const problem = yield* readDlx(bytes);
  warnOfIgnoredOptions(problem);
  return problem;
}

function jobsOf(problem: Problem<string>, flags: Flags): (job: Job) => Task<JobResult> {
  const render = flags.json ? solutionJson : solutionText(problem);
  const runner = new JobRunner(engines, flags.engine, problem, flags.count ? undefined : render);
  return (job) => runner.run(job);
}

/** One thread keeps a listing in order. Each thread holds its own copy of the problem, which must be small. */
function defaultThreads(bytes: Uint8Array, flags: Flags): number {
  return flags.count && bytes.length <= MAX_COPIED_BYTES ? availableParallelism() : 1;
}

async function search(bytes: Uint8Array, flags: Flags): Promise<CountResult> {
  const { part = WHOLE, limit = Infinity, threads = defaultThreads(bytes, flags) } = flags;
  const deadline = deadlineAfter(flags.timeoutMs);
  let isOver = false;
  const mustStop = (): boolean => isOver || hasPassed(deadline);
  let work: (job: Job) => Task<JobResult>;
  function* prepare(): Task<Piece[]> {
    const problem = yield* readProblem(bytes);
    work = jobsOf(problem, flags);
    return yield* piecesOf(engines.links, problem, part);
  }
  // Made first, so that the other threads start up while this one reads.
  const pool = new ThreadPool<Job, JobResult | undefined>({
    threads,
    work: (job) => unless(mustStop, work(job)),
    workerData: bytes,
    isLong: flags.threads !== undefined,
  });
  try {
    const pieces = runToEnd(unless(mustStop, prepare()));
    if (!pieces) return { count: 0, complete: false };
    const print = (texts: string[], first: number): Promise<void> =>
      write(flags.json ? texts.join('') : numbered(texts, first));
    return await searchPieces(pieces, { pool, threads, limit, deadline, print });
  } finally {
    isOver = true;
    pool.close();
  }
}

/** Runs a task, and abandons it at the first pause at which `mustStop` is true. */
function* unless<Result>(mustStop: () => boolean, task: Task<Result>): Task<Result | undefined> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield step.value;
    if (mustStop()) return undefined;
  }
}

async function printOutcome({ count, complete }: CountResult, flags: Flags): Promise<void> {
  if (flags.count) await write(`${flags.json ? JSON.stringify({ count, complete }) : count}\n`);
  if (!complete && count !== flags.limit) {
    warn(`The time ran out with ${withCommas(count)} found. There may be more solutions.`);
    raiseExitStatus(EXIT_FAILED);
  } else if (complete && count === 0 && !flags.count && !flags.part) {
    warn('The problem has no solution.');
    raiseExitStatus(EXIT_FAILED);
  }
}

async function printEstimate(bytes: Uint8Array, flags: Flags): Promise<void> {
  const task = estimateTask(engines, runToEnd(readProblem(bytes)), flags);
  let step = task.next();
  for (; !step.done; step = task.next()) {
    const { found, fraction } = step.value;
    showProgress(() => `${withCommas(found)} probes${timeLeft(fraction)}`);
  }
  await write(`${flags.json ? JSON.stringify(step.value) : estimateText(step.value)}\n`);
  if (step.value.complete) return;
  warn('The time ran out before all the probes were made.');
  raiseExitStatus(EXIT_FAILED);
}

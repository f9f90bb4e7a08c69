import { availableParallelism } from 'node:os';
import { isMainThread, workerData } from 'node:worker_threads';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type Deadline, deadlineAfter, hasPassed, runToEnd, type Task } from '../../core/task.js';
import { readDlx } from '../../cover/formats/dlx.js';
import { MAX_TEXT_BYTES } from '../../cover/formats/lines.js';
import { MAX_PARTS, type Part } from '../../cover/parallel/split.js';
import type { Problem } from '../../cover/problem/problem.js';
import { DEFAULT_PROBES, type EstimateOptions, estimateTask } from '../../cover/search/estimate.js';
import { noSolution } from '../../cover/search/no-solution.js';
import { webAssemblyCover as engines } from '../../cover/search/webassembly-engines.js';
import { type ExactCount, exactCount } from '../../engine/search.js';
import { fileSource, readWhole } from '../input/sources.js';
import { jsonOption, threadsOption, timeoutOption, wholeNumber } from '../options/flags.js';
import { estimateText, warnOfIgnoredOptions, warnOfNoSolution } from '../output/cover-results.js';
import { showProgress, timeLeft, withCommas } from '../output/progress.js';
import { EXIT_FAILED, raiseExitStatus, warn, write } from '../output/streams.js';
import { printCheapest } from '../run/cover/cheapest.js';
import { countAlone, listAlone, type SearchFlags, unless } from '../run/cover/search.js';
import { jobsOf, startThreads } from '../run/cover/threads.js';
import { serveJobs } from '../threads/thread-pool.js';
import { createCommand } from './create-command.js';

interface Flags extends SearchFlags, EstimateOptions {
  cheapest?: boolean;
  estimate?: boolean;
}

const SEARCH_FLAGS = ['count', 'limit', 'part'];
const MAX_COPIED_BYTES = 4 << 20;

export function coverCommand(): Command {
  const forEstimate = (option: Option): Option => option.implies({ estimate: true }).conflicts(SEARCH_FLAGS);
  return createCommand({
    name: 'cover',
    summary: 'solve an exact-cover problem',
    description:
      "Lists or counts the solutions of a problem in Knuth's DLX format, with colours, multiplicities and costs.",
    options: [
      new Option('--count', 'print only the number of solutions'),
      new Option('--limit <n>', 'stop at this many solutions').argParser(wholeNumber()),
      new Option('--part <I/N>', 'search only part I of N, from 1; the same on every machine').argParser(
        parsePart,
      ),
      new Option('--cheapest', 'print the solution with the least total cost').conflicts([
        ...SEARCH_FLAGS,
        'estimate',
        'probes',
        'seed',
      ]),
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
    examples: [
      'cover queens.dlx',
      'cover --count --part 3/16 queens.dlx',
      'cover --cheapest rota.dlx',
      'cover --estimate < queens.dlx',
    ],
  })
    .argument('[file]', 'the problem (default: standard input)')
    .action(async (file: string | undefined, flags: Flags) => {
      if (!isMainThread) return serveJobs(jobsOf(runToEnd(readDlx(workerData)), flags));
      const bytes = await readWhole(fileSource(file ?? '-'), MAX_TEXT_BYTES);
      const deadline = deadlineAfter(flags.timeoutMs);
      if (flags.estimate) await printEstimate(bytes, flags);
      else if (flags.cheapest) await printCheapest(runToEnd(readProblem(bytes)), deadline, flags.json);
      else await search(bytes, flags, deadline);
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

/** One thread keeps a listing in order. Each thread holds its own copy of the problem, which must be small. */
function threadsFor(bytes: Uint8Array, { count, limit, threads }: Flags): number {
  // The first solution is the same on every run.
  if (limit === 1 && !count) return 1;
  return threads ?? (count && bytes.length <= MAX_COPIED_BYTES ? availableParallelism() : 1);
}

async function search(bytes: Uint8Array, flags: Flags, deadline: Deadline): Promise<void> {
  const threads = threadsFor(bytes, flags);
  // Started first, so that the other threads start up while this one reads.
  const pool = threads > 1 ? startThreads(bytes, threads, flags, deadline) : undefined;
  let result = exactCount(0, false);
  let problem: Problem<string> | undefined;
  try {
    problem = runToEnd(unless(() => hasPassed(deadline), readProblem(bytes)));
    if (problem)
      result = await (pool?.search(problem) ??
        (flags.count ? countAlone : listAlone)(problem, flags, deadline));
  } finally {
    pool?.close();
  }
  const hasNone = result.complete && result.count === 0 && !flags.part;
  // A turn takes about a millisecond.
  const none = problem && hasNone ? runToEnd(noSolution(problem, performance.now(), deadline)) : undefined;
  if (flags.count)
    await write(`${flags.json ? JSON.stringify({ ...result, reason: none?.reason }) : result.exact}\n`);
  if (none && (none.reason || !flags.count)) warnOfNoSolution(none.reason);
  if (none && !flags.count) raiseExitStatus(EXIT_FAILED);
  warnIfOutOfTime(result, flags);
}

function warnIfOutOfTime({ count, complete }: ExactCount, { limit }: Flags): void {
  if (complete || count === limit) return;
  warn(`The time ran out with ${withCommas(count)} found. There may be more solutions.`);
  raiseExitStatus(EXIT_FAILED);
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

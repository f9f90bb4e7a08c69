import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { MAX_SIZE, MIN_SIZE } from '../../board/board.js';
import { badOption } from '../../core/errors.js';
import { randomSeed } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import { DEFAULT_TIMEOUT_MS, MAX_INDEX } from '../../generate/generate.js';
import { SYMMETRIES } from '../../generate/symmetry.js';
import { VARIANTS } from '../../generate/variants/names.js';
import { LEVELS } from '../../logic/rating.js';
import { techniqueUses } from '../../logic/techniques/registry.js';
import { VARIANT_LAYOUTS } from '../../variants/format.js';
import {
  boxOption,
  jsonOption,
  symbolsOption,
  threadsOption,
  timeoutOption,
  wholeNumber,
} from '../options/flags.js';
import { seedOption } from '../options/seed.js';
import { patternOption, rulesOption } from '../options/setter-files.js';
import { formatOption } from '../output/boards.js';
import { writePicture } from '../output/pictures.js';
import { showProgress, timeLeft, withCommas } from '../output/progress.js';
import { EXIT_FAILED, raiseExitStatus, warn, write } from '../output/streams.js';
import {
  type GenerateFlags,
  type GenerateJob,
  type GenerateOutput,
  runGenerateJob,
} from '../run/generate-job.js';
import { OrderedJobs } from '../threads/ordered-jobs.js';
import { serveJobs } from '../threads/thread-pool.js';
import { createCommand } from './create-command.js';

export function generateCommand(): Command {
  return createCommand({
    name: 'generate',
    summary: 'make puzzles',
    description: 'Makes puzzles with exactly one solution. A seed gives the same puzzles on every machine.',
    options: [
      new Option('--count <n>', 'how many puzzles').argParser(wholeNumber(0, MAX_INDEX)).default(1),
      seedOption(),
      new Option('--index <n>', "start at this one of the seed's puzzles")
        .argParser(wholeNumber(0, MAX_INDEX))
        .default(0),
      new Option('--size <n>', 'cells in a row (default: 9)').argParser(wholeNumber(MIN_SIZE, MAX_SIZE)),
      boxOption(),
      new Option('--level <level>', 'the level that rate gives').choices(Object.keys(LEVELS)),
      new Option('--min-rating <rating>', 'the lowest rating, such as 3.2').argParser(parseRating),
      new Option('--max-rating <rating>', 'the highest rating').argParser(parseRating),
      new Option('--technique <name>', 'a technique that the puzzle must need').choices(
        techniqueUses().map(({ name }) => name),
      ),
      new Option('--symmetry <name>', 'the symmetry of the pattern of givens').choices(SYMMETRIES),
      new Option('--minimal', 'every given must be needed'),
      new Option('--min-givens <n>', 'the fewest givens').argParser(wholeNumber()),
      new Option('--max-givens <n>', 'the most givens; 0 makes a killer with none').argParser(wholeNumber()),
      patternOption(),
      new Option('--variant <name>', 'the kind of variant').choices(VARIANTS),
      rulesOption(),
      formatOption('svg', ...VARIANT_LAYOUTS),
      symbolsOption('the symbols to print'),
      new Option('--svg <dir>', 'write a picture of each puzzle and of its solution into this folder'),
      jsonOption(),
      timeoutOption(`stop if a puzzle takes this long (default: ${DEFAULT_TIMEOUT_MS / 1000})`),
      threadsOption('threads to use (default: every core, on a long run)'),
    ],
    examples: [
      'generate --level hard --symmetry rotational',
      'generate --count 1000 --seed 7 > puzzles.txt',
      'generate --variant killer --max-givens 0 --format sudokupad-link',
      'generate --count 6 --size 16 --svg pages',
    ],
  }).action(generateAll);
}

function parseRating(text: string): number {
  if (text.trim() && Number(text) >= 0) return Number(text);
  throw new InvalidArgumentError('It must be a number, such as 3.2.');
}

/** Ends the run: requirements that failed once would only fail again. */
class OutOfTime extends Error {}

async function generateAll(flags: GenerateFlags): Promise<void> {
  const work = (job: GenerateJob): Task<GenerateOutput> => runGenerateJob(job, flags);
  if (!isMainThread) return serveJobs(work);

  const { seed = randomSeed(), index, count, threads = availableParallelism() } = flags;
  if (index + count - 1 > MAX_INDEX)
    throw badOption('--count', `at most ${MAX_INDEX - index + 1} here`, count);
  for (const warning of flags.rules?.warnings ?? []) warn(`warning: ${warning}`);
  let printed = 0;
  let stop: unknown;
  const show = (): void => showProgress(() => `${withCommas(printed)} done${timeLeft(printed / count)}`);
  const jobs = new OrderedJobs({
    // Starting threads for a single puzzle would only slow it.
    threads: Math.min(threads, count),
    work,
    onPause() {
      if (stop) throw stop;
      show();
    },
    async onResult({ output, pictures, failure }, delivered) {
      try {
        for (const [name, svg] of pictures) writePicture(flags.svg as string, name, svg);
        await write(output);
        if (failure) throw new OutOfTime(failure);
        printed += delivered;
        show();
      } catch (error) {
        stop = error;
        throw error;
      }
    },
  });
  try {
    for (let sent = 0; sent < count && !stop; ) {
      await jobs.send((most) => {
        const job = { seed, first: index + sent, count: Math.min(most, count - sent) };
        sent += job.count;
        return job;
      });
    }
    await jobs.drain();
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    warn(`error: ${error.message}`);
    raiseExitStatus(EXIT_FAILED);
  } finally {
    jobs.close();
  }
}

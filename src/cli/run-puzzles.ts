// Reads, answers and prints, all at once: batches leave in order, are answered on any thread, and are
// printed in order again. Reading waits whenever too many are on their way.
import { availableParallelism } from 'node:os';
import { isMainThread, workerData } from 'node:worker_threads';
import { DancingGridError } from '../board/error.js';
import type { Progress, Task } from '../engine/task.js';
import { Answerer, type Job, type Report } from './answers.js';
import { type Batch, BatchReader, sliceBatch } from './batches.js';
import { Crew, joinCrew } from './crew.js';
import { readEntries } from './entries.js';
import type { CommonFlags } from './flags.js';
import { puzzleSource, type Source } from './input.js';
import { EXIT_BAD_INPUT, raiseExitStatus, warn, write } from './output.js';
import { showProgress, timeLeft, withCommas } from './progress.js';
import type { PuzzleCommand } from './puzzle-command.js';

/** Jobs are sized to take this long: enough to be worth a message, little enough to share out evenly. */
const JOB_MS = 8;
const MAX_JOB_PUZZLES = 2048;
/** How far each thread may run ahead of a slow puzzle, or of whoever reads the output. */
const JOBS_AHEAD = 8;

export async function runPuzzles<Flags extends CommonFlags>(
  command: PuzzleCommand<Flags>,
  inputs: readonly string[],
  flags: Flags,
): Promise<void> {
  const entries = isMainThread ? await readEntries(flags.entries) : workerData;
  const answerer = new Answerer(command, flags, entries);
  const work = (job: Job): Task<Report> => answerer.answerAll(job);
  if (!isMainThread) return joinCrew(work);

  const sources = (inputs.length > 0 ? inputs : ['-']).map((input, at) =>
    puzzleSource(input, `argument ${at + 1}`),
  );
  const hasThreads = command.options?.some((option) => option.name() === 'threads');
  const threads = hasThreads ? (flags.threads ?? availableParallelism()) : 1;
  await new Run(sources, threads, work, entries).toEnd(flags);
}

class Run {
  readonly #sources: readonly Source[];
  readonly #crew: Crew<Job, Report>;
  readonly #maxAhead: number;
  /** For each job on its way, oldest first: settles when it has been printed. */
  readonly #printing: Promise<void>[] = [];
  readonly #advice = new Set<string>();
  readonly #totalBytes: number;
  #jobPuzzles = 1;
  #readBytes = 0;
  #read = 0;
  #sent = 0;
  #printed = 0;

  constructor(
    sources: readonly Source[],
    threads: number,
    work: (job: Job) => Task<Report>,
    workerData: unknown,
  ) {
    this.#sources = sources;
    this.#totalBytes = sources.reduce((sum, { bytes = Infinity }) => sum + bytes, 0);
    this.#crew = new Crew({ size: threads, work, workerData, onPause: (progress) => this.#show(progress) });
    this.#maxAhead = threads * JOBS_AHEAD;
  }

  async toEnd(flags: CommonFlags): Promise<void> {
    try {
      for (const source of this.#sources) await this.#answerSource(source, new BatchReader(flags));
      await this.#printing.at(-1);
      for (const advice of this.#advice) warn(advice);
    } finally {
      this.#crew.dismiss();
    }
  }

  /** A source that cannot be read, or holds no puzzle, does not stop the rest. */
  async #answerSource({ name, chunks }: Source, reader: BatchReader): Promise<void> {
    const before = this.#read;
    try {
      for await (const chunk of chunks) {
        this.#readBytes += chunk.length;
        await this.#send(reader.push(chunk), name);
      }
      await this.#send(reader.end(), name);
      if (this.#read === before) throw new DancingGridError('bad-puzzle', `Found no puzzle in ${name}.`);
    } catch (error) {
      if (!(error instanceof DancingGridError)) throw error;
      await this.#printing.at(-1);
      warn(`error: ${error.message}`);
      raiseExitStatus(EXIT_BAD_INPUT);
    }
  }

  async #send(batches: readonly Batch[], source: string): Promise<void> {
    for (const { lines } of batches) this.#read += lines.length;
    for (const batch of batches) {
      for (let start = 0; start < batch.lines.length; ) {
        if (this.#printing.length >= this.#maxAhead) await this.#printing.shift();
        // A slow puzzle must not wait behind another while a thread may fall idle.
        const hand = await this.#crew.vacancy(this.#jobPuzzles > 1 ? 2 : 1);
        const job = { ...sliceBatch(batch, start, start + this.#jobPuzzles), source, first: this.#sent + 1 };
        const { length } = job.lines;
        start += length;
        this.#sent += length;
        const answered = hand(job).then(({ result, ms }) => {
          this.#resizeJobs(length, ms);
          return result;
        });
        this.#printInTurn(answered, length);
      }
    }
  }

  /** Growth is gradual, because a few easy puzzles say little about the next. */
  #resizeJobs(puzzles: number, ms: number): void {
    const ideal = Math.ceil((puzzles * JOB_MS) / ms);
    if (puzzles >= this.#jobPuzzles / 2 || ms > JOB_MS) {
      this.#jobPuzzles = Math.min(ideal, 2 * this.#jobPuzzles, MAX_JOB_PUZZLES);
    }
  }

  #printInTurn(answered: Promise<Report>, puzzles: number): void {
    const printed = Promise.all([answered, this.#printing.at(-1)]).then(async ([report]) => {
      raiseExitStatus(report.exitStatus);
      await write(report.output);
      if (report.warnings.length > 0) warn(report.warnings.join('\n'));
      if (report.advice) this.#advice.add(report.advice);
      this.#printed += puzzles;
      this.#show();
    });
    // A failure passes down the queue, and surfaces where that is next awaited.
    printed.catch(() => {});
    this.#printing.push(printed);
  }

  /** The first puzzle of a run shows its own progress, since it is often the only one. */
  #show(first?: Progress): void {
    showProgress(() => {
      if (this.#printed === 0) return `${withCommas(first?.found ?? 0)} found${timeLeft(first?.fraction)}`;
      const fraction = (this.#printed / this.#read) * (this.#readBytes / this.#totalBytes);
      return `${withCommas(this.#printed)} done${timeLeft(fraction)}`;
    });
  }
}

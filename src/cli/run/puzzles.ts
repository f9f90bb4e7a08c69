// Runs a puzzle command. Reading, answering and printing overlap, so the input is streamed.
import { availableParallelism } from 'node:os';
import { isMainThread, workerData } from 'node:worker_threads';
import { DancingGridError } from '../../core/errors.js';
import type { Progress, Task } from '../../core/task.js';
import { type Batch, sliceBatch } from '../input/batch.js';
import { BatchReader } from '../input/batches.js';
import { readEntries } from '../input/player-entries.js';
import { SkippedLines } from '../input/skipped-lines.js';
import { puzzleSource, type Source } from '../input/sources.js';
import type { CommonFlags } from '../options/flags.js';
import { csvHeader } from '../output/csv.js';
import { showProgress, timeLeft, withCommas } from '../output/progress.js';
import { EXIT_BAD_INPUT, raiseExitStatus, warn, write } from '../output/streams.js';
import { freezeYoungHeap, recycle } from '../threads/buffers.js';
import { OrderedJobs } from '../threads/ordered-jobs.js';
import { serveJobs } from '../threads/thread-pool.js';
import { type PuzzleCommand, type Report, resultColumns } from './answer.js';
import { Answerer, type Job } from './answer-batch.js';

/** An input of this length takes longer to answer than a thread takes to start, even if it is plain lines. */
const LONG_INPUT_BYTES = 4 << 20;
/** After this many puzzles, a run has all the memory that it needs. */
const LONG_RUN = 200_000;

export async function runPuzzles<Flags extends CommonFlags>(
  command: PuzzleCommand<Flags>,
  inputs: readonly string[],
  flags: Flags,
): Promise<void> {
  await command.prepare?.(flags);
  const entries = isMainThread ? await readEntries(flags.entries) : workerData;
  const answerer = new Answerer(command, flags, entries);
  const work = (job: Job): Task<Report> => answerer.answerAll(job);
  if (!isMainThread) return serveJobs(work);

  const sources = (inputs.length > 0 ? inputs : ['-']).map((input, at) =>
    puzzleSource(input, `argument ${at + 1}`),
  );
  const hasThreads = command.options?.some((option) => option.name() === 'threads');
  const threads = hasThreads ? (flags.threads ?? availableParallelism()) : 1;
  await new Run(sources, threads, work, entries).toEnd(flags, resultColumns(command, flags));
}

class Run {
  readonly #sources: readonly Source[];
  readonly #jobs: OrderedJobs<Job, Report>;
  readonly #advice = new Set<string>();
  readonly #totalBytes: number;
  /** For CSV output: the columns of results, and the latest header. */
  #columns?: string[];
  #header = '';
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
    this.#jobs = new OrderedJobs({
      threads,
      work,
      workerData,
      isLong: sources.some(({ bytes = 0 }) => bytes > LONG_INPUT_BYTES),
      onPause: (progress) => this.#show(progress),
      onResult: (report, count) => this.#print(report, count),
    });
  }

  async toEnd(flags: CommonFlags, columns?: string[]): Promise<void> {
    this.#columns = columns;
    try {
      for (const source of this.#sources) await this.#answerSource(source, flags);
      await this.#jobs.drain();
      for (const advice of this.#advice) warn(advice);
    } finally {
      this.#jobs.close();
    }
  }

  /** A source that cannot be read, or holds no puzzle, does not stop the rest. */
  async #answerSource({ name, chunks }: Source, flags: CommonFlags): Promise<void> {
    const reader = new BatchReader(flags, !!this.#columns);
    const skipped = new SkippedLines(name, flags.strict);
    const before = this.#read;
    try {
      for await (const chunk of chunks) {
        this.#readBytes += chunk.length;
        await this.#send(reader.push(chunk), name);
        await this.#warnInTurn(skipped.add(reader.skipped.splice(0)));
      }
      await this.#send(reader.end(), name);
      await this.#warnInTurn([...skipped.add(reader.skipped), skipped.summary]);
      if (flags.strict && skipped.count > 0) raiseExitStatus(EXIT_BAD_INPUT);
      if (this.#read === before) throw new DancingGridError('bad-puzzle', `Found no puzzle in ${name}.`);
    } catch (error) {
      if (!(error instanceof DancingGridError)) throw error;
      await this.#warnInTurn([`error: ${error.message}`]);
      raiseExitStatus(EXIT_BAD_INPUT);
    }
  }

  /** Prints after the answers to the puzzles that have been sent. */
  async #warnInTurn(messages: (string | undefined)[]): Promise<void> {
    const text = messages.filter(Boolean).join('\n');
    if (!text) return;
    await this.#jobs.drain();
    warn(text);
  }

  /** The CSV header of a batch, unless it is the same as the last. */
  #newHeader({ table }: Batch): string | undefined {
    const previous = this.#header;
    this.#header = this.#columns ? csvHeader(table, this.#columns) : '';
    return this.#header === previous ? undefined : this.#header;
  }

  async #send(batches: readonly Batch[], source: string): Promise<void> {
    for (const { count } of batches) this.#read += count;
    for (const batch of batches) {
      const before = this.#sent;
      while (this.#sent < before + batch.count) {
        await this.#jobs.send((most) => {
          const part = sliceBatch(batch, this.#sent - before, most);
          const job = { ...part, source, first: this.#sent + 1, header: this.#newHeader(part) };
          this.#sent += job.count;
          return job;
        });
      }
    }
  }

  async #print(report: Report, count: number): Promise<void> {
    raiseExitStatus(report.exitStatus);
    if (report.header) await write(report.header);
    await write(report.output);
    recycle(report.moved);
    if (report.moved && this.#printed < LONG_RUN && this.#printed + count >= LONG_RUN) freezeYoungHeap();
    if (report.warnings.length > 0) warn(report.warnings.join('\n'));
    if (report.advice) this.#advice.add(report.advice);
    this.#printed += count;
    this.#show();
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

import { closeSync, createReadStream, existsSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { DancingGridError } from '../../core/errors.js';
import { warn } from '../output/streams.js';

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** What one argument stands for: a file, standard input, or a puzzle typed in place. */
export interface Source {
  /** For messages. */
  name: string;
  /** A chunk is valid only until the next one is requested. */
  chunks: Chunks;
  /** Its length, if that is known in advance. */
  bytes?: number;
}

const CHUNK_BYTES = 384 * 1024;
const SMALLEST_PUZZLE = 16;
const LONGEST_FILE_NAME = 255;

/** A line end, a bracket, the start of a link, or a long run of cells. */
const IN_NO_PATH = /[\n[]|^\w+:\/\/|[\d.]{60}(?!.*\.[a-z]{3}$)/;

const SOLO_ID = /^\d\d?[xj]\w{0,9}:/;

/** Some programs write blanks as dashes. A leading space keeps such a puzzle from being taken for a flag. */
export function escapeLeadingDash(argument: string): string {
  return /^-[^a-z]{15,}$/.test(argument) ? ` ${argument}` : argument;
}

/** An argument that names no file is a puzzle, unless it looks like the path of a missing file. */
function isPuzzle(argument: string): boolean {
  if (existsSync(argument)) return false;
  if (SOLO_ID.test(argument)) return true;
  if (argument.length < SMALLEST_PUZZLE) return false;
  if (argument.length > LONGEST_FILE_NAME || IN_NO_PATH.test(argument)) return true;
  return !/\.[a-z]{2,}$|^[^\s#,]*[a-wyz]{4}/.test(argument);
}

async function* chunksOf(name: string, open: () => Chunks): AsyncGenerator<Uint8Array> {
  try {
    yield* open();
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    const reason = getSystemErrorMap().get(errno)?.[1] ?? message;
    throw new DancingGridError('bad-option', `Cannot read ${name}: ${reason}.`);
  }
}

/** Reading a regular file never blocks, so it is read synchronously into one reused buffer. */
function* readFile(path: string): Generator<Uint8Array> {
  const file = path === '-' ? 0 : openSync(path, 'r');
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer)) {
      yield buffer.subarray(0, length);
    }
  } finally {
    if (path !== '-') closeSync(file);
  }
}

function readStream(path: string): Chunks {
  if (path !== '-') return createReadStream(path);
  if (process.stdin.isTTY) warn('Type or paste the input, then press Ctrl+D.');
  return process.stdin;
}

function lengthOf(path: string): number | undefined {
  try {
    const stats = path === '-' ? fstatSync(0) : statSync(path);
    return stats.isFile() ? stats.size : undefined;
  } catch {
    // The error is reported when the file is read.
    return undefined;
  }
}

/** A file, or standard input for `-`. Nothing is opened until the chunks are asked for. */
export function fileSource(path: string): Source {
  const name = path === '-' ? 'standard input' : path.replaceAll('\n', '\\n');
  const bytes = lengthOf(path);
  const read = bytes === undefined ? readStream : readFile;
  return { name, chunks: chunksOf(name, () => read(path)), bytes };
}

/** `name` is used in messages if the argument is a puzzle and not a file. */
export function puzzleSource(argument: string, name: string): Source {
  return isPuzzle(argument)
    ? { name, chunks: [Buffer.from(argument)], bytes: argument.length }
    : fileSource(argument);
}

/** All of a source at once, for input that cannot stream. */
export async function readWhole({ name, chunks }: Source, limitBytes: number): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    if (length > limitBytes) {
      throw new DancingGridError(
        'too-large',
        `${name} is larger than the limit of ${limitBytes / 2 ** 20} MiB.`,
      );
    }
    parts.push(Buffer.from(chunk));
  }
  return Buffer.concat(parts);
}

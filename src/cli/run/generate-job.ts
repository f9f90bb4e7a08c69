// One job of `generate`: a run of a seed's puzzles, made and written out on any thread.

import type { Board } from '../../board/board.js';
import type { Task } from '../../core/task.js';
import { type Generated, generateTask } from '../../generate/generate.js';
import type { GenerateOptions } from '../../generate/options.js';
import { toSvg } from '../../svg/to-svg.js';
import { canonicalLine } from '../../text/format.js';
import { format, type Layout } from '../../variants/format.js';
import type { CommonFlags } from '../options/flags.js';
import { isOneLine, puzzleFields } from '../output/boards.js';

export interface GenerateFlags extends Omit<GenerateOptions, 'rules'>, CommonFlags {
  /** The puzzle whose shape and rules to keep. */
  rules?: Board;
  count: number;
  index: number;
  format: Layout | 'svg';
  svg?: string;
}

export interface GenerateJob {
  seed: number;
  /** The index of the first puzzle. */
  first: number;
  count: number;
}

export interface GenerateOutput {
  output: string;
  pictures: [name: string, svg: string][];
  /** Why the job ended early. */
  failure?: string;
}

export function* runGenerateJob(
  { seed, first, count }: GenerateJob,
  flags: GenerateFlags,
): Task<GenerateOutput> {
  const generated: GenerateOutput = { output: '', pictures: [] };
  const { size, box, regions, rules } = flags.rules ?? { ...flags, rules: undefined };
  const options = { ...flags, size, box, regions, rules, seed };
  const gap = flags.json || isOneLine(flags) ? '' : '\n';
  for (options.index = first; options.index < first + count; options.index++) {
    const result = yield* generateTask(options);
    if (result.status === 'gave-up') return { ...generated, failure: result.message };
    generated.output += `${result.index > flags.index ? gap : ''}${textOf(result, flags)}\n`;
    if (flags.svg !== undefined) generated.pictures.push(...picturesOf(result, flags));
  }
  return generated;
}

function textOf(result: Generated, flags: GenerateFlags): string {
  const { status, puzzle, solution, seed, index } = result;
  if (flags.json) {
    return JSON.stringify({
      ...puzzleFields(puzzle),
      status,
      solution: canonicalLine(solution),
      seed,
      index,
    });
  }
  return flags.format === 'svg' ? puzzlePicture(result, flags) : format(puzzle, flags.format);
}

/** People count from 1. Numbers in names are padded, so that the files print in order. */
function picturesOf(result: Generated, flags: GenerateFlags): GenerateOutput['pictures'] {
  const { puzzle, solution, index } = result;
  const number = String(index + 1).padStart(String(flags.index + flags.count).length, '0');
  const entries = solution.cells.map((value, cell) => (puzzle.cells[cell] ? 0 : value));
  const plain = { title: `Solution ${index + 1}`, legend: false, coordinates: false };
  return [
    [`puzzle-${number}`, puzzlePicture(result, flags)],
    [`solution-${number}`, toSvg({ givens: puzzle, entries }, plain)],
  ];
}

function puzzlePicture({ puzzle, index }: Generated, { level }: GenerateFlags): string {
  return toSvg(puzzle, { title: `Puzzle ${index + 1}${level ? `, ${level}` : ''}` });
}

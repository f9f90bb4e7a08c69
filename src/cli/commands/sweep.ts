import { type Command, Option } from 'commander';
import { sweep } from '../../assist/sweep.js';
import { startTree } from '../../assist/tree/moves.js';
import { type Scene, scenesAt } from '../../assist/tree/scenes.js';
import type { Symbols } from '../../board/board.js';
import { placementText } from '../../board/symbols.js';
import { counted, wrapped } from '../../core/english.js';
import { SWEEP_METHODS, type SweepResult } from '../../logic/singles/sweeps.js';
import { legend } from '../../logic/wording/english/legend.js';
import { toSvg } from '../../svg/to-svg.js';
import { canonicalLine } from '../../text/format.js';
import { type CommonFlags, entriesOption } from '../options/flags.js';
import { boxField, outputSymbolsOption } from '../output/boards.js';
import { writePicture } from '../output/pictures.js';
import { inSymbols, sceneText, tinted } from '../output/scenes.js';
import { puzzleCommand } from './puzzle-command.js';

interface Flags extends CommonFlags {
  svg?: string;
  candidates?: boolean;
  outputSymbols?: Symbols;
}

export function sweepCommand(): Command {
  return puzzleCommand<Flags>({
    name: 'sweep',
    summary: 'place the singles, sweep by sweep',
    description: 'Places naked and hidden singles until the grid is solved, stuck or in contradiction.',
    options: [
      new Option('--svg <dir>', 'write a picture of each sweep into this folder'),
      new Option('--candidates', 'draw the candidates in the pictures'),
      entriesOption(),
      outputSymbolsOption(),
    ],
    examples: [
      'sweep puzzle.txt',
      'sweep puzzle.txt --entries mine.txt --svg pictures --output-symbols decimal',
    ],
    answer(input, flags, number) {
      const position = inSymbols(input, flags.outputSymbols);
      const result = sweep(position);
      const scenes = (): Scene[] => scenesAt(startTree(position));
      if (flags.svg !== undefined) writePictures(scenes(), flags.svg, number, flags);
      return {
        text: () => [...scenes().map(sweepText), endingText(result)].join('\n\n'),
        json: () => ({ ...result, board: canonicalLine(result.board), ...boxField(result.board) }),
        failed: result.status === 'contradiction',
      };
    },
  });
}

/** A position with no sweep at all is shown as it is, and numbered 0. */
function sweepNumber({ newest }: Scene, index: number): number {
  return newest?.length ? index + 1 : 0;
}

function titleOf(scene: Scene, index: number): string {
  return sweepNumber(scene, index) ? `Sweep ${index + 1}` : 'Before any sweep';
}

function sweepText(scene: Scene, index: number): string {
  const passes = SWEEP_METHODS.flatMap((method) => {
    const placed = (scene.newest ?? []).filter((placement) => placement.method === method);
    if (placed.length === 0) return [];
    const label = `${legend[method]}:`;
    const list = placed.map((placement) => placementText(placement, scene.givens)).join(' ');
    return wrapped(`${label} ${list}`, 76).join('\n  ').replace(label, tinted(method, label));
  });
  return [titleOf(scene, index), sceneText(scene), ...passes].join('\n');
}

function endingText({ status, sweeps, board, contradiction }: SweepResult): string {
  const after = `after ${counted(sweeps.length, 'sweep')}`;
  if (status === 'solved') return `Solved ${after}.`;
  if (contradiction) {
    return `Contradiction ${after}. ${contradiction.text}\nRun "dancing-grid check" to find the wrong digit.`;
  }
  const blanks = counted(board.cells.filter((value) => !value).length, 'blank');
  return `Stuck ${after}, with ${blanks} left. "dancing-grid hint" and "dancing-grid prove" go further.`;
}

function writePictures(scenes: Scene[], folder: string, puzzle: number, { candidates }: Flags): void {
  const prefix = puzzle > 1 ? `puzzle-${puzzle}-` : '';
  scenes.forEach((scene, index) => {
    const name = `${prefix}sweep-${String(sweepNumber(scene, index)).padStart(2, '0')}`;
    writePicture(folder, name, toSvg(scene, { title: titleOf(scene, index), candidates }));
  });
}

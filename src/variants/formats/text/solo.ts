// The game IDs of Simon Tatham's Solo: `params:givens[,regions][,cages,sums]`.
import type { Board } from '../../../board/board.js';
import type { Rule } from '../../../board/rule.js';
import { soloNumbers } from '../../../text/formats/programs/solo.js';
import { checkedVariantBoard, checkField, refuse } from '../../checked-board.js';
import { whole } from '../../rules/fields.js';
import { areasOf, groupCells, shapeOfLabels, sidePairs } from '../regions.js';
import { BOTH_DIAGONALS, cageWithSumAmong } from './killers.js';

/** It may follow the address of Solo's page. The letters are the variant, the difficulty and the symmetry. */
const ID =
  /^(?:\S{0,99}solo\.html#)?(\d+)(?:x(\d+)|(?=j))((?:[jxka]|d[tbiaeu]|[rm]d?\d){0,9})(?:: ?(\S.*)|#\d+)$/;

export function readSoloId(line: string): Board | undefined {
  const [id, first, second = '1', letters, description] =
    ID.exec(line.replace(/%2C/gi, ',').replace(/%3A/gi, ':')) ?? [];
  // Without the letter of a variant, `9x9:` may be just a label in front of a puzzle.
  if (!id || (!/[jxk]/.test(letters) && description && !/^(?=.*[a-z])\w+$/.test(description)))
    return undefined;
  if (!description) refuse('This Solo ID is a random seed, and holds no puzzle. Copy the "Game ID" instead.');
  const box = { rows: Number(first), columns: Number(second) };
  const size = box.rows * box.columns;
  checkField('size', whole(4, 25), size, size);
  const [isJigsaw, isKiller] = [letters.includes('j'), letters.includes('k')];
  const parts = description.split(',');
  const expected = 1 + Number(isJigsaw) + 2 * Number(isKiller);
  if (parts.length !== expected) {
    refuse(`A Solo ID of this type has ${expected} parts between commas, but this has ${parts.length}.`);
  }
  const { rules, ...board } = checkedVariantBoard({
    size,
    cells: readNumbers(parts[0], size, 'givens'),
    ...(isJigsaw ? shapeOfLabels(readWalls(parts[1], size, 'regions'), size) : { box }),
    rules: [
      ...(letters.includes('x') ? BOTH_DIAGONALS : []),
      ...(isKiller ? readCages(parts[expected - 2], parts[expected - 1], size) : []),
    ],
  });
  return isJigsaw || rules?.length ? { ...board, rules } : board;
}

/** `a` is 1, and `_` is 0. */
function runLength(letter: string): number {
  return letter === '_' ? 0 : letter.charCodeAt(0) - 96;
}

/** A number fills a cell, and a letter skips cells. */
function readNumbers(text: string, size: number, name: string): number[] {
  const numbers = /^[a-z\d_]{1,2500}$/.test(text) ? soloNumbers(text) : [];
  if (numbers.length !== size * size)
    refuse(`The ${name} of this Solo ID do not cover exactly ${size * size} cells.`);
  return numbers;
}

/**
 * A letter is a run of openings and then a wall, and one more wall closes the list. `z` is a run with no wall:
 * Solo writes it for 25 openings and has read it as 26, so the length decides.
 */
function readWalls(text: string, size: number, name: string): number[] {
  const pairs = sidePairs(size);
  const letters = /^[a-z_]{1,2500}$/.test(text) ? [...text] : [];
  const walls = [25, 26]
    .map((longRun) =>
      letters
        .map((letter) => (letter === 'z' ? ' '.repeat(longRun) : `${' '.repeat(runLength(letter))}|`))
        .join(''),
    )
    .find(({ length }) => length === pairs.length + 1);
  if (!walls) refuse(`The ${name} of this Solo ID do not fit a ${size}×${size}.`);
  return areasOf(
    size * size,
    pairs.filter((_, index) => walls[index] === ' '),
  );
}

function readCages(walls: string, sumsText: string, size: number): Rule[] {
  const sums = readNumbers(sumsText, size, 'sums');
  return [...groupCells(readWalls(walls, size, 'cages')).values()].map((cells) =>
    cageWithSumAmong(cells, sums, size),
  );
}

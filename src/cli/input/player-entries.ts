import { cellName, type Position } from '../../board/board.js';
import { DancingGridError } from '../../core/errors.js';
import { symbolOf } from '../../text/format.js';
import { parse } from '../../text/parse.js';
import { puzzleSource, readWhole } from './sources.js';

const LIMIT_BYTES = 1 << 20;

export async function readEntries(argument: string | undefined): Promise<Uint8Array | undefined> {
  return argument === undefined ? undefined : readWhole(puzzleSource(argument, '--entries'), LIMIT_BYTES);
}

/** Adds the digits of `--entries`. The grid is parsed again for each puzzle, using that puzzle's symbols. */
export function withEntries(position: Position, grid: Uint8Array): Position {
  try {
    return { ...position, entries: entriesOf(position, grid) };
  } catch (error) {
    if (!(error instanceof DancingGridError)) throw error;
    throw new DancingGridError(error.code, `In --entries: ${error.message}`);
  }
}

function entriesOf({ givens, entries }: Position, grid: Uint8Array): number[] {
  const { cells } = parse(grid, { box: givens.box, symbols: givens.symbols });
  return cells.map((value, cell) => {
    const given = givens.cells[cell];
    if (!given) return value || entries[cell];
    if (!value || value === given) return 0;
    const [entered, printed] = [value, given].map((each) => symbolOf(each, givens));
    const message = `${cellName(cell, givens.size)} is ${entered}, but the puzzle gives ${printed} there.`;
    throw new DancingGridError('bad-puzzle', message);
  });
}

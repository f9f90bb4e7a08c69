import { type Board, cellName, filledBoard, type Position } from '../../board/board.js';
import { DancingGridError } from '../../core/errors.js';
import { symbolOf } from '../../text/format.js';
import { isBox } from '../../text/options.js';
import { readPuzzle } from '../../text/parse.js';
import { readCells } from '../../text/read/cells.js';
import { decode } from '../../text/read/decode.js';
import { readerOfAll } from '../../text/records.js';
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

function readGrid(grid: Uint8Array, { size, box, symbols }: Board): Board {
  if (isBox(box)) {
    const read = readPuzzle(grid, { box, symbols }, readerOfAll());
    return 'givens' in read ? filledBoard(read) : read;
  }
  // A jigsaw of prime size, which no format of classic grids allows.
  const cells = decode(grid).match(symbols === 'decimal' ? /\d+|\./g : /[\w.*]/g) ?? [];
  if (cells.length !== size * size) {
    throw new DancingGridError(
      'bad-puzzle',
      `Found ${cells.length} cells, but a ${size}×${size} has ${size * size}.`,
    );
  }
  return readCells([{ line: 0, text: '', cells }], size, { box, symbols: symbols ?? '1-G' }).givens;
}

function entriesOf({ givens, entries }: Position, grid: Uint8Array): number[] {
  return readGrid(grid, givens).cells.map((value, cell) => {
    const given = givens.cells[cell];
    if (!given) return value || entries[cell];
    if (!value || value === given) return 0;
    const [entered, printed] = [value, given].map((each) => symbolOf(each, givens));
    const message = `${cellName(cell, givens.size)} is ${entered}, but the puzzle gives ${printed} there.`;
    throw new DancingGridError('bad-puzzle', message);
  });
}

// How a setter turns boxes into a jigsaw. Every step leaves regions of the right size.
import type { Board } from 'dancing-grid';

function regionsOf({ size, box, regions, cells }: Board): readonly number[] {
  const boxOf = (row: number, column: number): number =>
    row - (row % box.rows) + Math.floor(column / box.columns);
  return regions ?? cells.map((_, cell) => boxOf(Math.floor(cell / size), cell % size));
}

/** Makes `cells` a region. The region that had most of them gives its other cells to those that lost some. */
export function withRegion(board: Board, cells: readonly number[]): Board {
  if (cells.length !== board.size)
    throw new Error(`Select the region’s ${board.size} cells, not ${cells.length}.`);
  const before = regionsOf(board);
  const share = (region: number): number => cells.filter((cell) => before[cell] === region).length;
  const region = cells
    .map((cell) => before[cell])
    .reduce((best, each) => (share(each) > share(best) ? each : best));
  const joining = cells.filter((cell) => before[cell] !== region);
  const leaving = [...before.keys()].filter((cell) => before[cell] === region && !cells.includes(cell));
  const regions = [...before];
  joining.forEach((cell, index) => {
    regions[cell] = region;
    regions[leaving[index]] = before[cell];
  });
  return { ...board, regions };
}

export function withBoxes({ regions: _, ...board }: Board): Board {
  if (board.box.rows === 1) throw new Error(`A ${board.size}×${board.size} cannot be cut into boxes.`);
  return board;
}

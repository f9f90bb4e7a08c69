// Regions as other formats give them: any label for each cell.
import { type Board, type Box, cellName, defaultBox } from '../../board/board.js';
import { refuse } from '../checked-board.js';

/** The number of each cell's box. A prime size has rows for boxes, as in f-puzzles. */
export function boxNumbers(
  size: number,
  { rows, columns }: Box = defaultBox(size) ?? { rows: 1, columns: size },
): number[] {
  return Array.from({ length: size * size }, (_, cell) => {
    const row = Math.floor(cell / size);
    return row - (row % rows) + Math.floor((cell % size) / columns);
  });
}

/** The cells that have each label, in the order in which the labels first appear. */
export function groupCells<Label>(labels: readonly Label[]): Map<Label, number[]> {
  const groups = new Map<Label, number[]>();
  labels.forEach((label, cell) => {
    if (!groups.get(label)?.push(cell)) groups.set(label, [cell]);
  });
  return groups;
}

/**
 * The simplest way to say that cells with one label are a region: as boxes, as a Latin square if the regions
 * are the rows, or as `regions`. If some cells have the label `null`, the others' regions are rules.
 */
export function shapeOfLabels(
  labels: readonly unknown[],
  size: number,
): Partial<Pick<Board, 'box' | 'regions' | 'rules'>> {
  const groups = groupCells(labels);
  const isPartial = groups.delete(null);
  for (const [label, cells] of groups) {
    if (cells.length === size) continue;
    refuse(
      `Region ${label}, which holds ${cellName(cells[0], size)}, has ${cells.length} cells; each region needs ${size}.`,
    );
  }
  if (isPartial)
    return { regions: null, rules: [...groups.values()].map((cells) => ({ kind: 'different', cells })) };
  const order = [...groups.keys()];
  const regions = labels.map((label) => order.indexOf(label));
  const columns = regions.findIndex((region) => region > 0);
  const box = { rows: size / columns, columns };
  if (size % columns !== 0 || `${boxNumbers(size, box)}` !== `${regions}`) return { regions };
  return box.rows === 1 || columns === 1 ? { regions: null } : { box };
}

/** Labels each cell with the first cell of its area. Cells are in one area if a chain of `joined` pairs links them. */
export function areasOf(cellCount: number, joined: Iterable<readonly number[]>): number[] {
  let labels = Array.from({ length: cellCount }, (_, cell) => cell);
  for (const [one, other] of joined) {
    const [kept, dropped] = [labels[one], labels[other]].sort((a, b) => a - b);
    labels = labels.map((label) => (label === dropped ? kept : label));
  }
  return labels;
}

/** Every two cells that share a side: left and right, row by row, and then up and down, column by column. */
export function sidePairs(size: number): number[][] {
  const starts = Array.from({ length: size * (size - 1) }, (_, at) => [
    Math.floor(at / (size - 1)),
    at % (size - 1),
  ]);
  return [
    ...starts.map(([row, column]) => [row * size + column, row * size + column + 1]),
    ...starts.map(([column, row]) => [row * size + column, (row + 1) * size + column]),
  ];
}

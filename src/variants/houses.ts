// The houses of a board that may have regions and rules.
import { type Board, cellName, isVariant } from '../board/board.js';
import { type Geometry, geometryOf, type House } from '../board/houses.js';
import type { Rule } from '../board/rule.js';

/** All of a board that its houses depend on. */
export type Shape = Pick<Board, 'size' | 'box' | 'regions' | 'rules'>;

interface NamedCells {
  name: string;
  cells: readonly number[];
}

const WINDOW_CORNERS = [10, 14, 46, 50];

/** `count` cells from `first`, each `step` after the one before. */
export function cellsFrom(first: number, step: number, count: number): number[] {
  const cells: number[] = [];
  for (let index = 0; index < count; index++) cells.push(first + index * step);
  return cells;
}

/** The cells of each box or region, in reading order. A Latin square has none. */
export function regionCellsOf({ size, box, regions }: Shape): readonly (readonly number[])[] {
  if (regions === undefined) {
    return geometryOf({ box })
      .houses.slice(2 * size)
      .map((house) => house.cells);
  }
  const cells = Array.from({ length: regions ? size : 0 }, (): number[] => []);
  regions?.forEach((region, cell) => void cells[region].push(cell));
  return cells;
}

/** The houses that a rule adds. A cage is never one, even if it has a cell for every value. */
export function extraHousesOf(rule: Rule, shape: Shape): NamedCells[] {
  const { size } = shape;
  if (rule.kind === 'diagonal') {
    const cells =
      rule.direction === 'falling' ? cellsFrom(0, size + 1, size) : cellsFrom(size - 1, size - 1, size);
    return [{ name: `the ${rule.direction} diagonal`, cells }];
  }
  if (rule.kind === 'windoku') {
    return WINDOW_CORNERS.map((corner, index) => ({
      name: `window ${index + 1}`,
      cells: cellsFrom(corner, size, 3).flatMap((first) => cellsFrom(first, 1, 3)),
    }));
  }
  if (rule.kind === 'disjoint-groups') {
    const regions = regionCellsOf(shape);
    return regions.map((_, place) => ({
      name: `disjoint group ${place + 1}`,
      cells: regions.map((cells) => cells[place]),
    }));
  }
  if (rule.kind !== 'different' || rule.cells.length !== size) return [];
  return [{ name: `the extra region at ${cellName(Math.min(...rule.cells), size)}`, cells: rule.cells }];
}

/** Keyed by the array of rules, or else of regions. Every call of the package works on its own copies of those. */
const cached = new WeakMap<object, { shape: Shape; geometry: Geometry }>();

/**
 * Like `geometryOf`, for any checked board. The houses are the rows, the columns, the boxes or regions (none in
 * a Latin square), and then the extra houses of the rules. So a cell may be in two houses, or in many.
 */
export function variantGeometryOf(shape: Shape): Geometry {
  if (!isVariant(shape)) return geometryOf(shape);
  const key = shape.rules ?? shape.regions ?? shape;
  const known = cached.get(key);
  if (known && known.shape.regions === shape.regions && known.shape.box === shape.box) return known.geometry;
  const geometry = buildGeometry(shape);
  cached.set(key, { shape, geometry });
  return geometry;
}

function buildGeometry(shape: Shape): Geometry {
  const { size, box, regions, rules = [] } = shape;
  const extras = rules.flatMap((rule, index) =>
    extraHousesOf(rule, shape).map(({ name, cells }) => ({ name, rule: index, cells })),
  );
  if (regions === undefined && extras.length === 0) return geometryOf(shape);
  const boxes = regionCellsOf(shape).map((cells, index) =>
    regions ? { name: `region ${index + 1}`, cells } : { cells },
  );
  const lines = cellsFrom(0, 1, size);
  const houses: House[] = [
    ...lines.map((index): House => ({ kind: 'row', index, cells: cellsFrom(index * size, 1, size) })),
    ...lines.map((index): House => ({ kind: 'column', index, cells: cellsFrom(index, size, size) })),
    ...boxes.map((house, index): House => ({ kind: 'box', index, ...house })),
    ...extras.map(
      ({ cells, ...names }, index): House => ({
        kind: 'box',
        index: boxes.length + index,
        ...names,
        cells: [...cells].sort((one, other) => one - other),
      }),
    ),
  ];
  const housesOf = Array.from({ length: size * size }, (): number[] => []);
  houses.forEach(({ cells }, index) => {
    for (const cell of cells) housesOf[cell].push(index);
  });
  return { size, box, cellCount: size * size, houses, housesOf };
}

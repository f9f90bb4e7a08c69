// Replays a saved tree with nothing but the rules of Sudoku. It shares no code with the package.

interface Node {
  parent?: number;
  cell: number;
  value: number;
  status: string;
  fact?: string;
}

interface Saved {
  box: { rows: number; columns: number };
  givens: string;
  entries: string;
  nodes: Node[];
}

type Move = [cell: number, value: number];

export interface Proved {
  /** The full grids that the tree reaches. */
  solutions: number[][];
  /** Whether it covers every case, so that there is no other. */
  exhaustive: boolean;
}

function housesOf({ rows, columns }: Saved['box']): number[][] {
  const size = rows * columns;
  const houses: number[][] = Array.from({ length: 3 * size }, () => []);
  for (let cell = 0; cell < size * size; cell++) {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const box = Math.floor(row / rows) * rows + Math.floor(column / columns);
    for (const house of [row, size + column, 2 * size + box]) houses[house].push(cell);
  }
  return houses;
}

/** For each blank cell, and each value missing from a house, the moves that would fill it. A clash has none. */
function needsOf(cells: number[], houses: number[][]): Move[][] {
  const values = houses[0].map((_, index) => index + 1);
  const seen = cells.map(() => 0);
  for (const house of houses) {
    const held = house.map((cell) => cells[cell]).filter(Boolean);
    if (new Set(held).size < held.length) return [[]];
    for (const value of held) for (const cell of house) seen[cell] |= 1 << value;
  }
  const isLegal = ([cell, value]: Move): boolean => !cells[cell] && !(seen[cell] & (1 << value));
  const ofCells = cells.flatMap((held, cell) => (held ? [] : [values.map((value): Move => [cell, value])]));
  const ofHouses = houses.flatMap((house) =>
    values
      .filter((value) => !house.some((cell) => cells[cell] === value))
      .map((value) => house.map((cell): Move => [cell, value])),
  );
  return [...ofCells, ...ofHouses].map((moves) => moves.filter(isLegal));
}

/** Makes every forced move, and returns the needs that are left. */
function force(cells: number[], houses: number[][]): Move[][] {
  for (;;) {
    const needs = needsOf(cells, houses);
    const forced = needs.filter((moves) => moves.length === 1).flat();
    if (forced.length === 0 || needs.some((moves) => moves.length === 0)) return needs;
    for (const [cell, value] of forced) cells[cell] = value;
  }
}

/** What a saved tree proves. Throws if a node claims more than that, or less. */
export function replayProof(text: string): Proved {
  const { box, givens, entries, nodes }: Saved = JSON.parse(text);
  const houses = housesOf(box);
  const solutions: number[][] = [];

  function visit(index: number, cells: number[]): { closed: boolean; refuted: boolean } {
    const needs = force(cells, houses);
    const solved = needs.length === 0;
    if (solved) solutions.push(cells);
    const children = nodes.flatMap((node, child) => {
      if (node.parent !== index) return [];
      const next = cells.map((value, cell) => (cell === node.cell ? node.value : value));
      if (cells[node.cell]) throw new Error(`Node ${child} assumes a cell that is filled.`);
      return [{ ...node, ...visit(child, next) }];
    });
    const isCoveredBy = (some: Node[]): boolean =>
      needs.some((moves) =>
        moves.every(([cell, value]) => some.some((node) => node.cell === cell && node.value === value)),
      );
    const refutedChildren = children.filter((child) => child.refuted);
    if (children.some((child) => child.fact && !isCoveredBy([...refutedChildren, child]))) {
      throw new Error(`Node ${index} has a fact that is not the only option left.`);
    }
    const refuted = isCoveredBy(refutedChildren);
    const status = solved ? 'solved' : refuted ? 'refuted' : 'open';
    if (nodes[index].status !== status)
      throw new Error(`Node ${index} is ${status}, not ${nodes[index].status}.`);
    return { refuted, closed: solved || isCoveredBy(children.filter((child) => child.closed)) };
  }

  const start = [...givens].map(
    (symbol, cell) => Number.parseInt(symbol === '.' ? entries[cell] : symbol, 36) || 0,
  );
  return { exhaustive: visit(0, start).closed, solutions };
}

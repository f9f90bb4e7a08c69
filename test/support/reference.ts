// A slow, plain solver and checker that share no code with the package.

export function boardOf(line, box = undefined) {
  const size = Math.sqrt(line.length);
  const rows = [5, 4, 3, 2].find((rows) => size % rows === 0 && rows * rows <= size);
  const cells = [...line].map((symbol) => Number.parseInt(symbol, 36) || 0);
  return { size, box: box ?? { rows, columns: size / rows }, cells };
}

export function lineOf(board) {
  return board.cells.map((value) => (value ? value.toString(36).toUpperCase() : '.')).join('');
}

/** The row, column and box of a cell, numbered apart from one another. */
function unitsOf({ size, box }, cell) {
  const [row, column] = [Math.floor(cell / size), cell % size];
  const boxIndex = Math.floor(row / box.rows) * (size / box.columns) + Math.floor(column / box.columns);
  return [row, size + column, 2 * size + boxIndex];
}

/** For each unit the mask of its values, or nothing if a unit repeats one. */
function usedValues(board) {
  const used = new Array(3 * board.size).fill(0);
  for (const [cell, value] of board.cells.entries()) {
    for (const unit of value ? unitsOf(board, cell) : []) {
      if (used[unit] & (1 << value)) return undefined;
      used[unit] |= 1 << value;
    }
  }
  return used;
}

export function isSolutionOf(puzzle, solution) {
  const fits = (value, cell) => value >= 1 && value <= puzzle.size && (puzzle.cells[cell] || value) === value;
  return (
    solution.cells.length === puzzle.cells.length &&
    solution.cells.every(fits) &&
    usedValues({ ...puzzle, cells: solution.cells }) !== undefined
  );
}

/** Up to `limit` solutions, as arrays of cells, by always filling the cell with the fewest values left. */
export function referenceSolutions(board, limit = Infinity) {
  const used = usedValues(board);
  const cells = [...board.cells];
  const units = cells.map((_, cell) => unitsOf(board, cell));
  const values = Array.from({ length: board.size }, (_, index) => index + 1);
  const found = [];

  function search() {
    let best: { cell: number; allowed: number[] } | undefined;
    for (let cell = 0; cell < cells.length && !(best && best.allowed.length < 2); cell++) {
      if (cells[cell]) continue;
      const taken = used[units[cell][0]] | used[units[cell][1]] | used[units[cell][2]];
      const allowed = values.filter((value) => !(taken & (1 << value)));
      if (!best || allowed.length < best.allowed.length) best = { cell, allowed };
    }
    if (!best) found.push([...cells]);
    for (const value of best?.allowed ?? []) {
      if (found.length >= limit) return;
      cells[best.cell] = value;
      for (const unit of units[best.cell]) used[unit] ^= 1 << value;
      search();
      for (const unit of units[best.cell]) used[unit] ^= 1 << value;
      cells[best.cell] = 0;
    }
  }

  if (used) search();
  return found;
}

/** An SVG path along the border of a set of cells, in units of one cell's side. */
export function borderOf(cells: readonly number[], size: number): string {
  const inside = new Set(cells);
  return cells
    .map((cell) => {
      const [x, y] = [cell % size, Math.floor(cell / size)];
      return [
        !inside.has(cell - size) && `M${x} ${y}h1`,
        !inside.has(cell + size) && `M${x} ${y + 1}h1`,
        (x === 0 || !inside.has(cell - 1)) && `M${x} ${y}v1`,
        (x === size - 1 || !inside.has(cell + 1)) && `M${x + 1} ${y}v1`,
      ]
        .filter(Boolean)
        .join('');
    })
    .join('');
}

/** An SVG path that covers the cells. */
export function areaOf(cells: readonly number[], size: number): string {
  return cells.map((cell) => `M${cell % size} ${Math.floor(cell / size)}h1v1h-1z`).join('');
}

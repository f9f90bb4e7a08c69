/** The cells that share a side with `cell`. */
export function sideNeighbours(cell: number, size: number): number[] {
  const column = cell % size;
  const neighbours: number[] = [];
  if (cell >= size) neighbours.push(cell - size);
  if (column > 0) neighbours.push(cell - 1);
  if (column < size - 1) neighbours.push(cell + 1);
  if (cell < size * (size - 1)) neighbours.push(cell + size);
  return neighbours;
}

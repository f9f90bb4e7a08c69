import { type Board, format, parse } from 'dancing-grid';

function readsBack(text: string, { box, cells }: Board): boolean {
  try {
    const read = parse(text);
    return read.box.rows === box.rows && read.cells.join() === cells.join();
  } catch {
    return false;
  }
}

/** The plainest text that opens as the same puzzle. Bare rows do not say how tall a box is, nor always what A means. */
export function givensAsText(givens: Board): string {
  const texts = [
    format(givens, 'rows'),
    format(givens, 'grid'),
    format(givens, 'grid', { symbols: 'decimal' }),
  ];
  return `${texts.find((text) => readsBack(text, givens)) ?? JSON.stringify(givens)}\n`;
}

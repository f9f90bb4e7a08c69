// Grids whose blanks are spaces, so that only a symbol's column tells its cell.
import { isFilled, isSequence, type Row } from './classify-line.js';

/** The rows with their symbols in place; nothing if the columns do not line up. */
export function readDrawn(lines: Row[], size?: number): Row[] | undefined {
  const barred = lines.filter((row) => row.kind === 'cells' && row.text.includes('|'));
  if (barred.length === 0) return readUnbarred(lines, size);
  if (barred.length < 4) return undefined;
  const border = lines.find(
    (row, index) => row.kind === 'border' && (index > 0 || !/^\S/.test(row.text)) && /--|==/.test(row.text),
  );
  return readBarred(barred, size ?? barred.length, border?.text.search(/\S/));
}

function readBarred(rows: Row[], size: number, borderStart?: number): Row[] | undefined {
  const split = rows.map((row) => row.text.split(/\|+/));
  // Pasting often strips the indent of the first line, so the second is the model.
  const model = split[1];
  const isAligned = (parts: string[], row: number): boolean =>
    parts.length === model.length &&
    parts.every((part, at) => part.length === model[at].length || at === model.length - 1 || row + at === 0);
  if (!split.every(isAligned)) return undefined;

  const margins = split.map((parts) => parts[0].trim());
  const labelled = margins[0].length < 3 && isSequence(margins) && model.length > 3;
  const framed = labelled || (!margins.join('') && model[0].length <= (borderStart ?? 2));
  const closed = framed && split.every((parts) => !parts.at(-1)?.trim());
  const boxes = split.map((parts) => parts.slice(Number(framed), closed ? -1 : undefined));
  const perBox = size / boxes[0].length;
  const width = model.length > 2 ? model[1].length : model[0].length - (borderStart ?? 0);
  const padded = width === perBox + 2 && perBox > 2;
  if (perBox % 1 || perBox < 2 || !(width === perBox || padded || width >= 2 * perBox - 1)) return undefined;

  const symbol = size > 9 && width >= 3 * perBox - 1 ? /\S+/g : /\S/g;
  const margin = Number(padded);
  const spans: [start: number, end: number][] = [];
  const placed = rows.map((row) => ({ ...row, cells: Array<string>(size).fill('') }));
  for (const [row, parts] of boxes.entries()) {
    for (const [box, part] of parts.entries()) {
      // The first box hangs from the bar on its right, the others from the bar on their left.
      const shift = box === 0 ? width - part.length : 0;
      for (const { 0: text, index } of part.matchAll(symbol)) {
        const [start, end] = [index + shift, index + shift + text.length];
        const slot = Math.floor(((end - 0.5 - margin) * perBox) / (width - 2 * margin));
        const column = box * perBox + slot;
        spans[column] ??= [start, end];
        const linesUp = spans[column][0] === start || spans[column][1] === end;
        if (slot < 0 || slot >= perBox || !linesUp) return undefined;
        placed[row].cells[column] = text;
      }
    }
  }
  return placed;
}

function readUnbarred(lines: Row[], size?: number): Row[] | undefined {
  const rows = lines.filter(isFilled);
  const decimal = rows.length > 9 && !rows.some((row) => /\S{3}|[a-z]/i.test(row.text));
  const ends = (row: Row): [number, string][] =>
    [...row.text.matchAll(decimal ? /\S+/g : /\S/g)].map((match) => [
      match.index + match[0].length,
      match[0],
    ]);
  if (rows.some((row) => row.text.length > 110 || /[\t,;]/.test(row.text))) return undefined;
  const used = [...new Set(rows.flatMap((row) => ends(row).map(([end]) => end)))].sort((a, b) => a - b);

  // A column with no symbol shows only as a wider step, or in the length of the lines.
  // Eight columns are far more often a 9×9 with an empty one than an 8×8.
  const pitch = [3, 2, 1].find((step) => used.every((end) => (end - used[0]) % step === 0)) ?? 1;
  const steps = (from: number, to: number): number[] =>
    Array.from({ length: (to - from) / pitch + 1 }, (_, step) => from + step * pitch);
  const longest = Math.max(...rows.map((row) => row.text.length));
  const columns = [
    used,
    steps(used[0], used[used.length - 1]),
    steps(((used[0] - 1) % pitch) + 1, longest),
  ].find(({ length }) => length >= rows.length && (length !== 8 || size === 8));
  if (!columns) return undefined;

  const placed = lines.map((row): Row => {
    if (!isFilled(row)) return row;
    const symbols = new Map(ends(row));
    return { ...row, cells: columns.map((end) => symbols.get(end) ?? '') };
  });
  // Blanks only at the ends of rows are more likely to be missing cells.
  const hasHoles =
    placed.filter((row) => row.cells.some((cell, at) => !cell && row.cells[at + 1])).length > 1;
  return hasHoles ? placed : undefined;
}

import type { Random } from '../../core/random.js';
import type { Matrix } from '../../engine/cover/matrix.js';

/** The same problem with its primary items and its options in another order. Options keep their labels. */
export function shuffled(matrix: Matrix, random: Random): Matrix {
  const { primary, items, options, starts, entries, labels } = matrix;
  const renamed = random.shuffle([...Array(primary).keys()]);
  const order = random.shuffle(Int32Array.from(Array(options).keys()));
  const newStarts = new Int32Array(options + 1);
  const newEntries = new Int32Array(starts[options]);
  let end = 0;
  for (const [place, option] of order.entries()) {
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      newEntries[end++] = renamed[entries[entry]] ?? entries[entry];
    }
    newStarts[place + 1] = end;
  }
  const newLabels = order.map((option) => labels[option]);
  return { primary, items, options, starts: newStarts, entries: newEntries, labels: newLabels };
}

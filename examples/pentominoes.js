// node examples/pentominoes.js [ROWS]
// Packs the twelve pentominoes into a rectangle of 3, 4, 5 or 6 rows. Each piece and each cell is an item.
import { count, fromNames, solve } from 'dancing-grid/exact-cover';

const SHAPES = {
  F: '.##/##./.#.',
  I: '#####',
  L: '####/#...',
  N: '###./..##',
  P: '###/##.',
  T: '###/.#./.#.',
  U: '#.#/###',
  V: '###/#../#..',
  W: '##./.##/..#',
  X: '.#./###/.#.',
  Y: '####/.#..',
  Z: '##./.#./.##',
};

/** The distinct turns and flips of a shape, each as rows of characters. */
function orientations(shape) {
  const found = new Map();
  let rows = shape.split('/').map((row) => [...row]);
  // Flipping and transposing alternately gives all eight.
  for (let step = 0; step < 8; step++) {
    found.set(rows.join('/'), rows);
    rows = step % 2 ? rows.toReversed() : rows[0].map((_, x) => rows.map((row) => row[x]));
  }
  return [...found.values()];
}

const height = Number(process.argv[2] ?? 6);
const width = Math.floor(60 / height);
const options = [];
for (const [piece, shape] of Object.entries(SHAPES)) {
  for (const rows of orientations(shape)) {
    const offsets = rows.flatMap((row, y) => row.flatMap((mark, x) => (mark === '#' ? [y * width + x] : [])));
    for (let top = 0; top + rows.length <= height; top++) {
      for (let left = 0; left + rows[0].length <= width; left++) {
        const cells = offsets.map((offset) => top * width + left + offset);
        options.push({ items: [piece, ...cells.map(String)], data: { piece, cells } });
      }
    }
  }
}
const problem = fromNames({ primary: [...Object.keys(SHAPES), ...Object.keys([...Array(60)])], options });

const result = solve(problem);
if (result.status === 'solved') {
  const board = [];
  for (const { piece, cells } of result.solution.data) for (const cell of cells) board[cell] = piece;
  for (let row = 0; row < height; row++) console.log(board.slice(row * width, (row + 1) * width).join(' '));
}
console.log(`${count(problem).count} solutions, counting turns and flips of the rectangle`);

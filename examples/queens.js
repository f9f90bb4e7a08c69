// node examples/queens.js [SIZE]
// Secondary items: each row and column holds exactly one queen, but each diagonal at most one.
import { count, fromNames, solve } from 'dancing-grid/exact-cover';

const size = Number(process.argv[2] ?? 8);
const upTo = (length) => [...Array(length).keys()];

const problem = fromNames({
  primary: upTo(size).flatMap((line) => [`row ${line}`, `column ${line}`]),
  secondary: upTo(2 * size - 1).flatMap((line) => [`rising ${line}`, `falling ${line}`]),
  options: upTo(size).flatMap((row) =>
    upTo(size).map((column) => ({
      items: [
        `row ${row}`,
        `column ${column}`,
        `rising ${row + column}`,
        `falling ${size - 1 + row - column}`,
      ],
      data: { row, column },
    })),
  ),
});

const result = solve(problem);
if (result.status === 'solved') {
  for (const queen of result.solution.data) {
    console.log(
      upTo(size)
        .map((column) => (column === queen.column ? 'Q' : '.'))
        .join(' '),
    );
  }
}
console.log(`${count(problem, { limit: Infinity }).count} solutions`);

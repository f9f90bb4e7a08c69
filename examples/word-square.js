// node examples/word-square.js
// Colours: a word across and a word down may share a cell, if they give it the same letter.
import { fromNames, solutions } from 'dancing-grid/exact-cover';

const WORDS = 'ago are bat cat cop ear ego oar ore pen tea ten too web'.split(' ');
const LINES = [0, 1, 2];

const slots = LINES.flatMap((line) => [
  { name: `row ${line}`, cells: LINES.map((at) => `cell ${line},${at}`) },
  { name: `column ${line}`, cells: LINES.map((at) => `cell ${at},${line}`) },
]);

const problem = fromNames({
  primary: slots.map((slot) => slot.name),
  // A word is a secondary item with no colour, so it is used at most once.
  secondary: [...WORDS, ...new Set(slots.flatMap((slot) => slot.cells))],
  options: slots.flatMap(({ name, cells }) =>
    WORDS.map((word) => ({
      items: [name, word, ...cells.map((cell, at) => ({ name: cell, color: word[at] }))],
      data: { name, word },
    })),
  ),
});

for (const { data } of solutions(problem)) {
  const rows = data.filter(({ name }) => name.startsWith('row'));
  console.log(`${rows.map(({ word }) => word).join('\n')}\n`);
}

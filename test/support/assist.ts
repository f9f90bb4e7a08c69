import fc from 'fast-check';
import { assume, branches, goOn, goTo, startTree } from '../../src/assist/public.js';
import { Random } from '../../src/core/random.js';
import { anyPuzzles, INKALA, NINE, properPuzzle } from './puzzles.js';

/** Peter Norvig's grid with no solution and no clash. */
export const IMPOSSIBLE = '.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........';
/** A given was dropped in copying it, which leaves 26 solutions. */
export const DROPPED = '........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58';

export function withValue(board, cell, value) {
  return { ...board, cells: board.cells.with(cell, value) };
}

export function deepFreeze(value) {
  for (const part of Object.values(value)) if (typeof part === 'object' && part) deepFreeze(part);
  return Object.freeze(value);
}

/** A tree as a person might leave it, after wandering about in it and assuming this and that. */
export function wander(puzzle, random, moves) {
  let tree = startTree(puzzle);
  for (let move = 0; move < moves; move++) {
    tree = deepFreeze(random.below(3) ? goOn(tree) : goTo(tree, random.below(tree.nodes.length)));
    const options = branches(tree, { limit: 3 }).flatMap((branch) => branch.options);
    if (options.length === 0) continue;
    const { cell, value, choice } = options[random.below(options.length)];
    tree = assume(tree, random.below(2) ? { cell, value, choice } : { cell, value });
  }
  return deepFreeze(tree);
}

const dug = [];

/** Digging takes longer than most tests, so a few puzzles are kept. */
function nthProperPuzzle(seed) {
  dug[seed] ??= properPuzzle(NINE, new Random(seed)).puzzle;
  return dug[seed];
}

const puzzles = fc.oneof(
  fc.constant(INKALA),
  anyPuzzles(undefined, { minPercent: 30, maxPercent: 45 }),
  fc.nat(15).map(nthProperPuzzle),
);

export const trees = fc
  .tuple(puzzles, fc.nat(), fc.nat(12))
  .map(([puzzle, seed, moves]) => wander(puzzle, new Random(seed), moves));

// How likely each given is to be wrong, with no search, so that it works for any number of wrong givens.
//
// Every candidate has a likelihood, and a given's value starts far ahead of the others in its cell. Scaling the
// likelihoods of each cell, and of each value in each house, to a sum of 1 (Sinkhorn, 1964) then pushes back a given
// that the rest of the grid contradicts. As in assembly/learning/likelihood.ts, each round also sharpens them.
import type { Board } from '../../board/board.js';
import type { Task } from '../../core/task.js';
import { variantGeometryOf } from '../../variants/houses.js';
import type { FaultyPuzzle } from './suspects.js';

const GIVEN_WEIGHT = 1e3;
const CONFIRMED_WEIGHT = 1e9;
const CONFIDENCE = 0.8;
const ROUNDS = 150;
/** Keeps sums above 0. */
const LEAST = 1e-30;

/** For each cell, a number from 0 to 1 that is higher the more its given is in doubt. */
export function* estimateDoubts({ puzzle, confirmed, solver }: FaultyPuzzle): Task<number[]> {
  const { size, cells } = puzzle;
  const likelihoods = new Float64Array(size * cells.length).fill(1);
  const softenings = likelihoods.slice();
  cells.forEach((value, cell) => {
    if (value) likelihoods[cell * size + value - 1] = confirmed.has(cell) ? CONFIRMED_WEIGHT : GIVEN_WEIGHT;
  });
  const groups = groupsOf(puzzle);
  for (let round = 0; round < ROUNDS; round++) {
    if (round > 0) sharpen(likelihoods, softenings);
    normalize(likelihoods, groups, size);
    if (!(yield* solver.pauseIfDue())) break;
  }
  return cells.map((value, cell) => (value ? 1 - likelihoods[cell * size + value - 1] : 0));
}

/** End to end, the groups of `size` candidates of which exactly one is true. Those of the cells come last. */
function groupsOf(puzzle: Board): Int32Array {
  const { size, houses, cellCount } = variantGeometryOf(puzzle);
  const values = [...Array(size).keys()];
  const ofHouses = houses.flatMap(({ cells }) =>
    values.flatMap((value) => cells.map((cell) => cell * size + value)),
  );
  return Int32Array.from([...ofHouses, ...Array(cellCount * size).keys()]);
}

function normalize(likelihoods: Float64Array, groups: Int32Array, size: number): void {
  for (let start = 0; start < groups.length; start += size) {
    let sum = 0;
    for (let at = start; at < start + size; at++) sum += likelihoods[groups[at]];
    for (let at = start; at < start + size; at++) likelihoods[groups[at]] /= sum;
  }
}

/** Takes back the factor of the last round, and applies this round's. */
function sharpen(likelihoods: Float64Array, softenings: Float64Array): void {
  for (let index = 0; index < likelihoods.length; index++) {
    const doubt = 1 - CONFIDENCE * likelihoods[index];
    const softening = doubt * doubt * doubt;
    likelihoods[index] = (likelihoods[index] * softenings[index]) / softening + LEAST;
    softenings[index] = softening;
  }
}

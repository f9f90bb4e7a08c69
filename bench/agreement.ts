// How well two lists of ratings agree.
import { levelOf } from '../src/logic/rating.js';

export interface Agreement {
  /** Shares, from 0 to 1. */
  exact: number;
  near: number;
  sameLevel: number;
  /** Spearman's coefficient. */
  correlation: number;
}

const NEAR = 0.3;

export function agreementOf(ours: readonly number[], theirs: readonly number[]): Agreement {
  const share = (agree: (a: number, b: number) => boolean): number =>
    ours.filter((rating, index) => agree(rating, theirs[index])).length / ours.length;
  const [x, y] = [ours, theirs].map(centredRanks);
  return {
    exact: share((a, b) => a === b),
    near: share((a, b) => Math.abs(a - b) < NEAR + 1e-9),
    sameLevel: share((a, b) => levelOf(a) === levelOf(b)),
    correlation: dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y)),
  };
}

/** Ties share the mean of their ranks, and the mean of all is 0. */
function centredRanks(values: readonly number[]): number[] {
  const sorted = [...values].sort((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - (values.length - 1)) / 2);
}

function dot(x: readonly number[], y: readonly number[]): number {
  return x.reduce((sum, value, index) => sum + value * y[index], 0);
}

/** A line of the Sudoku Exchange bank. The ratings were tuned on the puzzles whose hash is even, and no others. */
export function readRated(line: string): { puzzle: string; rating: number; tunedOn: boolean } {
  const [hash, puzzle, rating] = line.trim().split(/\s+/);
  return { puzzle, rating: Number(rating), tunedOn: Number.parseInt(hash.slice(-1), 16) % 2 === 0 };
}

// How `rate` and `solve --rate` show a rating.
import type { RateResult } from '../../logic/rating.js';
import type { Answer } from '../run/answer.js';
import type { SolveLayoutFlags } from './solve-results.js';

export const RATING_COLUMNS = ['rating', 'level', 'technique'];

export function ratingText(result: RateResult): string {
  if (result.status !== 'unique') return result.status;
  const note = result.calibrated === false && '(a variant: the number is not on the Sudoku Explainer scale)';
  return [result.rating.toFixed(1), result.level, result.technique, note].filter(Boolean).join(' ');
}

export function ratingFields(result: RateResult): object {
  return result.status === 'unique' ? { ...result, rating: result.rating.toFixed(1) } : result;
}

/** Adds a rating to what `solve` says. In text it is a comment, so that the output can be read again. */
export function withRating(answer: Answer, result: RateResult, { format }: SolveLayoutFlags): Answer {
  const comment =
    format === 'svg'
      ? `\n<!-- ${ratingText(result)} -->`
      : `${format === 'line' ? ' ' : '\n'}# ${ratingText(result)}`;
  const { status, ...rating } = result;
  return {
    ...answer,
    text: () => answer.text() + comment,
    json: () => ({ ...answer.json(), ...rating }),
    csv: () => ({ ...ratingFields(result), ...answer.csv?.() }),
    failed: answer.failed || status === 'gave-up',
    note: status === 'gave-up' ? 'Time ran out before the puzzle was rated.' : answer.note,
  };
}

import { checkedNumber } from '../core/validate.js';
import type { Candidate } from './board.js';

export function checkedCell(cell: unknown, size: number): number {
  return checkedNumber('cell', cell, 0, size * size - 1);
}

export function checkedCandidate(candidate: Candidate, size: number): Candidate {
  return {
    cell: checkedCell(candidate?.cell, size),
    value: checkedNumber('value', candidate?.value, 1, size),
  };
}

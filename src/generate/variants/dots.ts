import type { Board } from '../../board/board.js';
import type { Rule } from '../../board/rule.js';
import type { Random } from '../../core/random.js';
import { sideNeighbours } from './neighbours.js';

/** Every Kropki dot of a full grid, and the rule that says so. 1 and 2 may have a dot of either colour. */
export function allDots({ size, cells: values }: Board, random: Random): Rule[] {
  const dots = values.flatMap((value, cell) =>
    sideNeighbours(cell, size).flatMap((other): Rule[] => {
      const isWhite = Math.abs(value - values[other]) === 1;
      const isBlack = value === 2 * values[other] || values[other] === 2 * value;
      if (other < cell || !(isWhite || isBlack)) return [];
      const kind = isWhite && !(isBlack && random.below(2)) ? 'white-dot' : 'black-dot';
      return [{ kind, cells: [cell, other] }];
    }),
  );
  return [...dots, { kind: 'all-dots' }];
}

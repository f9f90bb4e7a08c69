import { imageOf, type Motion } from '../board/transforms.js';

export type Symmetry =
  'none' | 'rotational' | 'quarter-turn' | 'mirror' | 'flip' | 'diagonal' | 'anti-diagonal' | 'full';

/** For each symmetry, the motions that leave the pattern of givens as it is. */
const MOTIONS_OF: Record<Symmetry, Motion[]> = {
  none: [],
  rotational: ['halfTurn'],
  'quarter-turn': ['quarterTurn'],
  mirror: ['mirror'],
  flip: ['flip'],
  diagonal: ['diagonal'],
  'anti-diagonal': ['antiDiagonal'],
  full: ['quarterTurn', 'mirror'],
};

export const SYMMETRIES = Object.keys(MOTIONS_OF) as Symmetry[];

/** Cells that are given or blank together. */
export type Group = readonly number[];

const known = new Map<Symmetry, (readonly Group[])[]>(SYMMETRIES.map((symmetry) => [symmetry, []]));

/** Every cell, grouped with its images, in reading order. */
export function groupsOf(size: number, symmetry: Symmetry): readonly Group[] {
  const bySize = known.get(symmetry) ?? [];
  bySize[size] ??= findGroups(size, MOTIONS_OF[symmetry]);
  return bySize[size];
}

function findGroups(size: number, motions: readonly Motion[]): Group[] {
  const groups: Group[] = [];
  for (let first = 0; first < size * size; first++) {
    const group = new Set([first]);
    for (const cell of group) for (const motion of motions) group.add(imageOf(cell, motion, size));
    if (Math.min(...group) === first) groups.push([...group]);
  }
  return groups;
}

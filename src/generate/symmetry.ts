import { type Transform, transformCell } from '../board/transforms.js';

export type Symmetry =
  'none' | 'rotational' | 'quarter-turn' | 'mirror' | 'flip' | 'diagonal' | 'anti-diagonal' | 'full';

/** For each symmetry, the transforms that leave the pattern of givens as it is. */
const TRANSFORMS_OF: Record<Symmetry, Transform[]> = {
  none: [],
  rotational: ['halfTurn'],
  'quarter-turn': ['quarterTurn'],
  mirror: ['mirror'],
  flip: ['flip'],
  diagonal: ['diagonal'],
  'anti-diagonal': ['antiDiagonal'],
  full: ['quarterTurn', 'mirror'],
};

export const SYMMETRIES = Object.keys(TRANSFORMS_OF) as Symmetry[];

/** Cells that are given or blank together. */
export type Group = readonly number[];

const known = new Map<Symmetry, (readonly Group[])[]>(SYMMETRIES.map((symmetry) => [symmetry, []]));

/** Every cell, grouped with its images, in reading order. */
export function groupsOf(size: number, symmetry: Symmetry): readonly Group[] {
  const bySize = known.get(symmetry) ?? [];
  bySize[size] ??= findGroups(size, TRANSFORMS_OF[symmetry]);
  return bySize[size];
}

function findGroups(size: number, transforms: readonly Transform[]): Group[] {
  const groups: Group[] = [];
  for (let first = 0; first < size * size; first++) {
    const group = new Set([first]);
    for (const cell of group)
      for (const transform of transforms) group.add(transformCell(cell, transform, size));
    if (Math.min(...group) === first) groups.push([...group]);
  }
  return groups;
}

/** A node on the path from the root to a search's current node. Its branches from `begun` to `end` are still to do. */
export interface Level {
  degree: number;
  begun: number;
  end: number;
}

/**
 * What is left of a search, as plain data. Each level lies in the latest branch of the one before, and the
 * last has a branch to do. Another copy of the search can go on from it, on any thread.
 */
export type ResumePoint = readonly Level[];

function isPending({ begun, end }: Level): boolean {
  return begun < end;
}

/** Drops the deepest levels that have nothing left to do. */
export function trimmed(levels: readonly Level[]): ResumePoint {
  return levels.slice(0, levels.findLastIndex(isPending) + 1);
}

export function isSame(a: ResumePoint, b: ResumePoint): boolean {
  return a.length === b.length && a.every(({ begun, end }, at) => begun === b[at].begun && end === b[at].end);
}

/** Cuts the work in two at its shallowest choice, where branches are largest. A single branch is not cut. */
export function halves(resumePoint: ResumePoint): ResumePoint[] {
  const depth = resumePoint.findIndex(isPending);
  const level = resumePoint[depth];
  const middle = (level.begun + level.end) >> 1;
  const earlier = trimmed(resumePoint.with(depth, { ...level, end: middle }));
  const later = [...resumePoint.slice(0, depth), { ...level, begun: middle }];
  return earlier.length > 0 ? [earlier, later] : [later];
}

/** Its share of the whole search, if all the branches of a node had the same size. */
export function shareOf(resumePoint: ResumePoint): number {
  return resumePoint.reduceRight((below, { degree, begun, end }) => (end - begun + below) / degree, 0);
}

import type { Tree } from 'dancing-grid/assist';

export interface OutlineRow {
  node: number;
  /** The number of assumptions that it rests on. A fact adds none, so a proof does not drift to the right. */
  depth: number;
  /** Whether nodes below it are left out. */
  isFolded: boolean;
}

/** A larger tree shows only the branches that lead to its current node. */
const MAX_UNFOLDED = 40;

/** The rows in which to list a tree: at each node, what was assumed, and then the fact that was left. */
export function outlineOf({ nodes, current }: Tree): OutlineRow[] {
  const path = new Set<number>();
  for (let node: number | undefined = current; node !== undefined; node = nodes[node].parent) path.add(node);

  const rows: OutlineRow[] = [];
  const visit = (node: number, depth: number): void => {
    const { children, fact } = nodes[node];
    const isFolded = nodes.length > MAX_UNFOLDED && children.length > 0 && !fact && !path.has(node);
    rows.push({ node, depth, isFolded });
    if (isFolded) return;
    for (const child of children) if (!nodes[child].fact) visit(child, depth + 1);
    for (const child of children) if (nodes[child].fact) visit(child, depth);
  };
  visit(0, 0);
  return rows;
}

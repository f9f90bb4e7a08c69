// What the page says about a tree.
import type { Candidate, Tree, TreeNode } from 'dancing-grid/assist';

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

function childrenOf({ nodes }: Tree, node: number | undefined): TreeNode[] {
  return node === undefined ? [] : nodes[node].children.map((child) => nodes[child]);
}

/** The option that became a fact in the choice that the current node lost. */
export function survivorOf(tree: Tree): Candidate | undefined {
  const { parent, assumption: lost } = tree.nodes[tree.current];
  return childrenOf(tree, parent).find(({ fact, status, assumption }) => {
    const isRival = fact === 'cell' ? assumption?.cell === lost?.cell : assumption?.value === lost?.value;
    return fact && isRival && status !== 'refuted';
  })?.assumption;
}

/** Whether a candidate has been assumed at the current node already, and has failed. */
export function isRefuted(tree: Tree, { cell, value }: Candidate): boolean {
  return childrenOf(tree, tree.current).some(
    ({ assumption, status }) =>
      status === 'refuted' && assumption?.cell === cell && assumption.value === value,
  );
}

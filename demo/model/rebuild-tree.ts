// A tree rests on the givens, the entries and the strikes. After an edit, its assumptions are made again.
import { DancingGridError } from 'dancing-grid';
import type { Assumption, Position, Tree } from 'dancing-grid/assist';
import { assist } from './library.js';
import { sceneOf, scenesOf, startOf } from './scene.js';
import { withTree } from './tree-edits.js';
import { currentNode, digitsOf, isSameCandidate, type Path, puzzleKey, type Work } from './work.js';

/** A proof may have thousands of branches, so the page gets a turn this often. */
const TURN_MS = 20;

/** Whether the work has a tree that starts from another position. */
export function hasStaleTree(work: Work): boolean {
  return !!work.tree && fingerprint(work.tree.start) !== fingerprint(startOf(work));
}

function fingerprint({ givens, entries, marks }: Position): string {
  const marked = entries.map((_, cell) => marks?.[cell] ?? []);
  return JSON.stringify([puzzleKey(givens), givens.symbols, entries, marked]);
}

/** Keeps the person's place in the tree, and shows at least the digits that were shown. */
export async function rebuildTree(work: Work): Promise<Work> {
  const old = work.tree;
  if (!old) return work;
  const pauseIfDue = pauser();
  // What was left of a branch that was set aside is no branch of its own.
  const wholePaths = new Map<number, Path>();
  for (const path of work.setAside) {
    wholePaths.set(follow(old, path).tree.current, path);
    await pauseIfDue();
  }
  const leaves = [...old.nodes.keys()].filter(
    (node) => !old.nodes[node].children.length && !wholePaths.has(node),
  );
  const setAside: Path[] = [];
  let tree = assist().startTree(startOf(work), { useMarks: true });
  for (const path of [...work.setAside, ...leaves.map((leaf) => pathTo(old, leaf))]) {
    const followed = follow(tree, path);
    tree = followed.tree;
    if (!followed.isWhole) setAside.push(path);
    await pauseIfDue();
  }
  const place = (old.current > 0 && wholePaths.get(old.current)) || pathTo(old, old.current);
  return showingAsMuchAs(withTree({ ...work, setAside }, follow(tree, place).tree), work);
}

function showingAsMuchAs(rebuilt: Work, before: Work): Work {
  const swept = sceneOf(before).entries.map((value, cell) => value && !before.tree?.start.entries[cell]);
  const sweep = scenesOf(rebuilt).findIndex((scene) =>
    digitsOf(scene).every((digit, cell) => digit || !swept[cell]),
  );
  return sweep < 0 ? rebuilt : { ...rebuilt, sweep };
}

function pauser(): () => Promise<void> {
  let turnStart = performance.now();
  return async () => {
    if (performance.now() - turnStart < TURN_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    turnStart = performance.now();
  };
}

function pathTo({ nodes }: Tree, node: number): Path {
  const path: Assumption[] = [];
  for (let at = nodes[node]; at.assumption; at = nodes[at.parent ?? 0]) path.unshift(at.assumption);
  return path;
}

/** Makes a path's assumptions from the root. It passes over those that are on the grid, and stops at one that cannot be. */
function follow(from: Tree, path: Path): { tree: Tree; isWhole: boolean } {
  const { assume, goTo, positionAt } = assist();
  let tree = goTo(from, 0);
  let isWhole = true;
  for (const assumption of path) {
    const { nodes } = tree;
    const child = currentNode(tree).children.find((node) =>
      isSameCandidate(assumption, nodes[node].assumption),
    );
    try {
      if (child !== undefined) tree = goTo(tree, child);
      else if (digitsOf(positionAt(tree))[assumption.cell] === assumption.value) isWhole = false;
      else tree = assume(tree, assumption);
    } catch (error) {
      if (error instanceof DancingGridError) return { tree, isWhole: false };
      throw error;
    }
  }
  return { tree, isWhole };
}

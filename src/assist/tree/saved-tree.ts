import { isVariant, type Position } from '../../board/board.js';
import { DancingGridError } from '../../core/errors.js';
import type { Task } from '../../core/task.js';
import { TimeSlice } from '../../core/time-slice.js';
import { checkedNumber } from '../../core/validate.js';
import { parsePosition } from '../../variants/parse.js';
import { SavedFormat } from '../position/saved-format.js';
import type { Assumption } from './choices.js';
import { checkedAssumption } from './moves.js';
import { checkedNode, MAX_NODES, type Tree, type TreeNode, usesMarks } from './tree.js';
import { rootTree, TreeDraft } from './tree-draft.js';

type SavedNode = Partial<Assumption> & Pick<TreeNode, 'parent' | 'status' | 'fact'>;

/** Sweeps are left out, since the loader has to repeat them in any case. */
interface TreeFields extends Pick<Position, 'marks'>, Pick<Tree, 'useMarks'> {
  current: number;
  nodes: SavedNode[];
}

/** Version 2 adds regions, rules and `useMarks`. A tree with none of them stays in version 1, which earlier releases open. */
const [FIRST_VERSION, NEWEST_VERSION] = [1, 2];
const format = /* @__PURE__ */ new SavedFormat<TreeFields>('dancing-grid/tree', 'tree', NEWEST_VERSION);

/** The tree as versioned JSON. */
export function saveTree(tree: Tree): string {
  const current = checkedNode(tree);
  const nodes = tree.nodes.map(({ parent, assumption, status, fact }) => ({
    parent,
    ...assumption,
    status,
    fact,
  }));
  const version = isVariant(tree.start.givens) || tree.useMarks ? NEWEST_VERSION : FIRST_VERSION;
  return format.write(version, tree.start, {
    marks: tree.start.marks,
    useMarks: tree.useMarks,
    current,
    nodes,
  });
}

/** Makes each saved assumption again, and checks that its result is the one that was saved. */
export function* loadTreeTask(text: string): Task<Tree> {
  const { position, fields } = format.read(text, parsePosition);
  const { marks, current, nodes } = fields;
  if (!Array.isArray(nodes) || nodes.length === 0) throw format.damaged('it has no nodes.');
  if (nodes.length > MAX_NODES) throw format.damaged(`it has more than ${MAX_NODES} nodes.`);
  const start = format.readPart('its puzzle', () => parsePosition({ ...position, marks }));
  const draft = new TreeDraft(
    rootTree(
      start,
      format.readPart('its use of marks', () => usesMarks(start, fields)),
    ),
  );
  const timeSlice = new TimeSlice();
  for (let node = 1; node < nodes.length; node++) {
    format.readPart(`node ${node}`, () => replay(draft, node, nodes[node]));
    yield* timeSlice.pauseIfDue();
  }
  if (draft.nodes.length !== nodes.length) throw format.damaged('its last nodes are missing.');
  draft.nodes.forEach(({ status, fact }, node) => {
    if (nodes[node]?.status === status && nodes[node].fact === fact) return;
    throw format.damaged(`what it says of node ${node} does not follow from the puzzle.`);
  });
  return draft.finish(
    format.readPart('its current node', () => checkedNumber('current', current, 0, nodes.length - 1)),
  );
}

function replay(draft: TreeDraft, node: number, saved: SavedNode): void {
  const parent = checkedNumber('parent', saved?.parent, 0, node - 1);
  // A fact exists already: the refutation before it added it. Its parent may have been refuted since.
  const placed = draft.nodes[node];
  const assumption = placed?.assumption ?? checkedAssumption(draft, parent, saved as Assumption);
  const asSaved = (['cell', 'value', 'choice'] as const).every((key) => assumption[key] === saved[key]);
  if (asSaved && (placed ? placed.parent === parent : draft.add(parent, assumption) === node)) return;
  throw new DancingGridError('bad-option', 'It does not follow from the nodes before it.');
}

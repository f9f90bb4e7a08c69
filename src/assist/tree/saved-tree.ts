import { type Position, withCells } from '../../board/board.js';
import { DancingGridError } from '../../core/errors.js';
import type { Task } from '../../core/task.js';
import { TimeSlice } from '../../core/time-slice.js';
import { checkedNumber } from '../../core/validate.js';
import { canonicalLine } from '../../text/format.js';
import { parsePosition } from '../../text/parse.js';
import type { Assumption } from './choices.js';
import { checkedAssumption } from './moves.js';
import { checkedNode, MAX_NODES, type Tree, type TreeNode } from './tree.js';
import { rootTree, TreeDraft } from './tree-draft.js';

const FORMAT = 'dancing-grid/tree';
const VERSION = 1;
/** Room for the largest tree even if someone indents it. */
const MAX_LENGTH = 8 << 20;

type SavedNode = Partial<Assumption> & Pick<TreeNode, 'parent' | 'status' | 'fact'>;

/** Sweeps are left out, since the loader has to repeat them in any case. */
interface SavedTree extends Pick<Position['givens'], 'box' | 'symbols'>, Pick<Position, 'marks'> {
  format: typeof FORMAT;
  version: number;
  /** Canonical lines. */
  givens: string;
  entries: string;
  current: number;
  nodes: SavedNode[];
}

/** The tree as versioned JSON. */
export function saveTree(tree: Tree): string {
  const current = checkedNode(tree);
  const { givens, entries, marks } = tree.start;
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    box: givens.box,
    symbols: givens.symbols,
    givens: canonicalLine(givens),
    entries: canonicalLine(withCells(givens, entries)),
    marks,
    current,
    nodes: tree.nodes.map(({ parent, assumption, status, fact }) => ({
      parent,
      ...assumption,
      status,
      fact,
    })),
  } satisfies SavedTree);
}

/** Believes nothing: it makes each saved assumption again, and checks that the same came of it. */
export function* loadTreeTask(text: string): Task<Tree> {
  const saved = readEnvelope(text);
  const draft = new TreeDraft(rootTree(blaming('its puzzle', () => readStart(saved))));
  const timeSlice = new TimeSlice();
  for (let node = 1; node < saved.nodes.length; node++) {
    blaming(`node ${node}`, () => replay(draft, node, saved.nodes[node]));
    yield* timeSlice.pauseIfDue();
  }
  if (draft.nodes.length !== saved.nodes.length) throw damaged('its last nodes are missing.');
  draft.nodes.forEach(({ status, fact }, node) => {
    if (saved.nodes[node]?.status === status && saved.nodes[node].fact === fact) return;
    throw damaged(`what it says of node ${node} does not follow from the puzzle.`);
  });
  return draft.finish(
    blaming('its place', () => checkedNumber('current', saved.current, 0, saved.nodes.length - 1)),
  );
}

function readEnvelope(text: string): SavedTree {
  if (typeof text !== 'string') throw new DancingGridError('bad-save', 'A saved tree must be given as text.');
  if (text.length > MAX_LENGTH) throw new DancingGridError('too-large', 'A saved tree cannot be over 8 MiB.');
  let saved: SavedTree;
  try {
    // `trim` also drops the byte-order mark that some editors add.
    saved = JSON.parse(text.trim());
  } catch {
    throw damaged('it is not JSON, or is cut short.');
  }
  if (saved?.format !== FORMAT) throw new DancingGridError('bad-save', 'This is not a saved tree.');
  if (Number.isInteger(saved.version) && saved.version > VERSION) {
    const message = `The tree was saved in version ${saved.version} of the format, and this release reads version ${VERSION}. Update dancing-grid to open it.`;
    throw new DancingGridError('newer-save', message);
  }
  if (saved.version !== VERSION) throw damaged('it has no valid version.');
  if (!Array.isArray(saved.nodes) || saved.nodes.length === 0) throw damaged('it has no nodes.');
  if (saved.nodes.length > MAX_NODES) throw damaged(`it has more than ${MAX_NODES} nodes.`);
  return saved;
}

function readStart({ box, symbols, givens, entries, marks }: SavedTree): Position {
  const cells = readLine('givens', givens);
  const board = { size: Math.sqrt(cells.length), box, symbols, cells };
  return parsePosition({ givens: board, entries: readLine('entries', entries), marks });
}

function readLine(name: string, line: unknown): number[] {
  if (typeof line !== 'string' || !/^[.1-9A-P]{16,625}$/.test(line)) {
    throw new DancingGridError('bad-puzzle', `${name} must be a line of dots, digits and letters.`);
  }
  return [...line].map((symbol) => Number.parseInt(symbol, 36) || 0);
}

function replay(draft: TreeDraft, node: number, saved: SavedNode): void {
  const parent = checkedNumber('parent', saved?.parent, 0, node - 1);
  // A fact is there already, placed by the refutation before it, and its parent may have fallen since.
  const placed = draft.nodes[node];
  const assumption = placed?.assumption ?? checkedAssumption(draft, parent, saved as Assumption);
  const asSaved = (['cell', 'value', 'choice'] as const).every((key) => assumption[key] === saved[key]);
  if (asSaved && (placed ? placed.parent === parent : draft.add(parent, assumption) === node)) return;
  throw new DancingGridError('bad-option', 'It does not follow from the nodes before it.');
}

function blaming<Result>(part: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof DancingGridError ? damaged(`${part} is wrong. ${error.message}`) : error;
  }
}

function damaged(reason: string): DancingGridError {
  return new DancingGridError('bad-save', `The saved tree is damaged: ${reason}`);
}

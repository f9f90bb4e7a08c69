// The one format of saved work: in a file, in the browser's storage and, compressed, in a link.
import { type Board, type Box, DancingGridError, format, type Symbols } from 'dancing-grid';
import { parsePosition, saveTree, type Tree } from 'dancing-grid/assist';
import { showSweep } from '../model/edits.js';
import { type Work, workOn } from '../model/work.js';

const FORMAT = 'dancing-grid/work';
const VERSION = 1;

/** Room for the largest tree, even if someone indents it. */
export const MAX_BYTES = 8 << 20;

interface SavedWork {
  format: typeof FORMAT;
  version: number;
  title: string;
  box: Box;
  symbols?: Symbols;
  /** Canonical lines. */
  givens: string;
  entries: string;
  /** The marks of each cell in canonical symbols, with commas between the cells. */
  marks: string;
  /** What `saveTree` writes. */
  tree?: unknown;
  sweep: number;
}

/** `loadTree`, here or in a worker. */
export type TreeLoader = (text: string) => Tree | Promise<Tree>;

export function writeWork({ title, givens, entries, marks, tree, sweep }: Work): string {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    title,
    box: givens.box,
    symbols: givens.symbols,
    givens: lineOf(givens, givens.cells),
    entries: lineOf(givens, entries),
    marks: marks.map((values) => values.map((value) => value.toString(36).toUpperCase()).join('')).join(),
    tree: tree && JSON.parse(saveTree(tree)),
    sweep,
  } satisfies SavedWork);
}

/** Whether a text is meant as saved work, sound or not, rather than as a puzzle. */
export function looksLikeWork(text: string): boolean {
  return text.includes('"dancing-grid/');
}

/** Throws `bad-save` for damaged work, and `newer-save` for work from a later release. */
export async function readWork(text: string, loadTree: TreeLoader): Promise<Work> {
  const saved = readEnvelope(text);
  const work = readPosition(saved);
  const tree = saved.tree === undefined ? undefined : await loadTree(JSON.stringify(saved.tree));
  if (tree && fingerprint(tree.start) !== fingerprint(work)) throw damaged('its tree is of another puzzle.');
  const { sweep } = saved;
  if (!Number.isInteger(sweep) || sweep < 0) throw damaged('it names no valid sweep.');
  return tree ? showSweep({ ...work, tree }, sweep) : work;
}

/** The puzzle and the title, without the cost of replaying the tree. Throws as `readWork` does. */
export function previewWork(text: string): Work {
  return readPosition(readEnvelope(text));
}

function damaged(reason: string): DancingGridError {
  return new DancingGridError('bad-save', `The saved work is damaged: ${reason}`);
}

export function tooNew(version: number): DancingGridError {
  const message = `The work was saved by a newer page, in version ${version} of the format. This page cannot open it.`;
  return new DancingGridError('newer-save', message);
}

function readEnvelope(text: string): SavedWork {
  if (text.length > MAX_BYTES) throw damaged('it is over 8 MiB.');
  let saved: SavedWork;
  try {
    // Editors add a byte-order mark, and messages a fence or a greeting.
    saved = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  } catch {
    throw damaged('it is not JSON, or is cut short.');
  }
  if (saved?.format !== FORMAT)
    throw new DancingGridError('bad-save', 'This is not work saved by this page.');
  if (Number.isInteger(saved.version) && saved.version > VERSION) throw tooNew(saved.version);
  if (saved.version !== VERSION) throw damaged('it has no valid version.');
  return saved;
}

function readPosition(saved: SavedWork): Work {
  for (const field of ['title', 'givens', 'entries', 'marks'] as const) {
    if (typeof saved[field] !== 'string') throw damaged(`"${field}" is missing, or is not text.`);
  }
  const cells = valuesIn(saved.givens);
  const box = { rows: saved.box?.rows, columns: saved.box?.columns };
  const givens = { size: Math.sqrt(cells.length), box, cells, symbols: saved.symbols };
  const marks = saved.marks.split(',', cells.length + 1).map(valuesIn);
  try {
    return workOn(parsePosition({ givens, entries: valuesIn(saved.entries), marks }), saved.title);
  } catch (error) {
    throw error instanceof DancingGridError ? damaged(error.message) : error;
  }
}

function lineOf(board: Board, cells: readonly number[]): string {
  return format({ ...board, cells }, 'line', { symbols: '1-G' });
}

/** A stray character becomes NaN, which `parsePosition` refuses by the name of its cell. */
function valuesIn(line: string): number[] {
  if (line.length > 25 * 25) throw damaged('it has more cells than a 25×25.');
  return [...line].map((symbol) => (symbol === '.' ? 0 : Number.parseInt(symbol, 36)));
}

function fingerprint({ givens, entries }: Tree['start']): string {
  return `${givens.box.rows} ${givens.cells} ${entries}`;
}

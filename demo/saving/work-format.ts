// The one format of saved work: in a file, in the browser's storage and, compressed, in a link.
import { parsePosition, saveTree, type Tree } from 'dancing-grid/assist';
import { SavedFormat } from 'dancing-grid/position';
import { showSweep } from '../model/edits.js';
import { type Work, workOn } from '../model/work.js';

/** Room for the largest tree, even if someone indents it. */
export const MAX_BYTES = 8 << 20;

interface WorkFields {
  title: string;
  /** The marks of each cell in canonical symbols, with commas between the cells. */
  marks: string;
  /** What `saveTree` writes. */
  tree?: unknown;
  sweep: number;
}

const VERSION = 1;
const format = new SavedFormat<WorkFields>('dancing-grid/work', 'work', VERSION);

/** `loadTree`, here or in a worker. */
export type TreeLoader = (text: string) => Tree | Promise<Tree>;

export function writeWork(work: Work): string {
  const { title, marks, tree, sweep } = work;
  return format.write(VERSION, work, {
    title,
    marks: marks.map((values) => values.map((value) => value.toString(36).toUpperCase()).join('')).join(),
    tree: tree && JSON.parse(saveTree(tree)),
    sweep,
  });
}

/** Whether a text is meant as saved work, sound or not, rather than as a puzzle. */
export function looksLikeWork(text: string): boolean {
  return text.includes('"dancing-grid/');
}

/** Throws `bad-save` for damaged work, and `newer-save` for work from a later release. */
export async function readWork(text: string, loadTree: TreeLoader): Promise<Work> {
  const { work, fields } = readWithoutTree(text);
  const tree = fields.tree === undefined ? undefined : await loadTree(JSON.stringify(fields.tree));
  if (tree && fingerprint(tree.start) !== fingerprint(work))
    throw format.damaged('its tree is of another puzzle.');
  const { sweep } = fields;
  if (!Number.isInteger(sweep) || sweep < 0) throw format.damaged('it names no valid sweep.');
  return tree ? showSweep({ ...work, tree }, sweep) : work;
}

/** The puzzle and the title, without the cost of replaying the tree. Throws as `readWork` does. */
export function previewWork(text: string): Work {
  return readWithoutTree(text).work;
}

function readWithoutTree(text: string): { work: Work; fields: WorkFields } {
  // A message may put a code fence or a greeting around the JSON.
  const { position, fields } = format.read(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  for (const field of ['title', 'marks'] as const) {
    if (typeof fields[field] !== 'string') throw format.damaged(`"${field}" is missing, or is not text.`);
  }
  const marks = fields.marks
    .split(',', position.entries.length + 1)
    .map((symbols) => [...symbols].map((symbol) => Number.parseInt(symbol, 36)));
  const marked = format.readPart('its puzzle', () => parsePosition({ ...position, marks }));
  return { work: workOn(marked, fields.title), fields };
}

function fingerprint({ givens, entries }: Tree['start']): string {
  return `${givens.box.rows} ${givens.cells} ${entries}`;
}

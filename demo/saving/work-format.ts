// The one format of saved work: in a file, in the browser's storage and, compressed, in a link.
import type { Tree } from 'dancing-grid/assist';
import { SavedFormat } from 'dancing-grid/position';
import { assist, isVariant, loadAssist } from '../model/library.js';
import { hasStaleTree } from '../model/rebuild-tree.js';
import { showSweep } from '../model/tree-edits.js';
import { type Work, workOn } from '../model/work.js';
import { FieldReader, markLine } from './work-fields.js';

/** Room for the largest tree, even if someone indents it. */
export const MAX_BYTES = 8 << 20;

/** Work with rules has a version of its own, so that a page that knows no rules refuses it. */
const [CLASSIC_VERSION, VARIANT_VERSION] = [2, 3];
const format = new SavedFormat<Record<string, unknown>>('dancing-grid/work', 'work', VARIANT_VERSION);

/** Only `dancing-grid/assist` can check these. */
const VARIANT_FIELDS = /"(regions|rules|author|ruleset|warnings)"\s*:/;

/** `loadTree`, here or in a worker. */
export type TreeLoader = (text: string) => Tree | Promise<Tree>;

/** Work without its tree, which costs time to replay. */
export interface Preview {
  work: Work;
  savedAt?: Date;
  /** The tree's text, and how many of its sweeps were shown. */
  tree?: { text: string; sweep: number };
}

export function writeWork(work: Work, savedAt?: Date): string {
  const { title, kept, notes, strikes, confirmed, tree, sweep, setAside, source } = work;
  return format.write(isVariant(work.givens) ? VARIANT_VERSION : CLASSIC_VERSION, work, {
    title,
    savedAt,
    kept,
    notes: markLine(notes),
    strikes,
    confirmed,
    tree: tree && JSON.parse(assist().saveTree(tree)),
    sweep,
    setAside,
    source,
  });
}

/** Whether a text is meant as saved work, sound or not, rather than as a puzzle. */
export function looksLikeWork(text: string): boolean {
  return /"dancing-grid\/(work|tree)"/.test(text);
}

/** Throws `bad-save` for damaged work, and `newer-save` for work from a later release. */
export async function readWork(text: string, loadTree: TreeLoader): Promise<Work> {
  const { work, tree } = await previewWork(text);
  if (!tree) return work;
  const [loaded] = await Promise.all([loadTree(tree.text), loadAssist()]);
  const whole = showSweep({ ...work, tree: loaded }, tree.sweep);
  if (hasStaleTree(whole)) throw format.damaged('its tree is of another puzzle.');
  return whole;
}

/** Throws as `readWork` does. */
export async function previewWork(text: string): Promise<Preview> {
  // A message may put a code fence or a greeting around the JSON.
  const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  const parse = VARIANT_FIELDS.test(json) ? (await loadAssist()).parsePosition : undefined;
  const { version, position, fields } = format.read(json, parse);
  const read = new FieldReader(fields, position.givens.size, (reason) => format.damaged(reason));
  const sweep = read.count('sweep');
  const tree = fields.tree === undefined ? undefined : { text: JSON.stringify(fields.tree), sweep };
  // Version 1 had one list of marks for notes and candidates alike. As notes, they all stay in view.
  const marks = read.marks(version === 1 ? 'marks' : 'notes');
  const work = workOn({ ...position, marks }, read.text('title'));
  if (version === 1) return { work, tree };
  const source = read.source('source');
  return {
    work: {
      ...work,
      kept: read.cells('kept'),
      strikes: read.strikes('strikes'),
      confirmed: read.cells('confirmed'),
      setAside: read.paths('setAside'),
      ...(source && { source }),
    },
    savedAt: read.date('savedAt'),
    tree,
  };
}

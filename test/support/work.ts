// The page's model, driven without the page.
import { boardOf, EXAMPLES } from '../../demo/examples.js';
import { loadAssist } from '../../demo/model/library.js';
import { looksOf } from '../../demo/model/looks.js';
import { hasStaleTree, rebuildTree } from '../../demo/model/rebuild-tree.js';
import { sceneOf } from '../../demo/model/scene.js';
import { smallDigitsOf } from '../../demo/model/small-digits.js';
import { showSweep, startSweeps } from '../../demo/model/tree-edits.js';
import { newWork } from '../../demo/model/work.js';
import { deepFreeze } from './assist.js';

await loadAssist();

export const example = (title) => boardOf(EXAMPLES.find((example) => example.title === title));
export const fresh = (title) => deepFreeze(newWork(example(title), title));
export const swept = (work) => deepFreeze(showSweep(startSweeps(work), Infinity));

/** What the page does after every edit. */
export const updated = async (work) => deepFreeze(hasStaleTree(work) ? await rebuildTree(work) : work);

export function looksOfWork(work, step) {
  const scene = sceneOf(work);
  const small = smallDigitsOf(scene, work.notes, { candidates: true, strikes: true });
  return looksOf(scene, { small, showsCandidates: true, step });
}

import { parsePosition } from '../text/parse.js';
import { applyStep } from './apply-step.js';
import { checkTask } from './check.js';
import { assume, branchesTask, goBack, goOn, goTo, startTree } from './moves.js';
import { formatTreeTask } from './outline.js';
import { proveTask } from './prove.js';
import { loadTreeTask, saveTree } from './saved-tree.js';
import { positionAt, scenesAt } from './scenes.js';
import { sweep } from './sweep.js';

export const assistCalls = {
  parsePosition,
  applyStep,
  sweep,
  check: checkTask,
  startTree,
  branches: branchesTask,
  assume,
  goTo,
  goBack,
  goOn,
  positionAt,
  scenesAt,
  prove: proveTask,
  formatTree: formatTreeTask,
  saveTree,
  loadTree: loadTreeTask,
};

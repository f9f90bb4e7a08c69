import { parsePosition, parsePositions } from '../variants/parse.js';
import { checkTask } from './check/check.js';
import { applyStep, candidates, clashes, houses, peers } from './position/variant-queries.js';
import { formatTreeTask } from './proof/format-tree.js';
import { proveTask } from './proof/prove.js';
import { settingCalls } from './setting/worker-calls.js';
import { sweep } from './sweep.js';
import { assume, branchesTask, goBack, goOn, goTo, startTree } from './tree/moves.js';
import { loadTreeTask, saveTree } from './tree/saved-tree.js';
import { positionAt, scenesAt } from './tree/scenes.js';

export const assistCalls = {
  parsePosition,
  parsePositions,
  applyStep,
  candidates,
  houses,
  peers,
  clashes,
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
  ...settingCalls,
};

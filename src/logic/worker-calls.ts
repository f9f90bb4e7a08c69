import { explainTask } from './explain.js';
import { hintTask } from './hint.js';
import { rateTask } from './rating.js';
import { techniques } from './technique-list.js';

export const logicCalls = { hint: hintTask, explain: explainTask, rate: rateTask, techniques };

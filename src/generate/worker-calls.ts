import { generateTask } from './generate.js';

export const generateCalls = { generate: generateTask };

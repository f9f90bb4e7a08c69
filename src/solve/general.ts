import { dlxEngine } from './dlx.js';
import type { Engine } from './engines.js';

export const learningEngine: Engine = dlxEngine;

/** What `auto` uses wherever the 9×9 kernel does not apply. */
export const generalEngine: Engine = dlxEngine;

import * as forcing from '../../assembly/forcing/index.js';
import { javaScriptKernel } from '../engine/javascript.js';
import type { CoverEngines } from './engines.js';

export const pureCover: CoverEngines = { links: javaScriptKernel(forcing) };

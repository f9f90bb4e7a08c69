import { javaScriptForcing } from '../engine/forcing-javascript.js';
import type { CoverEngines } from './engines.js';

export const pureCover: CoverEngines = { links: javaScriptForcing };

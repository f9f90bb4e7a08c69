import { javaScriptForcing } from '../../engine/cover/forcing-javascript.js';
import type { CoverEngines } from './engines.js';

export const pureCover: CoverEngines = { links: javaScriptForcing };

import { webAssemblyLinks } from '../engine/links-webassembly.js';
import type { Engine } from './engines.js';
import { linksEngine } from './links-engine.js';

export const dlxEngine: Engine = /* @__PURE__ */ linksEngine(webAssemblyLinks);

import { webAssemblyLinks } from '../../engine/cover/links-webassembly.js';
import { linksEngine } from './links.js';
import type { Engine } from './registry.js';

export const dlxEngine: Engine = /* @__PURE__ */ linksEngine(webAssemblyLinks);

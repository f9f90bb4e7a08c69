import binary from '../generated/links.js';
import type { LinksKernel } from './links.js';
import { webAssemblyKernel } from './webassembly.js';

export const webAssemblyLinks: LinksKernel = /* @__PURE__ */ webAssemblyKernel(binary);

import binary from '../../generated/links.js';
import { webAssemblyKernel } from '../runtime/webassembly.js';
import type { LinksKernel } from './links.js';

export const webAssemblyLinks: LinksKernel = /* @__PURE__ */ webAssemblyKernel(binary);

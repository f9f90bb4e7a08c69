import { webAssemblyKernel } from '../../engine/runtime/webassembly.js';
import bitsets from '../../generated/bitsets.js';
import forcing from '../../generated/forcing.js';
import type { CoverEngines } from './engines.js';

export const webAssemblyCover: CoverEngines = {
  links: webAssemblyKernel(forcing),
  bitsets: webAssemblyKernel(bitsets),
};

import * as source from '../../assembly/forcing/index.js';
import type { ForcingKernel } from './forcing.js';
import { javaScriptKernel } from './javascript.js';

export const javaScriptForcing: ForcingKernel = /* @__PURE__ */ javaScriptKernel(source);

import * as source from '../../../assembly/forcing/index.js';
import { javaScriptKernel } from '../runtime/javascript.js';
import type { ForcingKernel } from './forcing.js';

export const javaScriptForcing: ForcingKernel = /* @__PURE__ */ javaScriptKernel(source);

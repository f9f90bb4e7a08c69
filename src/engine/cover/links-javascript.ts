import * as source from '../../../assembly/links/index.js';
import { javaScriptKernel } from '../runtime/javascript.js';
import type { LinksKernel } from './links.js';

export const javaScriptLinks: LinksKernel = /* @__PURE__ */ javaScriptKernel(source);

import type { Rule } from '../../board/rule.js';

export type Variant = 'killer' | 'jigsaw' | 'diagonal' | 'windoku' | 'anti-knight' | 'thermo' | 'kropki';

/** The rules that every puzzle of a variant has. Cages, regions, thermometers and dots are made for each puzzle. */
export const FIXED_RULES: Record<Variant, Rule[]> = {
  killer: [],
  jigsaw: [],
  diagonal: [
    { kind: 'diagonal', direction: 'falling' },
    { kind: 'diagonal', direction: 'rising' },
  ],
  windoku: [{ kind: 'windoku' }],
  'anti-knight': [{ kind: 'anti-knight' }],
  thermo: [],
  kropki: [],
};

/** Seeds depend on this order, so a new variant goes last. */
export const VARIANTS = Object.keys(FIXED_RULES) as Variant[];

// The types that `dancing-grid/variants` and `dancing-grid/worker/variants` both export.
export type { Rule, RuleKind } from '../board/rule.js';
export type { BrokenRule } from './broken-rules.js';
export type { PuzzleJson } from './formats/json.js';
export type { Puzzle } from './parse.js';
export type { VariantSolveResult as SolveResult } from './solve/calls.js';

import type { CountResult as ClassicCountResult, ExactCount as ClassicExactCount } from '../engine/search.js';
import type { BatchResult as ClassicBatchResult } from '../solve/batch.js';
import type { Warned } from './solve/calls.js';

export type CountResult = ClassicCountResult & Warned;
export type ExactCount = ClassicExactCount & Warned;
export type BatchResult = ClassicBatchResult & Warned;

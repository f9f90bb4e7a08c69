// The search for copying mistakes, in a puzzle that does not have exactly one solution.
import { computed, signal } from '@preact/signals';
import type { CheckResult } from 'dancing-grid/assist';
import { counted } from 'dancing-grid/position';
import { type Explanation, withSlipUndone } from '../model/explanations.js';
import { ascending } from '../model/work.js';
import { Job } from './job.js';
import { edit, editNow, givens, inTurn, notice, work } from './session.js';
import { isSetting } from './setting.js';
import { result } from './verdict.js';
import { fullSolver } from './workers.js';

const CHECK_LIMIT_MS = 20_000;
const FIRST_EXPLANATIONS = 3;

/** Several solutions are no fault to a setter, nor in a puzzle that may have a rule which the solver did not read. */
const faulty = computed(() => {
  const status = result.value?.status;
  const expectsOne = !isSetting.value && !givens.value.warnings?.length;
  return status === 'none' || (status === 'multiple' && expectsOne) ? result.value : undefined;
});

export const confirmed = computed(() => work.value.confirmed);
export const showsEveryExplanation = signal(false);

export const faults = new Job<CheckResult>(faulty, (job) => {
  showsEveryExplanation.value = false;
  check(job);
});

/** The last findings stay until the new ones come, so that the person can go on comparing. */
function check(job: Job<CheckResult>): void {
  if (!faulty.peek()) return;
  const [puzzle, last] = [givens.peek(), job.result];
  const options = { confirmed: confirmed.peek(), timeoutMs: CHECK_LIMIT_MS };
  job.run(async (signal, report) => {
    if (last) report(last);
    return (await fullSolver()).check(puzzle, { ...options, signal });
  });
}

confirmed.subscribe(() => check(faults));

export const explanations = computed(() =>
  (faults.result?.explanations ?? []).filter(
    (explanation) => !explanation.changes.some(({ cell }) => confirmed.value.includes(cell)),
  ),
);

export const listed = computed(() =>
  showsEveryExplanation.value ? explanations.value : explanations.value.slice(0, FIRST_EXPLANATIONS),
);

/** The explanation under the pointer or the focus. */
export const considered = signal<Explanation | undefined>(undefined);

const onGrid = computed(() => listed.value.find((each) => each === considered.value) ?? listed.value[0]);

/** The changes of one explanation at a time, since those of several would contradict each other. */
export const suspectChanges = computed(() => onGrid.value?.changes ?? []);

/** The cells of the rule that the explanation blames. */
export const pointedOut = computed((): readonly number[] => {
  const rule = givens.value.rules?.[onGrid.value?.rule ?? -1];
  return rule && 'cells' in rule ? rule.cells : [];
});

/** No given is worth a look while the rules contradict each other. */
export const toCompare = computed(() =>
  faults.result?.conflict?.length === 0
    ? undefined
    : faults.result?.reread.find((cell) => !confirmed.value.includes(cell)),
);

/** A puzzle that is still being typed is undecided everywhere, which is not worth pointing out. */
export const undecided = computed(() => {
  const cells = faults.result?.undecided ?? [];
  return cells.length <= 2 * givens.value.size ? cells : [];
});

export function confirm(cell: number): void {
  edit((work) => ({ ...work, confirmed: ascending([...work.confirmed, cell]) }));
}

export function forgetConfirmed(): void {
  edit((work) => ({ ...work, confirmed: [] }));
}

export function undoSlip(explanation: Explanation, correction?: number): void {
  const others = explanations.value.length - 1;
  const puzzle = givens.value;
  inTurn(async () => {
    if (givens.value !== puzzle) return;
    await editNow((work) => withSlipUndone(work, explanation, correction));
    if (explanation.rule !== undefined && correction === undefined) return;
    const rivals = others > 0 ? `, and ${counted(others, 'other reading')} fitted too` : '';
    notice.value = `One solution does not prove that this is the puzzle on your paper${rivals}. Compare what changed.`;
  });
}

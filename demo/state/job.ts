import { computed, type ReadonlySignal, signal } from '@preact/signals';

export type JobStatus = 'idle' | 'running' | 'done' | 'cancelled' | 'failed';

interface JobState<Result> {
  status: JobStatus;
  result?: Result;
  failure?: string;
}

/** `report` shows a result before the job is done. */
type Task<Result> = (signal: AbortSignal, report: (partial: Result) => void) => Promise<Result>;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/**
 * A question to the worker, and its answer. When the subject of the question changes, the call is aborted and
 * the answer is dropped, so an answer about one puzzle can never be shown with another.
 */
export class Job<Result> {
  readonly #subject: ReadonlySignal<unknown>;
  readonly #latest = signal<{ subject: unknown; state: JobState<Result> } | undefined>(undefined);
  /** Derived, so that there is no moment at which the subject is new and the answer is old. */
  readonly #state = computed((): JobState<Result> => {
    const latest = this.#latest.value;
    return latest && latest.subject === this.#subject.value ? latest.state : { status: 'idle' };
  });
  #controller?: AbortController;

  /** `onChange` is called now and for each new subject, and may ask again. */
  constructor(subject: ReadonlySignal<unknown>, onChange?: (job: Job<Result>) => void) {
    this.#subject = subject;
    subject.subscribe(() => {
      this.clear();
      onChange?.(this);
    });
  }

  get status(): JobStatus {
    return this.#state.value.status;
  }

  get result(): Result | undefined {
    return this.#state.value.result;
  }

  get failure(): string | undefined {
    return this.#state.value.failure;
  }

  /** Resolves to the result, unless the job failed, was cancelled or was overtaken. */
  async run(task: Task<Result>): Promise<Result | undefined> {
    this.#controller?.abort();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    const subject = this.#subject.peek();
    const show = (state: JobState<Result>): void => {
      if (!signal.aborted) this.#latest.value = { subject, state };
    };
    show({ status: 'running' });
    try {
      const result = await task(signal, (partial) => show({ status: 'running', result: partial }));
      show({ status: 'done', result });
      return signal.aborted ? undefined : result;
    } catch (error) {
      show({ status: 'failed', failure: messageOf(error) });
      return undefined;
    }
  }

  cancel(): void {
    const state = this.#state.peek();
    if (state.status !== 'running') return;
    this.#controller?.abort();
    this.#latest.value = { subject: this.#subject.peek(), state: { ...state, status: 'cancelled' } };
  }

  clear(): void {
    this.#controller?.abort();
    this.#latest.value = undefined;
  }
}

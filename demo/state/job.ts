import { type ReadonlySignal, signal } from '@preact/signals';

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
  readonly #state = signal<JobState<Result>>({ status: 'idle' });
  #controller?: AbortController;

  /** `onChange` is called now and for each new subject, and may ask again. */
  constructor(subject: ReadonlySignal<unknown>, onChange?: (job: Job<Result>) => void) {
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
    const show = (state: JobState<Result>): void => {
      if (!signal.aborted) this.#state.value = state;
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
    this.#state.value = { ...state, status: 'cancelled' };
  }

  clear(): void {
    this.#controller?.abort();
    this.#state.value = { status: 'idle' };
  }
}

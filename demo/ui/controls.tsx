// The small parts that every panel is made of.
import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { dialog } from '../state/dialogs.js';
import type { Job } from '../state/job.js';
import { Icon } from './icon.js';

type AnyJob = Pick<Job<unknown>, 'status' | 'failure' | 'cancel'>;

interface ButtonProps {
  onClick(): void;
  children: ComponentChildren;
  class?: string;
  /** The name of a button that shows only an icon. */
  label?: string;
  /** It stays in the tab order, so the focus is not lost when a button has done its last step. */
  disabled?: boolean;
  /** It is meant to be pressed again and again, so a double click counts as two. */
  repeats?: boolean;
}

export function Button({
  onClick,
  children,
  label,
  disabled,
  repeats,
  class: classes,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={classes}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      data-repeats={repeats}
      onClick={() => disabled || onClick()}
    >
      {children}
    </button>
  );
}

/** Starts a job and, while it runs, cancels it. */
export function JobButton({ job, ...props }: ButtonProps & { job: AnyJob }): JSX.Element {
  return job.status === 'running' ? (
    <Button class="busy" onClick={() => job.cancel()}>
      Cancel
    </Button>
  ) : (
    <Button {...props} />
  );
}

export function Failure({ job }: { job: AnyJob }): JSX.Element | null {
  return job.failure ? (
    <p class="failure" role="alert">
      {job.failure}
    </p>
  ) : null;
}

export function CopyButton({ text, children }: { text: string; children: string }): JSX.Element {
  const outcome = useSignal({ text: '', remark: '' });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = { text, remark: 'Copied.' };
    } catch {
      outcome.value = { text, remark: 'The browser refused. Select the text and copy it.' };
    }
  };
  return (
    <>
      <Button onClick={copy} disabled={!text}>
        {children}
      </Button>
      <span class="quiet remark" role="status">
        {outcome.value.text === text && outcome.value.remark}
      </span>
    </>
  );
}

interface SelectProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, name: string])[];
  onChange(value: Value): void;
}

export function Select<Value>({ label, value, options, onChange }: SelectProps<Value>): JSX.Element {
  const id = useId();
  return (
    <span class="field">
      <label for={id}>{label}</label>
      <select id={id} onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}>
        {options.map(([option, name]) => (
          <option key={name} selected={option === value}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}

export function Toggle({ state, children }: { state: Signal<boolean>; children: string }): JSX.Element {
  return (
    <label class="field">
      <input type="checkbox" checked={state.value} onChange={() => (state.value = !state.value)} />
      {children}
    </label>
  );
}

interface PanelProps {
  title: string;
  /** For links, and for `showTool`. */
  id: string;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Panel({ title, id, actions, children }: PanelProps): JSX.Element {
  return (
    <section class="panel" id={id} aria-label={title}>
      <div class="heading">
        <h2>{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}

interface DialogProps {
  name: typeof dialog.value;
  title: string;
  children: ComponentChildren;
}

export function Dialog({ name, title, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const isOpen = dialog.value === name;
  const close = (): void => {
    if (dialog.value === name) dialog.value = undefined;
  };
  useLayoutEffect(() => (isOpen ? element.current?.showModal() : element.current?.close()), [isOpen]);
  return (
    <dialog ref={element} aria-label={title} onCancel={close}>
      <div class="heading">
        <h2>{title}</h2>
        <Button class="plain" label="Close" onClick={close}>
          <Icon name="close" />
        </Button>
      </div>
      {isOpen && children}
    </dialog>
  );
}

import { signal } from '@preact/signals';
import { session } from './session.js';

export const dialog = signal<'new' | 'share' | undefined>(undefined);

/** The text in the dialog. What is pasted and cannot be read lands here, to be mended. */
export const draft = signal('');

session.subscribe(() => {
  dialog.value = undefined;
  draft.value = '';
});

// What works anywhere on the page: paste, drop, undo, and following a link.
import { isLink } from '../saving/link.js';
import { selected } from '../state/input.js';
import { dialog, openSource } from '../state/opening.js';
import { redo, undo } from '../state/session.js';
import { followLink } from '../state/storage.js';
import { focusGrid } from './grid.js';

export function listenToPage(): void {
  addEventListener('paste', onPaste);
  addEventListener('dragover', (event) => isForPage(event) && event.preventDefault());
  addEventListener('drop', onDrop);
  addEventListener('keydown', onKeyDown);
  addEventListener('click', onClick);
  addEventListener('hashchange', () => isLink(location.hash) && followLink());
  rescueFocus();
}

function isInTextField({ target }: Event): boolean {
  return target instanceof Element && target.matches('textarea, input[type=text]');
}

function isForPage(event: DragEvent): boolean {
  return !isInTextField(event) || !!event.dataTransfer?.types.includes('Files');
}

/** Text first, since a spreadsheet puts a picture of the cells on the clipboard too. */
function openTransfer(event: Event, data: DataTransfer | null): void {
  const source = (event.type === 'paste' && data?.getData('text')) || data?.files[0] || data?.getData('text');
  if (!source) return;
  event.preventDefault();
  openSource(source);
}

function onPaste(event: ClipboardEvent): void {
  if (!isInTextField(event)) openTransfer(event, event.clipboardData);
}

function onDrop(event: DragEvent): void {
  if (isForPage(event)) openTransfer(event, event.dataTransfer);
}

function onKeyDown(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || dialog.value || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) redo();
  else undo();
}

/** After a pointer has used a tool, typing goes on in the selected cell. A click by key has no `detail`. */
function onClick({ target, detail }: MouseEvent): void {
  const isTool = target instanceof Element && target.closest('.tools :is(button, input)');
  if (isTool && detail > 0 && selected.value !== undefined) focusGrid({ preventScroll: true });
}

/** Tools come and go. If the one that has the focus goes, the keyboard returns to the grid. */
function rescueFocus(): void {
  let focused: Element | null = null;
  addEventListener('focusin', ({ target }) => {
    focused = target instanceof Element && target.matches(':focus-visible') ? target : null;
  });
  new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    focusGrid({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}

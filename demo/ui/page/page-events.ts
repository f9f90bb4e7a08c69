// What works anywhere on the page: paste, drop, undo, and following a link.
import { dialog } from '../../state/dialogs.js';
import { followAddress, openSources } from '../../state/opening.js';
import { selected } from '../../state/pens.js';
import { redo, undo } from '../../state/session.js';
import { hasInteracted } from '../../state/workers.js';
import { focusGrid } from '../grid/grid.js';
import { ignoreDoubleClicks } from './double-clicks.js';
import { keepToolInView } from './tool-in-view.js';

export function listenToPage(): void {
  for (const type of ['pointerdown', 'keydown', 'click', 'drop']) {
    addEventListener(type, () => (hasInteracted.value = true), { capture: true, once: true });
  }
  addEventListener('paste', onPaste);
  addEventListener('dragover', (event) => isForPage(event) && event.preventDefault());
  addEventListener('drop', onDrop);
  addEventListener('keydown', onKeyDown);
  addEventListener('click', onClick);
  addEventListener('hashchange', followAddress);
  ignoreDoubleClicks();
  keepToolInView();
  rescueFocus();
}

function isInTextField({ target }: Event): boolean {
  return target instanceof Element && target.matches('textarea, input[type=text]');
}

function isForPage(event: DragEvent): boolean {
  return !isInTextField(event) || !!event.dataTransfer?.types.includes('Files');
}

/** A paste's text comes before its files, since a spreadsheet puts a picture of the cells on the clipboard too. */
function openTransfer(event: Event, data: DataTransfer | null): void {
  const [text, files] = [data?.getData('text'), [...(data?.files ?? [])]];
  if (!text && files.length === 0) return;
  event.preventDefault();
  openSources(text && (event.type === 'paste' || files.length === 0) ? [text] : files);
}

function onPaste(event: ClipboardEvent): void {
  if (!isInTextField(event)) openTransfer(event, event.clipboardData);
}

function onDrop(event: DragEvent): void {
  if (isForPage(event)) openTransfer(event, event.dataTransfer);
}

function onKeyDown(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  if (dialog.value || isInTextField(event)) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) redo();
  else undo();
}

/** After a pointer has used a tool, typing goes on in the selected cell. A click by key has no `detail`. */
function onClick({ target, detail }: MouseEvent): void {
  const isTool = target instanceof Element && target.closest('.tools :is(button, input:not([type=text]))');
  if (isTool && detail > 0 && selected.value !== undefined) focusGrid();
}

/** Tools come and go. If the one that has the focus goes, the keyboard returns to the grid. */
function rescueFocus(): void {
  let focused: Element | null = null;
  addEventListener('focusin', ({ target }) => {
    focused = target instanceof Element && target.matches(':focus-visible') ? target : null;
  });
  new MutationObserver(() => {
    if (focused && !focused.isConnected && document.activeElement === document.body) focusGrid();
  }).observe(document.body, { childList: true, subtree: true });
}

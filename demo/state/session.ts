// The work on the page, with undo and redo.
import { batch, computed, signal } from '@preact/signals';
import { type History, historyOf, pushed, redone, undone } from '../model/history.js';
import { blankBoard, sceneOf, untouched, type Work, workOn } from '../model/work.js';
import { newSlot } from '../saving/shelf.js';
import { messageOf } from './job.js';

/** The work, and the slot on the shelf that it is saved in. Undo can go back to an earlier puzzle. */
interface Page {
  work: Work;
  slot: string;
}

const NOTHING_YET: Page = { work: workOn(untouched(blankBoard({ rows: 3, columns: 3 })), ''), slot: '' };

export const history = signal<History<Page>>(historyOf(NOTHING_YET));
export const isStarted = computed(() => history.value.present !== NOTHING_YET);
export const work = computed(() => history.value.present.work);
export const slot = computed(() => history.value.present.slot);
export const givens = computed(() => work.value.givens);
export const tree = computed(() => work.value.tree);
export const scene = computed(() => sceneOf(work.value));

/** A remark on the last thing that the player did. The next thing clears it. */
export const notice = signal('');

function moveTo(next: History<Page>, remark = ''): void {
  batch(() => {
    history.value = next;
    notice.value = remark;
  });
}

export function open(next: Work, slot: string = newSlot()): void {
  const page = { work: next, slot };
  moveTo(isStarted.value ? pushed(history.value, page) : historyOf(page));
}

/** Makes a change that can be undone, or says why it cannot be made. */
export function edit(change: (work: Work) => Work): void {
  const before = work.value;
  try {
    const after = change(before);
    if (after === before) return;
    const closedTree = !after.tree && before.tree && before.tree.nodes.length > 1;
    const remark = closedTree ? 'The tree of assumptions is closed. Undo brings it back.' : '';
    moveTo(pushed(history.value, { work: after, slot: slot.value }), remark);
  } catch (error) {
    notice.value = messageOf(error);
  }
}

/** Moves to another sweep or node. That changes nothing, so there is nothing to undo. */
export function browse(change: (work: Work) => Work): void {
  moveTo({ ...history.value, present: { work: change(work.value), slot: slot.value } });
}

export function undo(): void {
  moveTo(undone(history.value));
}

export function redo(): void {
  moveTo(redone(history.value));
}

// The work on the page, with undo and redo.
import { batch, computed, signal } from '@preact/signals';
import { type History, historyOf, pushed, redone, undone } from '../model/history.js';
import { assist, isVariant, loadAssist } from '../model/library.js';
import { hasStaleTree, rebuildTree } from '../model/rebuild-tree.js';
import { sceneOf } from '../model/scene.js';
import { blankBoard, newWork, type Work } from '../model/work.js';
import type { Shelved } from '../saving/shelf.js';
import { messageOf } from './job.js';

/** One opening of a puzzle. Each has its own history, so Undo never reaches another puzzle. */
export interface Session {
  /** The work as it was opened. */
  opened: Work;
  /** Where it is saved, once it is. */
  shelved?: Shelved;
  /** It can be had again, so it is not saved until it changes. */
  isSample?: boolean;
}

type Change = (work: Work) => Work | Promise<Work>;

const NOTHING_YET: Session = { opened: newWork(blankBoard({ rows: 3, columns: 3 }), '') };

export const session = signal(NOTHING_YET);
export const history = signal<History<Work>>(historyOf(NOTHING_YET.opened));
export const isStarted = computed(() => session.value !== NOTHING_YET);
export const work = computed(() => history.value.present);
export const givens = computed(() => work.value.givens);
export const tree = computed(() => work.value.tree);
export const scene = computed(() => sceneOf(work.value));

/** A remark on the last thing that the person did. The next thing clears it. */
export const notice = signal('');

let queue = Promise.resolve();

/** An edit may wait for a download or for a large tree, so actions take turns, in the order they were asked for. */
export function inTurn(action: () => void | Promise<void>): Promise<void> {
  queue = queue.then(action).catch((error) => {
    notice.value = messageOf(error);
  });
  return queue;
}

export function moveTo(next: History<Work>, remark = ''): void {
  batch(() => {
    history.value = next;
    notice.value = remark;
  });
}

async function prepareFor({ givens }: Work): Promise<void> {
  if (isVariant(givens)) await loadAssist();
}

export function open(next: Session): Promise<void> {
  return inTurn(async () => {
    await prepareFor(next.opened);
    batch(() => {
      session.value = next;
      moveTo(historyOf(next.opened));
    });
  });
}

/** Makes a change that can be undone, or says why it cannot be made. */
export function edit(change: Change): Promise<void> {
  return inTurn(() => editNow(change));
}

/** For an action that has its turn already. */
export async function editNow(change: Change): Promise<void> {
  const before = work.value;
  let after = await change(before);
  if (after === before) return;
  await prepareFor(after);
  // Rules and regions may not fit together, and work that was saved so could not be opened again.
  if (after.givens !== before.givens && isVariant(after.givens)) assist().parsePosition(after.givens);
  if (hasStaleTree(after)) {
    notice.value = 'Updating the tree…';
    after = await rebuildTree(after);
  }
  moveTo(pushed(history.value, after), sideEffectsText(before, after));
}

function sideEffectsText(before: Work, after: Work): string {
  const remarks: string[] = [];
  if (after.setAside.length > before.setAside.length) {
    remarks.push('That settles some of your assumptions. Take it back, and the tree is restored.');
  }
  if (!after.tree && before.tree && before.tree.nodes.length > 1) {
    remarks.push('The tree of assumptions is closed. Undo brings it back.');
  }
  if (
    after.givens !== before.givens &&
    before.strikes.some(({ by }) => by === 'hint') &&
    !after.strikes.some(({ by }) => by === 'hint')
  ) {
    remarks.push('The puzzle changed, so the candidates that hints struck are back.');
  }
  return remarks.join(' ');
}

/** Moves to another sweep or node. That changes nothing, so there is nothing to undo. */
export function browse(change: (work: Work) => Work): Promise<void> {
  return inTurn(() => moveTo({ ...history.value, present: change(work.value) }));
}

export function undo(): Promise<void> {
  return inTurn(() => moveTo(undone(history.value)));
}

export function redo(): Promise<void> {
  return inTurn(() => moveTo(redone(history.value)));
}

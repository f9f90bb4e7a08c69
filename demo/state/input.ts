// Turns the keypad's buttons and the keyboard's keys into edits.
import type { Candidate } from 'dancing-grid/assist';
import { toggleNote, toggleStrike, writeEntry, writeGiven } from '../model/edits.js';
import { assumeCandidate } from '../model/tree-edits.js';
import { type Cursor, type Pen, typeKey } from '../model/typing.js';
import type { Work } from '../model/work.js';
import { chosenPen, pen, selected } from './pens.js';
import { edit, editNow, givens, history, inTurn, moveTo, notice } from './session.js';

const WRITERS: Record<Pen, (work: Work, candidate: Candidate) => Work> = {
  given: writeGiven,
  entry: writeEntry,
  note: toggleNote,
  strike: toggleStrike,
  assume: (work, candidate) => (candidate.value ? assumeCandidate(work, candidate) : work),
  rule: (work) => work,
};

/** Once something is written with it, the page no longer picks the pen. */
function penInUse(): Pen {
  chosenPen.value = pen.value;
  return pen.value;
}

let cursor: Cursor | undefined;

/** The history on either side of the first key of a number, so that a later key can take it back. */
let lastWrite: { before: typeof history.value; after: typeof history.value } | undefined;

export function interruptTyping(): void {
  cursor = undefined;
}

for (const interruption of [selected, chosenPen]) interruption.subscribe(interruptTyping);

/** Writes in the selected cell with the current pen. 0 erases. */
export function write(value: number): void {
  const cell = selected.value;
  interruptTyping();
  if (cell === undefined) {
    notice.value = 'Pick a cell first.';
    return;
  }
  const writer = WRITERS[penInUse()];
  edit((work) => writer(work, { cell, value }));
}

/** Returns whether the key was one that types. A first digit acts at once, and is taken back if a second follows. */
export function pressKey(key: string, time: number): boolean {
  const stroke = { key, time, pen: pen.value, board: givens.value };
  const outcome = typeKey(cursor ?? { cell: selected.value ?? 0 }, stroke);
  if (!outcome) return false;
  const { write, takesBack, notice: remark } = outcome;
  const writer = write && WRITERS[penInUse()];
  selected.value = outcome.cursor.cell;
  cursor = outcome.cursor;
  inTurn(async () => {
    if (takesBack && lastWrite?.after === history.value) moveTo(lastWrite.before);
    const before = history.value;
    notice.value = '';
    if (write && writer) await editNow((work) => writer(work, write));
    lastWrite = { before, after: history.value };
    if (remark) notice.value = remark;
  });
  return true;
}

import { useSignal } from '@preact/signals';
import { counted } from 'dancing-grid/position';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { digitsOf } from '../../model/work.js';
import { download } from '../../saving/files.js';
import { reopen } from '../../state/opening.js';
import { session } from '../../state/session.js';
import { type EarlierWork as Item, listEarlierWork, shelf } from '../../state/storage.js';
import { Button } from '../controls.js';

function titleOf({ preview }: Item): string {
  return preview?.work.title ?? 'Unreadable work';
}

function remarkOn(item: Item, all: readonly Item[]): string {
  const { preview, shelved, date } = item;
  const when = date.toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
  if (!preview) return `damaged, or from a newer page · ${when}`;
  const { givens, notes, strikes } = preview.work;
  const marks = notes.flat().length + strikes.length;
  const versions = all.filter((other) => other.puzzle === item.puzzle);
  return [
    `${givens.size}×${givens.size}, ${digitsOf(preview.work).filter(Boolean).length} filled`,
    marks > 0 && counted(marks, 'mark'),
    when,
    versions.length > 1 && `version ${versions.length - versions.indexOf(item)} of ${versions.length}`,
    shelved.slot === session.value.shelved?.slot && 'open here',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** All that is on the shelf. Work that cannot be opened can still be downloaded, to be mended or kept. */
export function EarlierWork(): JSX.Element | null {
  const items = useSignal<Item[]>([]);
  const toDelete = useSignal('');
  const refresh = async (): Promise<void> => {
    items.value = await listEarlierWork();
  };
  useEffect(() => {
    refresh();
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);
  if (items.value.length === 0) return null;
  const remove = (slot: string): void => {
    if (toDelete.value === slot) shelf?.remove(slot);
    toDelete.value = slot;
    refresh();
  };
  return (
    <>
      <h3>Earlier work</h3>
      <ul class="earlier">
        {items.value.map((item) => {
          const { slot, text } = item.shelved;
          return (
            <li key={slot}>
              <Button onClick={() => reopen(item.shelved)}>
                {titleOf(item)} <span class="quiet">{remarkOn(item, items.value)}</span>
              </Button>
              <Button class="plain" onClick={() => download(titleOf(item), 'json', new Blob([text]))}>
                Download
              </Button>
              <Button class="plain" onClick={() => remove(slot)}>
                {toDelete.value === slot ? 'For good?' : 'Delete'}
              </Button>
            </li>
          );
        })}
      </ul>
    </>
  );
}

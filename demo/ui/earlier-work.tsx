import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { digitsOf } from '../model/work.js';
import { download } from '../saving/files.js';
import type { Shelved } from '../saving/shelf.js';
import { previewWork } from '../saving/work-format.js';
import { reopen } from '../state/opening.js';
import { shelf } from '../state/storage.js';
import { Button } from './controls.js';

function describe({ text }: Shelved): { title: string; remark: string } {
  try {
    const work = previewWork(text);
    const { size } = work.givens;
    return { title: work.title, remark: `${size}×${size}, ${digitsOf(work).filter(Boolean).length} filled` };
  } catch {
    return { title: 'Unreadable work', remark: 'damaged, or from a newer page' };
  }
}

/** All that is on the shelf. Work that cannot be opened can still be downloaded, to be mended or kept. */
export function EarlierWork(): JSX.Element | null {
  const items = useSignal(shelf?.list() ?? []);
  const doomed = useSignal('');
  if (items.value.length === 0) return null;
  const remove = ({ slot }: Shelved): void => {
    if (doomed.value === slot) shelf?.remove(slot);
    doomed.value = slot;
    items.value = shelf?.list() ?? [];
  };
  return (
    <>
      <h3>Earlier work</h3>
      <ul class="earlier">
        {items.value.map((item) => {
          const { title, remark } = describe(item);
          return (
            <li key={item.slot}>
              <Button onClick={() => reopen(item)}>
                {title} <span class="quiet">{remark}</span>
              </Button>
              <Button class="plain" onClick={() => download(title, 'json', new Blob([item.text]))}>
                Download
              </Button>
              <Button class="plain" onClick={() => remove(item)}>
                {doomed.value === item.slot ? 'For good?' : 'Delete'}
              </Button>
            </li>
          );
        })}
      </ul>
    </>
  );
}

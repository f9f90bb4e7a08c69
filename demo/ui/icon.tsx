import type { JSX } from 'preact';

const ICONS = {
  undo: 'M8 4 4 8l4 4M4 8h8a4.5 4.5 0 0 1 0 9H9',
  redo: 'm12 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h3',
  previous: 'm12.5 4-6 6 6 6',
  next: 'm7.5 4 6 6-6 6',
  last: 'm5 4 6 6-6 6M15 4v12',
  close: 'm5 5 10 10m0-10L5 15',
  erase: 'M7 4h11v12H7l-5-6zm2.5 3.5 5 5m0-5-5 5',
  zoomIn: 'M8.5 3a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11m4 9.5L17 17M6 8.5h5M8.5 6v5',
  zoomOut: 'M8.5 3a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11m4 9.5L17 17M6 8.5h5',
  share: 'M10 12V3M6.5 6 10 2.5 13.5 6M4 10v7h12v-7',
  plus: 'M10 4v12M4 10h12',
  given: 'M5 9h10v8H5zm2 0V6a3 3 0 0 1 6 0v3',
  entry: 'm7 6 3.5-3v14M7 17h7',
  note: 'm3 17 1-4L14 3l3 3L7 16zm9-12 3 3',
  strike: 'M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M5 15 15 5',
  rule: 'M4 16a2 2 0 1 0 0-.01M5 14l5-9 6 5',
  assume: 'm10 2.5 7.5 7.5-7.5 7.5L2.5 10z',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

/** Words, or an icon where there is no room for them. A screen reader gets the words either way. */
export function Caption({ icon, children }: { icon: IconName; children: string }): JSX.Element {
  return (
    <span class="caption">
      <Icon name={icon} />
      <span>{children}</span>
    </span>
  );
}

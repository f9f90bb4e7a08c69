// A button often becomes another under the pointer: Generate becomes Cancel, and Delete asks "For good?".
// So the second half of a double click does nothing, except on a button that is meant to be repeated.

/** Not every touch screen counts taps in `detail`. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 24;

export function ignoreDoubleClicks(): void {
  let last: { event: MouseEvent; repeatable?: Element } | undefined;
  let isTouch = false;
  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType === 'touch'), true);
  addEventListener(
    'click',
    (event) => {
      // A click by key or by script has no `detail`.
      if (event.detail === 0 || !(event.target instanceof Element)) return;
      const control = event.target.closest('button, [data-value]');
      const isSecond = event.detail > 1 || (isTouch && !!last && isDoubleTap(last.event, event));
      const isRepeat = !!last?.repeatable && !!control?.matches('[data-repeats=true]');
      if (control && isSecond && !isRepeat) event.stopPropagation();
      else last = { event, repeatable: control?.matches('[data-repeats=true]') ? control : undefined };
    },
    true,
  );
  addEventListener('keydown', ignoreHeldEnter, true);
}

function isDoubleTap(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}

function ignoreHeldEnter(event: KeyboardEvent): void {
  const isOnButton =
    event.target instanceof Element && event.target.matches('button:not([data-repeats=true])');
  if (isOnButton && event.repeat && event.key === 'Enter') event.preventDefault();
}

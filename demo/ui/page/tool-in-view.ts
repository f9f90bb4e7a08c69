// The tools scroll in a pane of their own. This keeps the one in use in view, as it and those above it grow.
import { session } from '../../state/session.js';
import { warning } from '../../state/storage.js';

/** Its id. Undefined once the person scrolls the pane themselves. */
let inUse: string | undefined;

export function showTool(id: string): void {
  inUse = id;
  scrollToTool();
}

function scrollToTool(): void {
  const tool = inUse ? document.getElementById(inUse) : undefined;
  const pane = tool?.closest('.tools');
  if (!tool || !pane) return;
  const [inner, outer] = [tool.getBoundingClientRect(), pane.getBoundingClientRect()];
  // Its buttons are at its top. With that at the pane's top, they stay put however it grows.
  if (inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1) pane.scrollTop += inner.top - outer.top;
}

export function keepToolInView(): void {
  const pane = document.querySelector('.tools') as HTMLElement;
  const observer = new ResizeObserver(scrollToTool);
  observer.observe(pane);
  observer.observe(pane.firstElementChild as Element);
  for (const type of ['wheel', 'touchmove', 'pointerdown', 'focusin']) {
    pane.addEventListener(type, () => (inUse = undefined), { passive: true });
  }
  pane.addEventListener(
    'click',
    ({ target }) => {
      const tool = (target as Element).closest('button, input')?.closest('section[id]');
      if (!tool) return;
      inUse = tool.id;
      scrollTo({ top: 0 });
    },
    { capture: true },
  );
  session.subscribe(() => {
    inUse = undefined;
    pane.scrollTop = 0;
  });
  warning.subscribe((text) => text && showTool('warnings'));
}

import { options, render } from 'preact';
import { boardOf, EXAMPLES } from './examples.js';
import { isLink } from './saving/link.js';
import { followAddress, openSample } from './state/opening.js';
import { isStarted } from './state/session.js';
import { followLink, keepSaved, restoreLatest } from './state/storage.js';
import { App } from './ui/app.js';
import { listenToPage } from './ui/page/page-events.js';

// Drawing gets a task of its own, so that a click, the drawing and the layout do not add up to one long task.
options.debounceRendering = (draw) => setTimeout(draw);

async function start(): Promise<void> {
  if (isLink(location.hash)) await followLink();
  if (!isStarted.value) await restoreLatest();
  if (!isStarted.value) await openSample(boardOf(EXAMPLES[0]), EXAMPLES[0].title);
  keepSaved();
  render(<App />, document.getElementById('app') as HTMLElement);
  listenToPage();
  if (!isLink(location.hash)) followAddress();
}

// Not awaited: the modules that it may load import this one's chunk, and would wait for it in turn.
start();

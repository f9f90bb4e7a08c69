import type { JSX } from 'preact';
import icon from '../../icon.svg';
import { dialog } from '../../state/dialogs.js';
import { history, redo, undo } from '../../state/session.js';
import { isUnsaved, warning } from '../../state/storage.js';
import { Button } from '../controls.js';
import { Caption, Icon } from '../icon.js';

export function Header(): JSX.Element {
  const { past, future } = history.value;
  return (
    <header>
      <h1>
        <img src={icon} alt="" width="24" height="24" />
        <span>Dancing Grid</span>
      </h1>
      <Button repeats class="plain" label="Undo" onClick={undo} disabled={past.length === 0}>
        <Icon name="undo" />
      </Button>
      <Button repeats class="plain" label="Redo" onClick={redo} disabled={future.length === 0}>
        <Icon name="redo" />
      </Button>
      <Button onClick={() => (dialog.value = 'share')}>
        <Caption icon="share">Share</Caption>
      </Button>
      <Button class="primary" onClick={() => (dialog.value = 'new')}>
        <Caption icon="plus">New puzzle</Caption>
      </Button>
    </header>
  );
}

export function Purpose(): JSX.Element {
  return (
    <p class="purpose">
      <strong>A Sudoku solver that anyone can embed in a page.</strong>{' '}
      <span>
        <a href="#race">Race it</a> · <a href="#embed">Embed it</a> · <a href="manual/index.html">Manual</a>
      </span>
    </p>
  );
}

export function Warnings(): JSX.Element {
  return (
    <div id="warnings">
      {warning.value && (
        <div class="warning" role="alert">
          <p>{warning.value}</p>
          <Button onClick={() => (warning.value = '')}>Dismiss</Button>
        </div>
      )}
      {isUnsaved.value && (
        <div class="warning" role="alert">
          <p>This browser’s storage is full or turned off. To keep your work, save a file from Share.</p>
        </div>
      )}
    </div>
  );
}

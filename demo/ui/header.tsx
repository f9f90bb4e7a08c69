import type { JSX } from 'preact';
import icon from '../icon.svg';
import { dialog } from '../state/opening.js';
import { history, redo, undo } from '../state/session.js';
import { isUnsaved, warning } from '../state/storage.js';
import { Button, Icon } from './controls.js';

export function Header(): JSX.Element {
  const { past, future } = history.value;
  return (
    <header>
      <h1>
        <img src={icon} alt="" width="24" height="24" />
        <span>Dancing Grid</span>
      </h1>
      <Button class="plain" label="Undo" onClick={undo} disabled={past.length === 0}>
        <Icon name="undo" />
      </Button>
      <Button class="plain" label="Redo" onClick={redo} disabled={future.length === 0}>
        <Icon name="redo" />
      </Button>
      <Button onClick={() => (dialog.value = 'share')}>Share</Button>
      <Button class="primary" onClick={() => (dialog.value = 'new')}>
        New puzzle
      </Button>
    </header>
  );
}

export function Warnings(): JSX.Element {
  return (
    <>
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
    </>
  );
}

import type { JSX } from 'preact';
import { snippetFor } from '../model/snippet.js';
import { givens } from '../state/session.js';
import { CopyButton, Panel } from './controls.js';

export function EmbedPanel(): JSX.Element {
  const snippet = snippetFor(givens.value);
  return (
    <Panel
      title="Put it in your page"
      class="embed"
      actions={<CopyButton text={snippet}>Copy the code</CopyButton>}
    >
      <p class="quiet">
        This page is built on the package <code>dancing-grid</code>. Install it, and this module solves your
        puzzle in a worker, under any bundler or in Node.
      </p>
      <pre>
        <code>{snippet}</code>
      </pre>
    </Panel>
  );
}

import type { JSX } from 'preact';
import { moduleFor, pageFor } from '../../model/snippets.js';
import { givens } from '../../state/session.js';
import { CopyButton, Panel } from '../controls.js';

interface SnippetProps {
  title: string;
  action: string;
  text: string;
}

function Snippet({ title, action, text }: SnippetProps): JSX.Element {
  return (
    <div class="snippet">
      <div class="row">
        <p>{title}</p>
        <CopyButton text={text}>{action}</CopyButton>
      </div>
      <pre>
        <code>{text}</code>
      </pre>
    </div>
  );
}

export function EmbedPanel(): JSX.Element {
  const tarball = new URL('dancing-grid.tgz', location.href).href;
  return (
    <Panel id="embed" title="Put it in your page">
      <Snippet
        title="1. Install the package. This site serves it."
        action="Copy the command"
        text={`npm install ${tarball}`}
      />
      <Snippet
        title="2. With a bundler, or in Node as solve.mjs, this solves your puzzle in a worker."
        action="Copy the code"
        text={moduleFor(givens.value)}
      />
      <Snippet
        title="Or, with no bundler, save this as index.html beside node_modules, and serve that folder over HTTP."
        action="Copy the page"
        text={pageFor(givens.value)}
      />
    </Panel>
  );
}

// The README and docs/ as web pages, so that the page can link to its manual wherever it is served.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';

const STYLE = `
  :root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif }
  body { max-width: 56rem; margin: 1rem auto 4rem; padding-inline: 1rem; overflow-wrap: break-word }
  pre, table { display: block; overflow-x: auto }
  pre { padding: 0.75rem; background: #8882 }
  table { border-collapse: collapse }
  th, td { padding: 0.25rem 0.6rem; border: 1px solid #8886; vertical-align: top }
  img { max-width: 100% }`;

/** Where a file of the repository is in the manual, if it is there at all. */
function addressOf(file: string): string | undefined {
  if (file === 'README.md') return 'index.html';
  return file.startsWith('docs/') ? file.slice('docs/'.length).replace(/\.md$/, '.html') : undefined;
}

function pageOf(root: string, file: string): string {
  const marked = new Marked(gfmHeadingId(), {
    walkTokens(token) {
      if ((token.type !== 'link' && token.type !== 'image') || /^(#|\w+:)/.test(token.href)) return;
      const [path, anchor] = token.href.split('#');
      const address = addressOf(posix.join(posix.dirname(file), path));
      // The source code is not on the site, so a link to it becomes plain text.
      if (address) token.href = anchor ? `${address}#${anchor}` : address;
      else Object.assign(token, { type: 'text' });
    },
  });
  const body = marked.parse(readFileSync(join(root, file), 'utf8'), { async: false });
  const title = body.match(/<h1.*?>(.*)<\/h1>/)?.[1].replace(/<.*?>/g, '');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${STYLE}</style>
<nav><a href="../">Dancing Grid</a> · <a href="index.html">Manual</a></nav>
<main>${body}</main>
`;
}

/** The manual's files by their addresses on the site. Each is made when it is asked for. */
export function manualFiles(root: string): [address: string, make: () => string | Uint8Array][] {
  const docs = readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.\w+$/.test(file))
    .map((file) => posix.join('docs', ...file.split(/[\\/]/)));
  return ['README.md', ...docs].map((file) => [
    `manual/${addressOf(file)}`,
    () => (file.endsWith('.md') ? pageOf(root, file) : readFileSync(join(root, file))),
  ]);
}

// A share link carries saved work after its `#`, so no server ever sees it: `#work=1.` and then the text,
// deflated and in base64url. The zlib wrapper's checksum catches a link that was cut or mistyped.
import { DancingGridError } from 'dancing-grid';
import { MAX_BYTES } from './work-format.js';

const PREFIX = '#work=';
const VERSION = 1;

/** Mail and chat programs write punctuation as escapes, such as `%3D` for `=`, and some do so twice. */
function unescaped(link: string): string {
  return link.replace(/%(?:25)*([2-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}

export function isLink(hash: string): boolean {
  return unescaped(hash).startsWith(PREFIX);
}

/** The part of a share link from its `#` on, if the text has such a link. */
export function linkIn(text: string): string | undefined {
  return unescaped(text).match(/#work=[^\s>"']*/)?.[0];
}

export async function packLink(text: string): Promise<string> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${PREFIX}${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** The text that was packed. Throws `bad-save`, `newer-save` or `too-large`. */
export async function unpackLink(link: string): Promise<string> {
  const hash = unescaped(link);
  const version = Number(hash.match(/^#work=(\d{1,9})\./)?.[1]);
  if (version > VERSION) {
    const message = `The link is in version ${version} of its format, which only a newer page can open.`;
    throw new DancingGridError('newer-save', message);
  }
  try {
    // A link at the end of a sentence often takes the punctuation with it.
    const [, base64url] = hash.match(/^#work=1\.([\w-]+)[.,;:!?)\]]*$/) as string[];
    const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
    const deflated = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]).stream();
    return await textWithinLimit(deflated.pipeThrough(new DecompressionStream('deflate')));
  } catch (error) {
    if (error instanceof DancingGridError) throw error;
    throw new DancingGridError('bad-save', 'The link is damaged. It may have been cut short in copying.');
  }
}

async function textWithinLimit(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<string> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    length += next.value.length;
    if (length <= MAX_BYTES) continue;
    await reader.cancel();
    throw new DancingGridError('too-large', 'The link unpacks to more than 8 MiB.');
  }
  return new Blob(chunks).text();
}

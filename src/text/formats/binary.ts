// Files that are not text. They are named, so that nobody looks for a damaged line in them.
import { readError } from '../read/errors.js';
import { type Format, failing } from '../read/format.js';

/** How such files begin, once their bytes have been decoded as text. */
const SIGNATURES: [RegExp, string][] = [
  [/^%PDF/, 'a PDF'],
  [
    /^(?:\W?PNG$|GIF8[79]a|RIFF.{0,4}WEBP|\W{4}\0|BM.{2,4}\0|II\*\0|MM\0|\0{3}.ftyp|(?:<\?xml.{0,99})?<svg)/,
    'a picture',
  ],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the signatures of ZIP and gzip
  [/^(?:PK\x03|\x1f\ufffd)/, 'a workbook or a compressed file'],
];

export const binaryFiles: Format = {
  read({ number, raw }) {
    const kind = number === 1 && SIGNATURES.find(([signature]) => signature.test(raw))?.[1];
    if (!kind) return undefined;
    const error = readError(1, `this is ${kind}, which cannot be read; give the puzzle as text or CSV`);
    return [{ line: 1, endLine: Infinity, read: failing(error) }];
  },
};

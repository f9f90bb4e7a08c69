// How a kernel's binary is written into the source, so that it gzips small. In base64, a byte's characters
// depend on the bytes next to it, so gzip misses most repeats. Here a byte is always the same text. The commonest
// bytes of WebAssembly get the commonest characters of minified JavaScript, because gzip uses one code for both.
//
// Bytes and characters are each ranked: those listed below come first, and the rest follow in order. The byte of
// rank 85q + r is the character of rank r, after the q-th of `|`, `}` and `~` unless q is 0.

const COMMON_BYTES = [
  0x20, 0x00, 0x01, 0x02, 0x41, 0x04, 0x0b, 0xfd, 0x22, 0x03, 0x21, 0x05, 0x6a, 0x40, 0x06, 0x0c, 0x10, 0x07,
  0x08, 0x7f, 0x4e, 0x74, 0x50, 0x28, 0x0a, 0x09, 0x6b, 0x80, 0x6e, 0x73, 0x71, 0x36,
];
const COMMON_CHARACTERS = 'et)(=n,s.roila:0[1f]&d;mh{?uc>+p';
const RADIX = 85;
/** The character before `|`. */
const BEFORE_PREFIXES = 0x7b;

function ranked(common: number[], from: number, to: number): number[] {
  return [...new Set([...common, ...Array.from({ length: to - from }, (_, index) => from + index)])];
}

function rankings(): [bytes: number[], characters: number[]] {
  const common = Array.from(COMMON_CHARACTERS, (character) => character.charCodeAt(0));
  return [ranked(COMMON_BYTES, 0, 256), ranked(common, 0x27, BEFORE_PREFIXES)];
}

export function encodeBinary(binary: Uint8Array): string {
  const [bytes, characters] = rankings();
  return Array.from(binary, (byte) => {
    const rank = bytes.indexOf(byte);
    const prefix = rank < RADIX ? [] : [BEFORE_PREFIXES + Math.floor(rank / RADIX)];
    return String.fromCharCode(...prefix, characters[rank % RADIX]);
  }).join('');
}

export function decodeBinary(text: string): Uint8Array<ArrayBuffer> {
  const [bytes, characters] = rankings();
  const binary = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0, base = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= BEFORE_PREFIXES) binary[length++] = bytes[base + characters.indexOf(code)];
    base = Math.max(code - BEFORE_PREFIXES, 0) * RADIX;
  }
  return binary.subarray(0, length);
}

// How a kernel's binary is written into the source, so that it gzips small. In base64, a byte's characters
// depend on the bytes next to it, so gzip misses most repeats. Here a byte is always the same text.
//
// Bytes are ranked: those listed below come first, and the rest follow in order. The byte of rank 85q + r is the
// r-th character back from `z`, after the q-th of `{`, `|` and `}` unless q is 0.

/**
 * Common in WebAssembly. gzip uses one code for these and for the JavaScript around them, so each suits the
 * character that it gets. The order was found by hill climbing on the size of the main download.
 */
const COMMON_BYTES = [
  0x4a, 0x06, 0x09, 0x0b, 0x4e, 0x80, 0x00, 0x21, 0x22, 0x6a, 0x36, 0x04, 0x28, 0x6c, 0x7f, 0xff, 0x3a, 0x0c,
  0x03, 0x18, 0x14, 0x20, 0x05, 0x6b, 0x10, 0x01, 0x74, 0x6d, 0x07, 0x02, 0x54, 0x08, 0xf7, 0xfd, 0x1b,
];
const RADIX = 85;
const LETTER_Z = 0x7a;

function rankedBytes(): number[] {
  return [...new Set([...COMMON_BYTES, ...Array(256).keys()])];
}

export function encodeBinary(binary: Uint8Array): string {
  const bytes = rankedBytes();
  return Array.from(binary, (byte) => {
    const rank = bytes.indexOf(byte);
    const prefix = rank < RADIX ? [] : [LETTER_Z + Math.floor(rank / RADIX)];
    return String.fromCharCode(...prefix, LETTER_Z - (rank % RADIX));
  }).join('');
}

export function decodeBinary(text: string): Uint8Array<ArrayBuffer> {
  const bytes = rankedBytes();
  const binary = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0, base = 0; at < text.length; at++) {
    const back = LETTER_Z - text.charCodeAt(at);
    if (back >= 0) binary[length++] = bytes[base + back];
    base = Math.max(-back, 0) * RADIX;
  }
  return binary.subarray(0, length);
}

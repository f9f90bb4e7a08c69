// How a kernel's binary is written into the source. In base64, a byte's characters depend on the bytes next
// to it, so gzip misses most repeats. Here a byte is always the same text, which makes a gzipped kernel a
// quarter smaller:
//
//     00xxxxxx    one character, `0` to `o`
//     hhxxxxxx    the same after `)`, `*` or `+`, for hh of 1, 2 or 3

const LOW = 0x30;
const HIGH = 0x28;

export function encodeBinary(bytes: Uint8Array): string {
  const prefix = (byte: number): string => (byte >> 6 ? String.fromCharCode(HIGH + (byte >> 6)) : '');
  return Array.from(bytes, (byte) => prefix(byte) + String.fromCharCode(LOW + (byte & 63))).join('');
}

export function decodeBinary(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < LOW) bytes[length] = (code - HIGH) << 6;
    else bytes[length++] |= code - LOW;
  }
  return bytes.subarray(0, length);
}

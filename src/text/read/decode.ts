/** Not `instanceof`, which fails for the arrays of another frame. */
export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === 'Uint8Array';
}

/** UTF-16 if a byte-order mark says so, else UTF-8, in which neither 0xFF nor 0xFE occurs. FF D8 starts a JPEG. */
function decoderFor([first, second]: Uint8Array): TextDecoder {
  return new TextDecoder(
    first === 0xff && second !== 0xd8 ? 'utf-16le' : first === 0xfe ? 'utf-16be' : 'utf-8',
  );
}

export function decode(text: string | Uint8Array): string {
  return typeof text === 'string' ? text : decoderFor(text).decode(text);
}

/** Turns the bytes of a file into text, chunk by chunk. */
export class ByteDecoder {
  #decoder?: TextDecoder;

  push(bytes: Uint8Array): string {
    if (bytes.length === 0) return '';
    this.#decoder ??= decoderFor(bytes);
    return this.#decoder.decode(bytes, { stream: true });
  }

  end(): string {
    return this.#decoder?.decode() ?? '';
  }

  /** Whether the bytes so far were UTF-8, so that a caller may look for ASCII in later ones. */
  get isUtf8(): boolean {
    return this.#decoder?.encoding === 'utf-8';
  }
}

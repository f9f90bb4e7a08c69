/** Turns the bytes of a file into text, chunk by chunk: UTF-16 if a byte-order mark says so, else UTF-8. */
export class ByteDecoder {
  #decoder?: TextDecoder;

  /** The first byte is enough to choose, because neither 0xFF nor 0xFE occurs in UTF-8. */
  push(bytes: Uint8Array): string {
    if (bytes.length === 0) return '';
    this.#decoder ??= new TextDecoder(
      bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8',
    );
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

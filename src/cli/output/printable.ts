// Names and input are the user's text. Their control characters must not reach a terminal, which would obey them.

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to find
const CONTROL = /[\0-\x08\x0b-\x1f\x7f-\x9f]/g;

/** Writes control characters, other than tabs and line feeds, as `\u001b`. JSON reads that as the same character. */
export function printable(text: string): string {
  return text.replace(CONTROL, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** The same for bytes that are held as Latin-1. Those past ASCII may be parts of characters, and stay. */
export function printableBytes(text: string): string {
  return text.replace(CONTROL, (byte) => (byte > '\x7f' ? byte : printable(byte)));
}

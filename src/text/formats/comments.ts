/** A spreadsheet's `#REF!` or `#N/A` is a damaged cell, and no comment. */
const COMMENT = /^[\s"]*(?:#(?!N\/A|[A-Z/0]{3,5}[!?])|\/\/)/;
/** `#2 <puzzle>` and `#tag,<puzzle>`: a label that starts as a comment does. Or `#` for a blank. */
const LABEL = /^#+\d+#|^(?:#\d+[.:)]?\s|[^,;\t]{1,60}[,;\t](?! )).*[\d.]{16}/;

export function isComment(text: string): boolean {
  return COMMENT.test(text) && !LABEL.test(text);
}

/** Removes a comment that follows cells. Inside a word, `#` and `//` are part of a link, or damage. */
export function withoutComment(text: string, from: number): string {
  return text.slice(0, from) + text.slice(from).replace(/[\s,;"](?:#(?!N\/A|[A-Z/0]{3,5}[!?])|\/\/).*/, '');
}

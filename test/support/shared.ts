import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The public data sets lie beside the checkout. Only the tests in test/data may read them. */
export function sharedPath(path) {
  return fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));
}

export function sharedText(path) {
  return readFileSync(sharedPath(path), 'utf8');
}

export function sharedLines(path) {
  return sharedText(path).split(/\r?\n/).filter(Boolean);
}

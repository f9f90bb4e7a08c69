// Downloads the drawings and the setter's tools when they are first needed.
import { computed, signal } from '@preact/signals';
import { isVariant } from '../model/library.js';
import { givens } from '../state/session.js';
import { isSetting } from '../state/setting.js';
import { warning } from '../state/storage.js';

type Parts = typeof import('../variants/parts.js');

const loaded = signal<Parts | undefined>(undefined);

export const needsVariantParts = computed(() => isSetting.value || isVariant(givens.value));

/** Undefined for a classic puzzle outside Set mode, and during the download. */
export const variantParts = computed(() => (needsVariantParts.value ? loaded.value : undefined));

needsVariantParts.subscribe(async (isNeeded) => {
  try {
    if (isNeeded) loaded.value = await import('../variants/parts.js');
  } catch {
    warning.value =
      'The drawings of the rules could not be downloaded. Check the connection, and reload the page.';
  }
});

/** What to import where WebAssembly cannot run. The build replaces this text with the right names for each entry. */
export const PURE_ENTRIES = "the entry's pure form";

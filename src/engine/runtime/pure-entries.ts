/** The build replaces this with words that name each entry's pure form, if it has one. */
export const OR_IMPORT_PURE = '';

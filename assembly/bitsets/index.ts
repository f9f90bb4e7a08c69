// Exact cover with colours and multiplicities, for narrow problems. Read layout.ts first.
export { advance, nextBranch, rewind, start } from './search';

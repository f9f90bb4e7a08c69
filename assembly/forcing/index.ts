// Exact cover with colours and multiplicities, for wide problems. Portable, like the links that it builds on.
export { addOptions as add, clear } from '../links/matrix';
export { advance, markRoot, nextBranch, retreat, rewind, setBounds, start, take, visit } from './search';

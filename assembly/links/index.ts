// Dancing Links. Read layout.ts, then matrix.ts, then dance.ts.
export { advance, start } from './dance';
export { addOptions as add, clear } from './matrix';

// What callers of the 9×9 kernel's batch call must know of it. It stands apart from the driver, so that
// importing it brings in no WebAssembly.
export { LINE_BYTES, MAX_LINES, UNFINISHED } from '../../../assembly/bands/layout.js';

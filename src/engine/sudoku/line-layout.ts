// The constants of the 9×9 kernel's batch call. They are not in the driver, so that importing them does not
// bundle any WebAssembly.
export { LINE_BYTES, MAX_LINES, UNFINISHED } from '../../../assembly/bands/layout.js';

// Finds where a run of plain 9×9 lines or table rows ends, about as fast as copying them. The command's reading
// thread uses it.
export { copyPlainLines } from './lines';
export { copyPlainRows } from './rows';

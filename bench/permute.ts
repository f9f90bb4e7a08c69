export { permute } from '../src/board/permute.js';

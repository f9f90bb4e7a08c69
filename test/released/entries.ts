import { exports } from '../../package.json';

/** The entries that a program imports, each with the built files of its code and of its types. */
export const entries = Object.entries(exports)
  .filter(([path]) => !/\.js(on)?$/.test(path))
  .map(([path, files]) => ({
    name: `dancing-grid${path.slice(1)}`,
    code: files.default,
    types: files.types,
  }));

import { afterEach, expect, test, vi } from 'vitest';
import { loader } from '../../src/engine/runtime/load.js';
import binary from '../../src/generated/links.js';

afterEach(() => vi.restoreAllMocks());

const OLD_CHROME = 'is disallowed on the main thread, if the buffer size is larger than 4KB.';

test.each([
  ['Module', `WebAssembly.Compile ${OLD_CHROME}`, 'Use a worker'],
  ['Instance', `WebAssembly.Instance ${OLD_CHROME}`, 'Use a worker'],
  [
    'Instance',
    'WebAssembly.Instance(): Out of memory: Cannot allocate Wasm memory for new instance',
    'Raise ulimit',
  ],
  ['Module', 'call to WebAssembly.Module() blocked by CSP', "Add 'wasm-unsafe-eval'"],
])('when a %s fails with "%s", the error says what to do', (step, cause, remedy) => {
  vi.spyOn(WebAssembly, step).mockImplementation(
    class {
      constructor() {
        throw new RangeError(cause);
      }
    },
  );
  expect(loader(binary)).toThrow(`WebAssembly cannot run here. ${remedy}`);
});

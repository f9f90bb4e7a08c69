// Jest's jsdom hides these two globals. The build makes all the source take them from here, so import neither.

function host(): typeof globalThis {
  return (
    globalThis.TextEncoder ? globalThis : globalThis.process.getBuiltinModule('node:util')
  ) as typeof globalThis;
}

export const { TextDecoder, TextEncoder } = host();

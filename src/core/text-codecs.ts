// Jest's jsdom hides these two globals. The build makes all the source take them from here, so import neither.

export const { TextDecoder, TextEncoder } = (
  globalThis.TextEncoder ? globalThis : globalThis.process.getBuiltinModule('node:util')
) as typeof globalThis;

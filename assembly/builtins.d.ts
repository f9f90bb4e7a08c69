// The compiler's own module, which its type declarations describe only as globals.
declare module 'builtins' {
  export const inline: { always<Value>(value: Value): Value };
}

export { inline } from 'builtins';

export function get(address: i32): i32 {
  return load<i32>(address);
}

export function set(address: i32, value: i32): void {
  store<i32>(address, value);
}

/** 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 …, from index 1: the restarts of Luby, Sinclair and Zuckerman (1993). */
export function luby(index: i32): i32 {
  while (index & (index + 1)) index -= (1 << (31 - clz(index))) - 1;
  return (index + 1) >> 1;
}

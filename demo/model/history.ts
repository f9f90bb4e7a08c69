export interface History<State> {
  past: readonly State[];
  present: State;
  future: readonly State[];
}

const MAX_PAST = 1000;

export function historyOf<State>(present: State): History<State> {
  return { past: [], present, future: [] };
}

export function pushed<State>({ past, present }: History<State>, next: State): History<State> {
  return { past: [...past.slice(1 - MAX_PAST), present], present: next, future: [] };
}

export function undone<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redone<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}

export const MOST_UNDOS = 200;

export interface History<State> {
  readonly past: readonly State[];
  readonly present: State;
  readonly future: readonly State[];
}

export function historyOf<State>(present: State): History<State> {
  return { past: [], present, future: [] };
}

export function record<State>({ past, present }: History<State>, next: State): History<State> {
  return { past: [...past, present].slice(-MOST_UNDOS), present: next, future: [] };
}

export function undo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}

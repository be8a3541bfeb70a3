import { ACTIONS, type Action, actionOn, type Keys } from "./bindings.ts";

/** Where a key is bound. */
export interface Place {
  readonly action: Action;
  readonly index: number;
}

export function placeOf(keys: Keys, code: string): Place | undefined {
  const action = actionOn(code, keys);
  return action && { action, index: keys[action].indexOf(code) };
}

/** Puts `code` in a place. Where it was before, if anywhere, gets that place's old key. */
export function rebind(keys: Keys, { action, index }: Place, code: string): Keys {
  const old = keys[action][index];
  const swap = (each: string): string => (each === old ? code : each === code ? old : each);
  return { ...keys, ...Object.fromEntries(ACTIONS.map((each) => [each, keys[each].map(swap)])) };
}

// Test runners, spreading and `structuredClone` see only an object's own properties, and a class's getters are not
// among those. So games, snakes and batches copy their getters onto each instance.

/** A longer list is left out of comparisons and of JSON, where a hash stands for it. */
export const LONGEST_COMPARED_LIST = 1000;

function getterOf(prototype: object, name: PropertyKey): (() => unknown) | undefined {
  return Object.getOwnPropertyDescriptor(prototype, name)?.get ?? getterOf(Object.getPrototypeOf(prototype), name);
}

/**
 * Returns a function for the constructor to call. The `unlisted` are not compared. They must be own too, since a
 * runner makes its diff from a copy of the own properties, on which the class's getters would throw.
 */
export function ownGetters<Instance extends object>(
  { prototype }: { readonly prototype: Instance },
  compared: readonly (keyof Instance)[],
  unlisted: readonly (keyof Instance)[] = [],
): (instance: Instance) => void {
  const names = [...compared, ...unlisted];
  const getters = names.map((name) => ({ get: getterOf(prototype, name), enumerable: compared.includes(name) }));
  // Quicker than `Object.defineProperties`, and most of what a small clone costs.
  return (instance) => {
    for (let i = 0; i < names.length; i++) Object.defineProperty(instance, names[i], getters[i]);
  };
}

/**
 * The compared properties as one plain object, with those of `contents` in its place. Runners print this in snapshots
 * and diffs, and may call it on their copy, so it reads nothing else.
 */
export function flatten<Source extends { readonly contents: object }>({ contents, ...others }: Source): object {
  return withoutUndefined({ ...others, ...contents });
}

/** JSON has no `undefined`, so what keeps it would differ from itself after a round trip. */
export function withoutUndefined<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

export function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Array.isArray(value) ? value : Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}

export function hexOf(hash: bigint): string {
  return BigInt.asUintN(64, hash).toString(16).padStart(16, "0");
}

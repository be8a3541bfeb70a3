/** Joins this browser's value with an imported one. Joining the same one again must change nothing. */
export type Merge<Value> = (own: Value, imported: Value) => Value;

/** For a table: every key of either, and `merge` where both have it. */
export function byKey<Value>(merge: Merge<Value>): Merge<Record<string, Value>> {
  return (own, imported) => {
    const merged = new Map(Object.entries(own));
    for (const [key, value] of Object.entries(imported))
      merged.set(key, merged.has(key) ? merge(merged.get(key) as Value, value) : value);
    return Object.fromEntries(merged);
  };
}

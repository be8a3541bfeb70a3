// The wrapping round all that is stored or exported: `{ version, data }`.

import * as v from "valibot";

export const PREFIX = "ouro.";
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970, as far as a `Date` reaches. */
export const moment = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

export const envelope = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), data: v.unknown() });

export type Envelope = v.InferOutput<typeof envelope>;
export type Fault = "newer" | "unreadable";
type Unwrapped<Value> = { readonly value: Value } | Fault;

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export function unwrap<Value>(
  wrapped: unknown,
  version: number,
  schema: v.GenericSchema<unknown, Value>,
): Unwrapped<Value> {
  const outer = v.safeParse(envelope, wrapped);
  if (!outer.success) return "unreadable";
  if (outer.output.version > version) return "newer";
  const inner = v.safeParse(schema, outer.output.data, { abortEarly: true });
  return inner.success ? { value: inner.output } : "unreadable";
}

/** All that local storage holds under keys that begin with `prefix`, by the rest of the key. */
export function readAll<Value>(
  prefix: string,
  version: number,
  schema: v.GenericSchema<unknown, Value>,
): [id: string, found: Unwrapped<Value>][] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix) && !isAside(key))
      .map((key) => [key.slice(prefix.length), unwrap(parseJson(localStorage.getItem(key) ?? ""), version, schema)]);
  } catch {
    return [];
  }
}

/** Where a value that cannot be read is set aside. */
export function asideKey(key: string): string {
  return `${key}.unreadable.${Date.now()}`;
}

export function isAside(key: string): boolean {
  return /\.unreadable\.\d+$/.test(key);
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

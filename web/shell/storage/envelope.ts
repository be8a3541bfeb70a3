// The wrapping round all that is stored or exported: `{ version, data }`.

import * as v from "valibot";

export const PREFIX = "ouro.";
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970, as far as a `Date` reaches. */
export const moment = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

const envelope = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), data: v.unknown() });

export type Envelope = v.InferOutput<typeof envelope>;
export type Unwrapped<Value> = { readonly value: Value } | "newer" | "unreadable";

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
  const inner = v.safeParse(schema, outer.output.data);
  return inner.success ? { value: inner.output } : "unreadable";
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

// The format of everything that is stored or exported: `{ version, data }`, checked against a schema.

import * as v from "valibot";

export const PREFIX = "ouro.";
export const EXPORT_FORMAT = "ouro-export";
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970, as far as a `Date` reaches. */
export const timestamp = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

const versioned = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), data: v.unknown() });

export type Versioned = v.InferOutput<typeof versioned>;
export type Fault = "newer" | "unreadable";
export type Unwrapped<Value> = { readonly value: Value } | Fault;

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
  const outer = v.safeParse(versioned, wrapped);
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
      .filter((key) => key.startsWith(prefix) && !isBackupKey(key))
      .map((key) => [key.slice(prefix.length), unwrap(parseJson(localStorage.getItem(key) ?? ""), version, schema)]);
  } catch {
    return [];
  }
}

/** Where an unreadable value is copied before it is replaced. */
export function backupKey(key: string): string {
  return `${key}.unreadable.${Date.now()}`;
}

export function isBackupKey(key: string): boolean {
  return /\.unreadable\.\d+$/.test(key);
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/** Each pass drops entries one level further up, and no stored value is nested deeper than this. */
const MOST_PASSES = 6;
const DROPPED = Symbol();

type Path = readonly string[];

/** Drops the entry at each path. If that entry is missing, its parent is dropped instead. */
function without(data: unknown, paths: readonly Path[]): unknown {
  if (paths.length === 0) return data;
  if (typeof data !== "object" || data === null) return DROPPED;
  const below = new Map<string, Path[]>();
  for (const [key, ...rest] of paths) {
    if (key === undefined || !Object.hasOwn(data, key)) return DROPPED;
    if (!below.has(key)) below.set(key, []);
    below.get(key)?.push(rest);
  }
  const kept = Object.entries(data)
    .map(([key, value]) => [key, without(value, below.get(key) ?? [])] as const)
    .filter(([, value]) => value !== DROPPED);
  return Array.isArray(data) ? kept.map(([, value]) => value) : Object.fromEntries(kept);
}

/** The valid part of a stored value that has some invalid entries. */
export function dropInvalid<Value>(wrapped: unknown, schema: v.GenericSchema<unknown, Value>): Value | undefined {
  if (!v.is(versioned, wrapped)) return undefined;
  let { data } = wrapped;
  for (let pass = 0; pass < MOST_PASSES && data !== DROPPED; pass++) {
    const result = v.safeParse(schema, data);
    if (result.success) return result.output;
    const paths = result.issues.map(({ path }) => path?.map(({ key }) => String(key)) ?? []);
    data = without(data, paths);
  }
  return undefined;
}

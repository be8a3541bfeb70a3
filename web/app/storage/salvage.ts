// What can still be used of a stored value that has bad entries.

import * as v from "valibot";
import { envelope } from "./envelope.ts";

/** Each round may climb one level, and no stored value is nested deeper. */
const MOST_ROUNDS = 6;
const GONE = Symbol();

type Path = readonly string[];

/** Drops what each path leads to. What lacks a part that it needs is dropped whole. */
function without(data: unknown, paths: readonly Path[]): unknown {
  if (paths.length === 0) return data;
  if (typeof data !== "object" || data === null) return GONE;
  const below = new Map<string, Path[]>();
  for (const [key, ...rest] of paths) {
    if (key === undefined || !Object.hasOwn(data, key)) return GONE;
    if (!below.has(key)) below.set(key, []);
    below.get(key)?.push(rest);
  }
  const kept = Object.entries(data)
    .map(([key, value]) => [key, without(value, below.get(key) ?? [])] as const)
    .filter(([, value]) => value !== GONE);
  return Array.isArray(data) ? kept.map(([, value]) => value) : Object.fromEntries(kept);
}

export function salvage<Value>(wrapped: unknown, schema: v.GenericSchema<unknown, Value>): Value | undefined {
  if (!v.is(envelope, wrapped)) return undefined;
  let { data } = wrapped;
  for (let round = 0; round < MOST_ROUNDS && data !== GONE; round++) {
    const result = v.safeParse(schema, data);
    if (result.success) return result.output;
    const paths = result.issues.map(({ path }) => path?.map(({ key }) => String(key)) ?? []);
    data = without(data, paths);
  }
  return undefined;
}

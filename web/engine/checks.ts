// Schemas and checks for what callers pass in. A schema's message says what is allowed; `parseOptions` adds the rest.

import * as v from "valibot";
import { describe, mustBe, OuroError, typeName } from "./error.ts";
import { LIMITS } from "./limits.ts";

function wholeRange(least: number, most: number): string {
  return least === most ? String(least) : `a whole number from ${least} to ${most}`;
}

function isWhole(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

export function checkWhole(name: string, value: unknown, least: number, most: number): number {
  if (!isWhole(value, least, most)) throw mustBe(name, wholeRange(least, most), value);
  return value;
}

/** Also true of a `Uint8Array` from another realm, such as a test runner's sandbox. */
export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === "Uint8Array";
}

/** Bytes in shared memory, such as a `grid`, may change between being checked and being played, so they are copied. */
export function unshared(bytes: Uint8Array): Uint8Array {
  const { buffer, byteOffset, length } = bytes;
  if (typeName(buffer) === "SharedArrayBuffer" || length === 0) return new Uint8Array(bytes);
  // A plain view, since a subclass could hand out other bytes after the check.
  return new Uint8Array(buffer, byteOffset, length);
}

export function alternatives(names: readonly string[]): string {
  const quoted = names.map((name) => `"${name}"`);
  return quoted.length > 1 ? `${quoted.slice(0, -1).join(", ")} or ${quoted.at(-1)}` : quoted.join("");
}

export function whole(least: number, most: number, orElse = ""): v.GenericSchema<number> {
  return v.custom<number>((value) => isWhole(value, least, most), wholeRange(least, most) + orElse);
}

export function oneOf<const Name extends string>(names: readonly Name[]): v.GenericSchema<Name> {
  return v.picklist(names, alternatives(names));
}

export const flag: v.GenericSchema<boolean> = v.boolean("true or false");

/** A list whose length is checked before any item is. */
export function listOf<Item>(item: v.GenericSchema<Item>, least: number, most: number): v.GenericSchema<Item[]> {
  const allowed = least === most ? `a list of ${least}` : `a list of ${least} to ${most}`;
  const fits = (value: unknown): boolean => Array.isArray(value) && isWhole(value.length, least, most);
  return v.pipe(v.custom<Item[]>(fits, allowed), v.array(item));
}

/** `list` for a list and `other` for the rest, so that each keeps its own message. */
export function listOr<Item, Other>(
  list: v.GenericSchema<Item[]>,
  other: v.GenericSchema<Other>,
): v.GenericSchema<Item[] | Other> {
  return v.lazy((input) => (Array.isArray(input) ? list : other));
}

/** An object with only the given keys. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
  allowed?: string,
): v.GenericSchema<v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  const keys = Object.keys(entries).join(", ");
  // A Map or a Promise has no keys of its own, and would otherwise pass for an empty object.
  const isRecord = (value: unknown): boolean => typeName(value) === "Object";
  const object: v.GenericSchema = v.strictObject(entries, keys);
  return v.pipe(v.custom<unknown>(isRecord, allowed ?? `an object with ${keys}`), object) as never;
}

function nameOf(issue: v.BaseIssue<unknown>): string {
  const steps = issue.path?.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  return steps?.join("").slice(1) ?? "the options";
}

export function parseOptions<Options>(schema: v.GenericSchema<Options>, options: unknown): Options {
  const result = v.safeParse(schema, options, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const name = nameOf(issue);
  if (issue.expected === "never") throw new OuroError(`unknown option ${describe(name)}; there are ${issue.message}`);
  if (issue.path?.at(-1)?.origin === "key") throw new OuroError(`${name} is missing`);
  throw mustBe(name, issue.message, issue.input);
}

export function randomSeed(): number {
  return Math.floor(Math.random() * (LIMITS.seed + 1));
}

/** The first `most` characters. A character is a code point, so an emoji counts once and is never cut in half. */
export function cutText(text: string, most: number): string {
  return text.length <= most
    ? text
    : Array.from(text.slice(0, 2 * most))
        .slice(0, most)
        .join("");
}

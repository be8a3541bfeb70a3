// Small changes to valid samples, which get further into a reader than junk does.

import fc from "fast-check";

export const choice = fc.noBias(fc.nat(2 ** 24));
export const pick = <Item>(items: readonly Item[], by: number): Item => items[by % items.length];
/** Every sample equally often, where fast-check would favour the first. */
export const among = <Item>(items: readonly Item[]) => choice.map((by) => pick(items, by));
export const edits = (most: number) =>
  fc.array(fc.tuple(choice, choice, choice), { minLength: 1, maxLength: most, size: "max" });

export const NUMBERS = [0, 1, 2, 3, 4, 5, 7, 9, 16, 63, 64, 65, 255, 513, -1, 2.5, 65_536, 2 ** 32, 2 ** 53, 1e21];
export const NAMES = ["__proto__", "constructor", "toString", "length", "hasOwnProperty"];
const ODD = [..."\0\t\n\r \"'\\%&;=:,#-\x1a\x1b\x7f\x85\u00a0\u200b\u2028\ufeff\udc00é뱀🐍İ", "", ...NAMES];

function editText(text: string, [kind, where, what]: number[], words: readonly string[]): string {
  const at = where % (text.length + 1);
  const splice = (from: number, length: number, put: string) => text.slice(0, from) + put + text.slice(from + length);
  const swap = (pattern: RegExp, put: (old: string) => string) => {
    const found = pick([...text.matchAll(pattern)], where);
    return found ? splice(found.index, found[0].length, put(found[0])) : text;
  };
  const ways = [
    () => splice(at, 1, text[what % text.length] ?? ""),
    () => splice(at, 1, pick(words, what)),
    () => splice(at, 0, pick(words, what)),
    () => splice(at, what % 2, pick(ODD, what >> 1)),
    () => splice(at, 1 + (what % 8), ""),
    () => splice(at, 0, text.substr(what % text.length, kind % 40)),
    () => swap(/\d+/g, () => String(pick(NUMBERS, what))),
    () => swap(/\d+/g, (old) => String(Number(old) + (what % 5) - 2)),
    () => swap(/[a-z]+/gi, () => pick([...words, ...NAMES], what)),
    () => swap(/[^\n;]*[\n;]/g, (old) => old.repeat(what % 3)),
    () => swap(/[\n;]/g, (old) => old + pick(words, what)),
    () => (what % 3 ? splice(at, 0, text.charAt(at).repeat(what % 600)) : text.slice(0, at)),
  ];
  return pick(ways, kind)();
}

/** `words` are those that the reader knows. */
export function mutatedText(samples: fc.Arbitrary<string>, words: readonly string[], most = 3): fc.Arbitrary<string> {
  return fc.tuple(samples, edits(most)).map(([text, list]) => list.reduce((t, edit) => editText(t, edit, words), text));
}

export function editBytes(bytes: Uint8Array, [kind, where, what]: number[]): Uint8Array {
  const at = where % (bytes.length + 1);
  const [before, after] = [bytes.subarray(0, at), bytes.subarray(at)];
  const ways = [
    () => [before, [after[0] ^ (1 << (what % 8))], after.subarray(1)],
    () => [before, [what], after.subarray(1)],
    () => [before, new Uint8Array(after.subarray(0, 4).length).fill(what % 2 ? 255 : 0), after.subarray(4)],
    () => [before, [what], after],
    () => [before, after.subarray(1 + (what % 8))],
    () => [before],
  ];
  return new Uint8Array(Buffer.concat(pick(ways, kind)().map((part) => Uint8Array.from(part))));
}

const ENCODINGS = [
  (text: string) => Buffer.from(text),
  (text: string) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text: string) => Buffer.from(text, "utf16le").swap16(),
  (text: string) => Buffer.from(text, "latin1"),
];

/** Mostly the text itself; otherwise its bytes in some encoding, perhaps damaged; now and then junk. */
export function asFile(texts: fc.Arbitrary<string>): fc.Arbitrary<string | Uint8Array> {
  const bytes = fc.tuple(texts, among(ENCODINGS)).map(([text, encode]) => new Uint8Array(encode(text)));
  return fc.oneof(
    { weight: 14, arbitrary: texts },
    { weight: 2, arbitrary: bytes },
    { weight: 2, arbitrary: fc.tuple(bytes, edits(2)).map(([file, list]) => list.reduce(editBytes, file)) },
    fc.uint8Array({ maxLength: 200, size: "max" }),
    fc.string({ unit: "binary" }),
  );
}

const JSON_VALUES = [...NUMBERS, Number.MAX_SAFE_INTEGER, 8.64e15, null, true, false, "", "x", [], {}, [[]], ...NAMES];

function slotsOf(value: unknown): [holder: object, key: string][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => [[value, key], ...slotsOf(item)]);
}

/** A copy of plain data with parts of it replaced, dropped, renamed or moved. */
export function editData<Data>(data: Data, list: number[][], values: readonly unknown[] = JSON_VALUES): Data {
  const copy = structuredClone(data);
  for (const [kind, where, what] of list) {
    const slots = slotsOf(copy);
    if (slots.length === 0) break;
    const [holder, key] = pick(slots, where);
    const [otherHolder, otherKey] = pick(slots, what);
    const old = holder[key];
    // Assigning to "__proto__" would not make a key of it, as JSON.parse does.
    const put = (name: string, value: unknown) =>
      Reflect.defineProperty(holder, name, { value, enumerable: true, writable: true, configurable: true });
    const rename = (name: string) => !Array.isArray(holder) && put(name, old) && delete holder[key];
    const text = (from: string) => editText(from, [kind >> 4, where >> 4, what], ["/", "snake", "shooter", "daily"]);
    const ways = [
      () => put(key, structuredClone(pick(values, what))),
      () => put(key, structuredClone(otherHolder[otherKey])),
      () => put(key, typeof old === "string" ? text(old) : typeof old === "number" ? pick(NUMBERS, what) : old),
      () => put(key, typeof old === "number" ? old + (what % 5) - 2 : old),
      () => (Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key]),
      () => rename(what % 2 ? pick(NAMES, what >> 1) : text(key)),
    ];
    pick(ways, kind)();
  }
  return copy;
}

// A level as one word for a link: a version mark, the body's length, the body, and the body's checksum.
// The body is the level's text, deflated, in base64url. The checksum comes last because chat programs leave a
// closing "-" or "_" out of a link.

import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { formatLevel, type Level, OuroError, parseLevel } from "../../engine/index.ts";

export const LONGEST_PACKED = 200_000;
export const MOST_UNPACKED_BYTES = 1_000_000;

const VERSION = "1";
const LENGTH_DIGITS = 4;
const CHECKSUM_DIGITS = 7;
const BODY_AT = VERSION.length + LENGTH_DIGITS;
/** Deflate shrinks at most 1,032 times, so a slice this long unpacks to about the limit at worst. */
const SLICE_BYTES = 1024;

const failure = (cause: string): OuroError => new OuroError(`the level’s link ${cause}`);
const altered = (): OuroError => failure("has been altered; ask for it again");
const tooLong = (): OuroError => failure(`would pass the limit of ${LONGEST_PACKED.toLocaleString("en")} characters`);
const tooLarge = (): OuroError =>
  failure(`holds more than the limit of ${MOST_UNPACKED_BYTES.toLocaleString("en")} bytes`);

function digits(value: number, count: number): string {
  return value.toString(36).padStart(count, "0");
}

/** FNV-1a. */
function checksum(body: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < body.length; i++) hash = Math.imul(hash ^ body.charCodeAt(i), 0x01000193);
  return digits(hash >>> 0, CHECKSUM_DIGITS);
}

/** Undoes what mail and chat do to a link: escapes, typographic dashes, line breaks, quoting and punctuation. */
function tidy(packed: string): string {
  return packed
    .replace(/%(?:25)*([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replaceAll("—", "--")
    .replace(/[‐‑]/g, "-")
    .replace(/[^\w-]/g, "");
}

function inflate(body: string): Uint8Array {
  const text = new Uint8Array(MOST_UNPACKED_BYTES);
  let length = 0;
  const stream = new Inflate((part) => {
    if (length + part.length > text.length) throw tooLarge();
    text.set(part, length);
    length += part.length;
  });
  try {
    const bytes = strToU8(atob(body.replaceAll("-", "+").replaceAll("_", "/")), true);
    for (let at = 0; at < bytes.length; at += SLICE_BYTES)
      stream.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  } catch (error) {
    throw error instanceof OuroError ? error : altered();
  }
  return text.subarray(0, length);
}

export function packLevel(level: Level): string {
  const text = strToU8(formatLevel(level));
  if (text.length > MOST_UNPACKED_BYTES) throw tooLarge();
  const base64 = btoa(strFromU8(deflateSync(text, { level: 9 }), true));
  const body = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const packed = VERSION + digits(body.length, LENGTH_DIGITS) + body + checksum(body);
  if (packed.length > LONGEST_PACKED) throw tooLong();
  return packed;
}

/** Whatever follows the checksum is the chat's, and is ignored. */
export function unpackLevel(packed: string): Level {
  if (packed.length > LONGEST_PACKED) throw tooLong();
  const word = tidy(packed);
  if (/^[2-9]/.test(word)) throw failure("was made by a newer Ouro; reload the page or update it");
  if (!/^(1[0-9a-z]{4}|1[0-9a-z]{0,3}$|$)/.test(word)) throw altered();
  const end = BODY_AT + (Number.parseInt(word.slice(VERSION.length, BODY_AT), 36) || 0);
  if (word.length < end + CHECKSUM_DIGITS) {
    const hasItsEnd = word.length > BODY_AT && word.endsWith(checksum(word.slice(BODY_AT, -CHECKSUM_DIGITS)));
    throw hasItsEnd ? altered() : failure("is cut short; copy the whole of it");
  }
  const body = word.slice(BODY_AT, end);
  if (!word.startsWith(checksum(body), end)) throw altered();
  return parseLevel(inflate(body));
}

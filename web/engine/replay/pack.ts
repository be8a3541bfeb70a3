// Packs a text into one word for a link: a version mark, the body's length, the body, and the body's checksum.
// The body is the text, deflated, in base64url. The checksum comes last because chat programs leave a
// closing "-" or "_" out of a link.

import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { deflateSync, Inflate, strToU8 } from "fflate";
import { OuroError } from "../error.ts";
import { LIMITS } from "../limits.ts";

const VERSION = "1";
const LENGTH_DIGITS = 4;
const CHECKSUM_DIGITS = 7;
const BODY_AT = VERSION.length + LENGTH_DIGITS;
/** Deflate shrinks at most 1,032 times, so a slice this long unpacks to about a megabyte at worst. */
const SLICE_BYTES = 1024;

export type LinkFault = "altered" | "cutShort" | "newer" | "tooLong" | "tooLarge";

/** What a link holds. */
export interface Payload {
  readonly mostBytes: number;
  /** Words an error, which the page does in its own language. `most` is the limit that was passed, if one was. */
  explain(fault: LinkFault, most: number): string;
}

function failure({ explain }: Payload, fault: LinkFault, most = 0): OuroError {
  return new OuroError(explain(fault, most));
}

const altered = (payload: Payload): OuroError => failure(payload, "altered");
const tooLong = (payload: Payload): OuroError => failure(payload, "tooLong", LIMITS.link.packedLength);
const tooLarge = (payload: Payload): OuroError => failure(payload, "tooLarge", payload.mostBytes);

function digits(value: number, count: number): string {
  return value.toString(36).padStart(count, "0");
}

export function fnv1a(ascii: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < ascii.length; i++) hash = Math.imul(hash ^ ascii.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

function checksum(body: string): string {
  return digits(fnv1a(body), CHECKSUM_DIGITS);
}

/** Undoes what mail and chat do to a link: escapes, typographic dashes, line breaks, quoting and punctuation. */
function tidy(packed: string): string {
  return packed
    .replace(/%(?:25)*([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replaceAll("—", "--")
    .replace(/[‐‑]/g, "-")
    .replace(/[^\w-]/g, "");
}

function inflate(payload: Payload, body: string): Uint8Array {
  const unpacked = new Uint8Array(payload.mostBytes);
  let length = 0;
  const stream = new Inflate((part) => {
    if (length + part.length > unpacked.length) throw tooLarge(payload);
    unpacked.set(part, length);
    length += part.length;
  });
  try {
    const bytes = fromBase64url(body);
    for (let at = 0; at < bytes.length; at += SLICE_BYTES)
      stream.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  } catch (error) {
    throw error instanceof OuroError ? error : altered(payload);
  }
  return unpacked.subarray(0, length);
}

export function pack(payload: Payload, content: string): string {
  const bytes = strToU8(content);
  if (bytes.length > payload.mostBytes) throw tooLarge(payload);
  const body = toBase64url(deflateSync(bytes, { level: 9 }));
  const packed = VERSION + digits(body.length, LENGTH_DIGITS) + body + checksum(body);
  if (packed.length > LIMITS.link.packedLength) throw tooLong(payload);
  return packed;
}

/** Whatever follows the checksum was added by a chat program, and is ignored. */
export function unpack(payload: Payload, packed: string): Uint8Array {
  if (packed.length > LIMITS.link.packedLength) throw tooLong(payload);
  const word = tidy(packed);
  if (/^[2-9]/.test(word)) throw failure(payload, "newer");
  if (!/^(1[0-9a-z]{4}|1[0-9a-z]{0,3}$|$)/.test(word)) throw altered(payload);
  const end = BODY_AT + (Number.parseInt(word.slice(VERSION.length, BODY_AT), 36) || 0);
  if (word.length < end + CHECKSUM_DIGITS) {
    const hasItsEnd = word.length > BODY_AT && word.endsWith(checksum(word.slice(BODY_AT, -CHECKSUM_DIGITS)));
    throw hasItsEnd ? altered(payload) : failure(payload, "cutShort");
  }
  const body = word.slice(BODY_AT, end);
  if (!word.startsWith(checksum(body), end)) throw altered(payload);
  return inflate(payload, body);
}

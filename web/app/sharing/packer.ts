// A text as one word for a link: a version mark, the body's length, the body, and the body's checksum.
// The body is the text, deflated, in base64url. The checksum comes last because chat programs leave a
// closing "-" or "_" out of a link.

import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { OuroError } from "../../engine/index.ts";
import { text } from "../language/index.ts";

export const LONGEST_PACKED = 200_000;

const VERSION = "1";
const LENGTH_DIGITS = 4;
const CHECKSUM_DIGITS = 7;
const BODY_AT = VERSION.length + LENGTH_DIGITS;
/** Deflate shrinks at most 1,032 times, so a slice this long unpacks to about a megabyte at worst. */
const SLICE_BYTES = 1024;

/** What a link holds. */
export interface Cargo {
  /** What errors call it. */
  readonly name: keyof typeof text.links.cargoes;
  readonly mostBytes: number;
}

function failure({ name }: Cargo, cause: (cargo: string) => string): OuroError {
  return new OuroError(cause(text.links.cargoes[name]));
}

const altered = (cargo: Cargo): OuroError => failure(cargo, text.links.altered);
const tooLong = (cargo: Cargo): OuroError => failure(cargo, (name) => text.links.tooLong(name, LONGEST_PACKED));
const tooLarge = (cargo: Cargo): OuroError => failure(cargo, (name) => text.links.tooLarge(name, cargo.mostBytes));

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

function inflate(cargo: Cargo, body: string): Uint8Array {
  const unpacked = new Uint8Array(cargo.mostBytes);
  let length = 0;
  const stream = new Inflate((part) => {
    if (length + part.length > unpacked.length) throw tooLarge(cargo);
    unpacked.set(part, length);
    length += part.length;
  });
  try {
    const bytes = strToU8(atob(body.replaceAll("-", "+").replaceAll("_", "/")), true);
    for (let at = 0; at < bytes.length; at += SLICE_BYTES)
      stream.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  } catch (error) {
    throw error instanceof OuroError ? error : altered(cargo);
  }
  return unpacked.subarray(0, length);
}

export function pack(cargo: Cargo, content: string): string {
  const bytes = strToU8(content);
  if (bytes.length > cargo.mostBytes) throw tooLarge(cargo);
  const base64 = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true));
  const body = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const packed = VERSION + digits(body.length, LENGTH_DIGITS) + body + checksum(body);
  if (packed.length > LONGEST_PACKED) throw tooLong(cargo);
  return packed;
}

/** Whatever follows the checksum is the chat's, and is ignored. */
export function unpack(cargo: Cargo, packed: string): Uint8Array {
  if (packed.length > LONGEST_PACKED) throw tooLong(cargo);
  const word = tidy(packed);
  if (/^[2-9]/.test(word)) throw failure(cargo, text.links.newer);
  if (!/^(1[0-9a-z]{4}|1[0-9a-z]{0,3}$|$)/.test(word)) throw altered(cargo);
  const end = BODY_AT + (Number.parseInt(word.slice(VERSION.length, BODY_AT), 36) || 0);
  if (word.length < end + CHECKSUM_DIGITS) {
    const hasItsEnd = word.length > BODY_AT && word.endsWith(checksum(word.slice(BODY_AT, -CHECKSUM_DIGITS)));
    throw hasItsEnd ? altered(cargo) : failure(cargo, text.links.cutShort);
  }
  const body = word.slice(BODY_AT, end);
  if (!word.startsWith(checksum(body), end)) throw altered(cargo);
  return inflate(cargo, body);
}

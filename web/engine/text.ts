// From a file as someone saved it to text.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { cutText, isBytes } from "./checks.ts";
import { mustBe, typeName } from "./error.ts";

export const SAVE_AS_UTF8 = "save it as UTF-8";

/** What decoding puts in place of bytes that are not in the encoding. */
export const REPLACEMENT = "\ufffd";

/** Bytes are UTF-8, unless a byte order mark says UTF-16. `checkSize` is asked before anything is decoded. */
export function readText(input: unknown, name: string, checkSize: (size: number) => void): string {
  const source = typeName(input) === "ArrayBuffer" ? new Uint8Array(input as ArrayBuffer) : input;
  if (typeof source !== "string" && !isBytes(source)) throw mustBe(name, "a string or a Uint8Array", input);
  checkSize(source.length);
  return typeof source === "string" ? source : legacyHookDecode(source);
}

/** Another encoding, read as UTF-8, leaves U+FFFD; UTF-16 without its byte order mark leaves zeros. */
export function looksMisread(text: string): boolean {
  return text.includes(REPLACEMENT) || text.includes("\0");
}

/** Byte order marks, zero-width spaces and a terminal's colour codes, which nobody saw when they copied the text. */
export const UNSEEN = /[\ufeff\u200b\u2060]|\p{Cc}\[[\d;]{0,256}m/gu;

export function isLonger(text: string, most: number): boolean {
  return cutText(text, most).length < text.length;
}

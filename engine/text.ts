// From a file as someone saved it to text.

import { isBytes } from "./checks.ts";
import { mustBe, typeName } from "./error.ts";

// Every host has it, but the engine is compiled without any host's types.
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

/** Without a byte order mark, UTF-16 shows in the zero half of its ASCII characters. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (!bytes.includes(0)) return undefined;
  const units = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  // A zero byte alone does not tell: "─" is U+2500, which the other way round is "%".
  const isTelling = (unit: number): boolean => '\n\r .#=";'.includes(String.fromCharCode(unit));
  let lead = 0;
  for (let at = 0; at + 1 < bytes.length; at += 2) {
    lead += Number(isTelling(units.getUint16(at, true))) - Number(isTelling(units.getUint16(at)));
  }
  if (lead === 0 || bytes.length % 2 === 1) return undefined;
  return lead > 0 ? "utf-16le" : "utf-16be";
}

function decode(bytes: Uint8Array, warn?: (message: string) => void): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    warn?.("the file is not UTF-8, so it was read as Latin-1 (Windows-1252)");
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** `checkSize` is asked before anything is decoded. */
export function readText(
  input: unknown,
  name: string,
  checkSize: (size: number) => void,
  warn?: (message: string) => void,
): string {
  const source = typeName(input) === "ArrayBuffer" ? new Uint8Array(input as ArrayBuffer) : input;
  if (typeof source !== "string" && !isBytes(source)) throw mustBe(name, "a string or a Uint8Array", input);
  checkSize(source.length);
  return typeof source === "string" ? source : decode(source, warn);
}

/** Byte order marks, zero-width spaces and a terminal's colour codes, which nobody saw when they copied the text. */
export const UNSEEN = /[\ufeff\u200b\u2060]|\p{Cc}\[[\d;]{0,256}m/gu;

const PIECES_PER_JOIN = 4096;

/** As `replace` with a global pattern, which would hold all of millions of matches in memory at once. */
export function replaceMany(text: string, pattern: RegExp, put: (match: RegExpExecArray) => string = () => ""): string {
  let result = "";
  let pieces: string[] = [];
  let from = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const piece = text.slice(from, match.index) + put(match);
    from = pattern.lastIndex;
    if (piece === "" || pieces.push(piece) < PIECES_PER_JOIN) continue;
    result += pieces.join("");
    pieces = [];
  }
  return result + pieces.join("") + text.slice(from);
}

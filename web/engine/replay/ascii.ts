// Not every host has TextEncoder and TextDecoder as globals: Jest with jsdom does not.
import { utf8fromStringLoose, utf8toStringLoose } from "@exodus/bytes/utf8.js";

export function ascii(text: string): Uint8Array {
  return utf8fromStringLoose(text);
}

export function fromAscii(bytes: Uint8Array): string {
  return utf8toStringLoose(bytes);
}

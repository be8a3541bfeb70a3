import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type Payload, pack, unpack } from "../sharing/pack.ts";

const REPLAY: Payload = { name: "replay", mostBytes: 1_000_000 };

/** Throws an `OuroError` for a replay that is too long for a link. */
export function packReplay(text: string): string {
  return pack(REPLAY, text);
}

export function unpackReplay(packed: string): string {
  return legacyHookDecode(unpack(REPLAY, packed));
}

import { formatLevel, type Level, parseLevel } from "../../../engine/index.ts";
import { type Payload, pack, unpack } from "../../sharing/pack.ts";

export const MOST_UNPACKED_BYTES = 1_000_000;

const LEVEL: Payload = { name: "level", mostBytes: MOST_UNPACKED_BYTES };

export function packLevel(level: Level): string {
  return pack(LEVEL, formatLevel(level));
}

export function unpackLevel(packed: string): Level {
  return parseLevel(unpack(LEVEL, packed));
}

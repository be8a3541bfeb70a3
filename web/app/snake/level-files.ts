// Levels in links and in files.

import { cutText } from "../../engine/checks.ts";
import { formatLevel, type Level, OuroError, parseLevel } from "../../engine/index.ts";
import { LIMITS } from "../../engine/limits.ts";
import { text } from "../language/index.ts";
import type { Dropped } from "../sharing/drops.ts";
import { type Payload, pack, unpack } from "../sharing/pack.ts";
import { saveText } from "../sharing/share.tsx";

const LEVEL: Payload = { name: "level", mostBytes: LIMITS.link.levelBytes };

export function packLevel(level: Level): string {
  return pack(LEVEL, formatLevel(level));
}

export function unpackLevel(packed: string): Level {
  return parseLevel(unpack(LEVEL, packed));
}

const SHARED_LINK = /^\s*<?https?:\/\/[^\s#]*[?&#]level=([^&]*)/;
const LONGEST_FILE_NAME = 60;

/** A file goes to the reader as bytes, so that the reader sees its byte order mark. Text may be a shared link. */
export async function readLevel(dropped: Dropped): Promise<Level> {
  if (typeof dropped === "string") {
    const packed = SHARED_LINK.exec(dropped)?.[1];
    return packed === undefined ? parseLevel(dropped) : unpackLevel(packed);
  }
  if (dropped.size > LIMITS.level.fileBytes)
    throw new OuroError(text.editor.tooLarge(dropped.size, LIMITS.level.fileBytes));
  const bytes = await dropped.arrayBuffer().catch(() => {
    throw new OuroError(text.editor.unreadable);
  });
  const level = parseLevel(bytes);
  return { ...level, name: level.name || dropped.name.replace(/\.\w+$/, "") };
}

export function downloadLevel(level: Level): void {
  const words = level.name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["level"];
  const stem = cutText(words.join("-").toLowerCase(), LONGEST_FILE_NAME);
  saveText(`${stem}.txt`, formatLevel(level));
}

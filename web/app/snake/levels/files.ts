import { formatLevel, type Level, OuroError, parseLevel } from "../../../engine/index.ts";
import { LARGEST_LEVEL_FILE } from "../../../engine/level/limits.ts";
import { cutText } from "../../../engine/text.ts";
import { text } from "../../language/index.ts";
import type { Arrival } from "../../sharing/arrivals.ts";
import { saveText } from "../../sharing/save.ts";
import { unpackLevel } from "./pack.ts";

const SHARED_LINK = /^\s*<?https?:\/\/[^\s#]*[?&#]level=([^&]*)/;
const LONGEST_FILE_NAME = 60;

/** A file goes to the reader as bytes, so that the reader sees its byte order mark. Text may be a shared link. */
export async function readLevel(arrival: Arrival): Promise<Level> {
  if (typeof arrival === "string") {
    const packed = SHARED_LINK.exec(arrival)?.[1];
    return packed === undefined ? parseLevel(arrival) : unpackLevel(packed);
  }
  if (arrival.size > LARGEST_LEVEL_FILE) throw new OuroError(text.editor.tooLarge(arrival.size, LARGEST_LEVEL_FILE));
  const bytes = await arrival.arrayBuffer().catch(() => {
    throw new OuroError(text.editor.unreadable);
  });
  const level = parseLevel(bytes);
  return { ...level, name: level.name || arrival.name.replace(/\.\w+$/, "") };
}

export function saveLevel(level: Level): void {
  const words = level.name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["level"];
  const stem = cutText(words.join("-").toLowerCase(), LONGEST_FILE_NAME);
  saveText(`${stem}.txt`, formatLevel(level));
}

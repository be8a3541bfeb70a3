// Replays that are picked, dropped or pasted.

import { OuroError } from "../../engine/index.ts";
import { packedIn } from "../../engine/replay/link.ts";
import { checkReplaySize, readReplay } from "../../engine/replay/read.ts";
import { GAMES } from "../games.ts";
import { text } from "../language/index.ts";
import { followLink, type Link } from "../link.ts";
import { takeExport } from "../records/dropped.ts";
import type { Dropped } from "../sharing/drops.ts";
import { heldLink, replayLink, unpackReplay } from "./link.ts";

/** Enough of a file to hold a replay's first line, however it was quoted. */
const OPENING_BYTES = 4096;

async function bytesOf(file: Blob): Promise<ArrayBuffer> {
  checkReplaySize(file.size);
  return file.arrayBuffer().catch(() => {
    throw new OuroError(text.replays.unreadable);
  });
}

function linkTo(source: string | ArrayBuffer): Link {
  const replay = readReplay(source);
  return replayLink(replay.text, replay.players);
}

/** Throws an `OuroError` that says what is wrong with it. Text may be a shared link. */
export async function linkToDropped(dropped: Dropped): Promise<Link> {
  if (typeof dropped !== "string") return linkTo(await bytesOf(dropped));
  const packed = packedIn(dropped);
  return linkTo(packed === undefined ? dropped : unpackReplay(packed));
}

/** A damaged replay counts too. */
async function isReplay(dropped: Dropped): Promise<boolean> {
  if (typeof dropped === "string" && packedIn(dropped) !== undefined) return true;
  try {
    readReplay(typeof dropped === "string" ? dropped : await bytesOf(dropped.slice(0, OPENING_BYTES)));
    return true;
  } catch (error) {
    return error instanceof OuroError && error.message.startsWith("the replay ");
  }
}

/** Shows a replay, or why it cannot be shown. An export is imported, and anything else goes to the first game that takes drops. */
export async function openDropped(dropped: Dropped): Promise<void> {
  if (await takeExport(dropped)) return;
  const taker = Object.values(GAMES).find((game) => game.openDropped);
  if (await isReplay(dropped)) followLink(await linkToDropped(dropped).catch(heldLink));
  else await taker?.openDropped?.(dropped);
}

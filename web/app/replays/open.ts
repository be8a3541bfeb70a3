// Replays that are picked, dropped or pasted.

import { OuroError } from "../../engine/index.ts";
import { checkReplaySize } from "../../engine/replay/envelope.ts";
import { readReplay } from "../../engine/replay/read.ts";
import type { Link } from "../cabinet.ts";
import { text } from "../language/index.ts";
import { followLink } from "../link.ts";
import type { Arrival } from "../sharing/arrivals.ts";
import { refusalLink, replayLink } from "./link.ts";
import { unpackReplay } from "./pack.ts";

const SHARED_LINK = /^\s*<?https?:\/\/[^\s#]*[?&#]replay=([^&]*)/;
/** Enough of a file to hold a replay's first line, however it was quoted. */
const OPENING_BYTES = 4096;

async function bytesOf(file: Blob): Promise<ArrayBuffer> {
  checkReplaySize(file.size);
  return file.arrayBuffer().catch(() => {
    throw new OuroError(text.replays.unreadable);
  });
}

/** Throws an `OuroError` that says what is wrong with it. Text may be a shared link. */
export async function linkToArrival(arrival: Arrival): Promise<Link> {
  if (typeof arrival !== "string") return replayLink(readReplay(await bytesOf(arrival)).text);
  const packed = SHARED_LINK.exec(arrival)?.[1];
  return replayLink(readReplay(packed === undefined ? arrival : unpackReplay(packed)).text);
}

/** A damaged replay counts too. */
async function isReplay(arrival: Arrival): Promise<boolean> {
  if (typeof arrival === "string" && SHARED_LINK.test(arrival)) return true;
  try {
    readReplay(typeof arrival === "string" ? arrival : await bytesOf(arrival.slice(0, OPENING_BYTES)));
    return true;
  } catch (error) {
    return error instanceof OuroError && error.message.startsWith("the replay ");
  }
}

/** Shows a replay, or why it cannot be shown. Tells whether it was one. */
export async function welcomeReplay(arrival: Arrival): Promise<boolean> {
  if (!(await isReplay(arrival))) return false;
  followLink(await linkToArrival(arrival).catch(refusalLink));
  return true;
}

import { OuroError } from "../../engine/index.ts";
import type { Link } from "../cabinet.ts";
import { text } from "../language/index.ts";
import { packReplay, unpackReplay } from "./pack.ts";

/** The last replay that was too long for an address, or the error that came in place of one. */
let held: { readonly name: string; readonly found: unknown } | undefined;

function hold(found: unknown): Link {
  if (!held || held.found !== found) held = { name: Math.random().toString(36).slice(2), found };
  return { game: "replay", held: held.name };
}

/** A link that holds the whole replay, or nothing if it is too long for one. */
export function wholeLink(replay: string): Link | undefined {
  try {
    return { game: "replay", replay: packReplay(replay) };
  } catch (error) {
    if (error instanceof OuroError) return undefined;
    throw error;
  }
}

/** Leads to the viewer. A replay that is too long for an address waits in memory, until the page is closed. */
export function replayLink(replay: string): Link {
  return wholeLink(replay) ?? hold(replay);
}

/** Leads to an error, which then shows as that of any bad link does. */
export function refusalLink(error: unknown): Link {
  return hold(error);
}

/** Throws an `OuroError` for a bad link. */
export function replayIn(link: Link): string {
  if (link.held === undefined) return unpackReplay(link.replay ?? "");
  if (link.held !== held?.name) throw new OuroError(text.replays.notHeld);
  if (typeof held.found !== "string") throw held.found;
  return held.found;
}

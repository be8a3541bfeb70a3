import { OuroError } from "../engine/index.ts";
import { text } from "../language/index.ts";
import type { Link } from "../shell/cabinet.ts";
import { packReplay, unpackReplay } from "./pack.ts";

/** The last replay that was too long for an address. */
let held: { readonly name: string; readonly replay: string } | undefined;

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
  const link = wholeLink(replay);
  if (link) return link;
  if (held?.replay !== replay) held = { name: Date.now().toString(36), replay };
  return { game: "replay", held: held.name };
}

/** Throws an `OuroError` for a bad link. */
export function replayIn(link: Link): string {
  if (link.held === undefined) return unpackReplay(link.replay ?? "");
  if (link.held !== held?.name) throw new OuroError(text.replays.notHeld);
  return held.replay;
}

// Replays in links.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { OuroError } from "../../engine/index.ts";
import { LIMITS } from "../../engine/limits.ts";
import { type Player, withPlayers } from "../../engine/replay/players.ts";
import { text } from "../language/index.ts";
import type { Link } from "../link.ts";
import { type Payload, pack, unpack } from "../sharing/pack.ts";

const REPLAY: Payload = { name: "replay", mostBytes: LIMITS.link.replayBytes };

/** Throws an `OuroError` for a replay that is too long for a link. */
export function packReplay(replay: string): string {
  return pack(REPLAY, replay);
}

export function unpackReplay(packed: string): string {
  return legacyHookDecode(unpack(REPLAY, packed));
}

/** The last replay that was too long for an address, or the error that came in place of one. */
const held = { id: "", found: undefined as unknown };

/** A link to a replay in memory, or to an error, which then shows like that of any bad link. */
export function heldLink(found: unknown): Link {
  if (held.found !== found) Object.assign(held, { id: Math.random().toString(36).slice(2), found });
  return { game: "replay", held: held.id };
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

/**
 * Leads to the viewer, which follows that snake. A replay that is too long for an address waits in memory, until the page
 * is closed.
 */
export function replayLink(replay: string, players?: readonly Player[], snake = 0): Link {
  const named = withPlayers(replay, players);
  return { ...(wholeLink(named) ?? heldLink(named)), ...(snake > 0 && { snake: String(snake) }) };
}

/** Throws an `OuroError` for a bad link. */
export function replayIn(link: Link): string {
  if (link.held === undefined) return unpackReplay(link.replay ?? "");
  if (!held.id || link.held !== held.id) throw new OuroError(text.replays.notHeld);
  if (typeof held.found !== "string") throw held.found;
  return held.found;
}

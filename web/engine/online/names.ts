// The names of rooms and people, and where a room is on a server.

import { LIMITS } from "../limits.ts";

const ROOM_NAME = new RegExp(`^[\\p{L}\\p{M}\\p{N}_-]{1,${LIMITS.room.nameLength}}$`, "u");
/** Line breaks, controls, broken pairs, and the marks that would turn the text round them backwards. */
const UNPRINTABLE = /[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu;

/** Relative to the page, so that a site under a sub-path finds its own server. */
export const ROOMS_PATH = "rooms/";
export const HEALTH_PATH = "health";
/** With a page's origin under this name, the health check says whether that page is `welcome` in the rooms. */
export const ORIGIN_QUERY = "origin";

/**
 * The one spelling of a room's name, or nothing if it cannot be one. A server takes no other spelling, since a proxy
 * that hashes on the URL would send it elsewhere.
 */
export function roomNameOf(typed: string): string | undefined {
  const name = typed.normalize("NFKC").trim().toLowerCase().normalize("NFKC").replace(/\s+/g, "-");
  return ROOM_NAME.test(name) ? name : undefined;
}

export function pathOfRoom(name: string): string {
  return ROOMS_PATH + encodeURIComponent(name);
}

/** A person's name on one line. It may be empty, and the page then calls them by a number. */
export function tidyName(typed: string): string {
  return typed.replace(UNPRINTABLE, " ").trim();
}

export function fitsName(name: string): boolean {
  return [...name].length <= LIMITS.room.playerNameLength;
}

// The names of rooms and people, and where a room is on a server.

import { cutText } from "../checks.ts";
import { LIMITS } from "../limits.ts";

const ROOM_NAME = new RegExp(`^[\\p{L}\\p{M}\\p{N}_-]{1,${LIMITS.room.nameLength}}$`, "u");
/** Line breaks, controls, broken pairs, and the marks that would turn the text round them backwards. */
const UNPRINTABLE = /[\s\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
/** Letters and symbols that are drawn as a gap: the Hangul fillers, the empty Braille cell and the null notehead. */
const GAPS = /[\u115f\u1160\u3164\uffa0\u2800\u{1d159}]/gu;
/** These stay in a name, since emoji and some scripts are joined by them. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;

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

/** What is the same in names that read the same. */
export function foldName(name: string): string {
  return name.replace(INVISIBLE, "").normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

/** A person's name on one line. It is empty if nothing of it would show, and the page then calls them by a number. */
export function tidyName(typed: string): string {
  const name = typed.replace(UNPRINTABLE, " ").replace(GAPS, " ").replace(/ +/g, " ").trim();
  return /[^\p{M} ]/u.test(foldName(name)) ? name : "";
}

/** With a number at its end, if it would read as one of the `others`. */
export function distinctName(name: string, others: readonly string[]): string {
  const taken = new Set(others.map(foldName));
  let distinct = name;
  for (let count = 2; name && taken.has(foldName(distinct)); count++) {
    const ending = ` ${count}`;
    distinct = cutText(name, LIMITS.room.playerNameLength - ending.length).trimEnd() + ending;
  }
  return distinct;
}

export function fitsName(name: string): boolean {
  return [...name].length <= LIMITS.room.playerNameLength;
}

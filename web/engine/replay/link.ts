// The viewer's addresses, which the package, the page and the command all make here.

import * as v from "valibot";
import { fields, parseOptions, whole } from "../checks.ts";
import { mustBe, typeName } from "../error.ts";
import { LIMITS } from "../limits.ts";
import { type LinkFault, type Payload, pack, unpack } from "./pack.ts";
import { withPlayers } from "./players.ts";
import { type Replay, readReplay } from "./read.ts";

/** Where the viewer is. Both count from 0. */
export interface Position {
  readonly tick: number;
  readonly snake: number;
}

/** A replay is in its link, or `ouro watch` serves it under an id. */
type Source = { readonly packed: string } | { readonly served: string };

const PAGE = /^https?:\/\/[^\s/?#]+(\/[^\s?#]*)?([?#]|$)/i;
const SHARED_LINK = /^\s*<?https?:\/\/[^\s#]*[?&#]replay=([^&]*)/;
const USE_WATCH = 'save the replay as a file, and open that with "ouro watch FILE"';

function explain(fault: LinkFault, most: number): string {
  const limit = most.toLocaleString("en");
  return {
    altered: "the replay's link has been altered",
    cutShort: "the replay's link is cut short; copy the whole of it",
    newer: "the replay's link is from a newer version of Ouro",
    tooLong: `the replay is too long for a link, which holds at most ${limit} characters; ${USE_WATCH}`,
    tooLarge: `the replay is too long for a link, which unpacks to at most ${limit} bytes; ${USE_WATCH}`,
  }[fault];
}

const payload = (): Payload => ({ mostBytes: LIMITS.link.replayBytes, explain });

/** The packed replay, if the text is a shared link. */
export function packedIn(text: string): string | undefined {
  return SHARED_LINK.exec(text)?.[1];
}

export function readPacked(packed: string): Replay {
  return readReplay(unpack(payload(), packed));
}

/** Relative to the page. */
export function servedPath(id: string): string {
  return `replays/${encodeURIComponent(id)}`;
}

/** The last tick and the last snake. The shooter's ship counts as snake 0. */
export function lastPosition({ game, ticks, encoding }: Replay): Position {
  return { tick: ticks, snake: game === "snake" ? encoding.bytesPerTick - 1 : 0 };
}

/** A packed replay goes in the fragment, which is never sent: servers refuse long request lines. */
export function viewerAddress(page: string, source: Source, { tick, snake }: Partial<Position>): string {
  const place = (tick === undefined ? "" : `&tick=${tick}`) + (snake ? `&snake=${snake}` : "");
  const replay = "packed" in source ? `#replay=${source.packed}` : `&served=${source.served}`;
  return `${page.split(/[?#]/, 1)[0]}?game=replay${place}${replay}`;
}

function checkBase(base: unknown): string {
  const address = typeName(base) === "URL" ? String(base) : base;
  const page = typeof address === "string" && PAGE.exec(address);
  if (!page) throw mustBe("base", 'the address of the page, such as "http://127.0.0.1:4646/"', address);
  return page[1] ? page[0] : page[0].replace(/[?#]?$/, "/");
}

/**
 * The address at which a page served from `base` shows the replay: paused at `tick`, and following `snake`.
 * Throws an `OuroError` for a replay that cannot be read, or is too long for a link.
 */
export function replayLink(
  source: string | Uint8Array | ArrayBuffer,
  base: string | { readonly href: string },
  at: { readonly tick?: number; readonly snake?: number } = {},
): string {
  const replay = readReplay(source);
  const page = checkBase(base);
  const last = lastPosition(replay);
  const schema = fields({ tick: v.optional(whole(0, last.tick)), snake: v.optional(whole(0, last.snake)) });
  const position = parseOptions(schema, at);
  return viewerAddress(page, { packed: pack(payload(), withPlayers(replay.text, replay.players)) }, position);
}

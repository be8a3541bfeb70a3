// The match that `ouro match --watch` serves beside the page, and the links into it.

import { OuroError } from "../../engine/index.ts";
import { type MatchReport, matchPath, type Seat, type ServedGame } from "../../engine/served-match.ts";
import { text } from "../language/index.ts";
import type { Link } from "../link.ts";

/** A game's last moments start this many ticks before a death. */
const LAST_TICKS = 12;

/** The part of a link that names the match, its filter and the page of its list. */
function listIn({ match = "", only, first }: Link): Link {
  return { match, ...(only && { only }), ...(first && { first }) };
}

export function listLink(link: Link): Link {
  return { page: "match", ...listIn(link) };
}

export function gameLink(link: Link, number: number): Link {
  return { game: "replay", ...listIn(link), number: String(number) };
}

export function lastMomentsOf(ticks: number, seat: Seat): number {
  return Math.max(0, (seat.death?.tick ?? ticks) - LAST_TICKS);
}

/** The snake to follow: the one that the filter asks about, or else a loser. */
export function snakeOfInterest(seats: readonly Seat[], { only }: Link): number {
  const isAsked = ({ player, outcome, faults }: Seat): boolean =>
    only === "faults" ? faults > 0 : outcome === "loss" && (!only || String(player) === only);
  return Math.max(0, seats.findIndex(isAsked));
}

/** Nothing answers once the command has ended. */
function ask<Answer>(link: Link, query: Link, signal: AbortSignal): Promise<Answer | undefined> {
  const { match, ...list } = listIn(link);
  return fetch(`${matchPath(match)}?${new URLSearchParams({ ...list, ...query })}`, { signal })
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
}

export function fetchReport(link: Link, signal: AbortSignal): Promise<MatchReport | undefined> {
  return ask(link, {}, signal);
}

/** Kept, so that the game on screen can still be played on once the command has ended. */
let latest: { readonly key: string; readonly game: ServedGame } | undefined;

export async function fetchGame(link: Link, signal: AbortSignal): Promise<ServedGame> {
  const { match, number = "", only } = link;
  const key = [match, number, only].join();
  const answer = await ask<ServedGame>(link, { number }, signal);
  const game = answer ?? (latest?.key === key ? latest.game : undefined);
  if (!game) throw new OuroError(text.match.gone);
  latest = { key, game };
  return game;
}

// Serves the page on loopback, with the replays or the match that it is handed.

import { createHash, randomBytes } from "node:crypto";
import type { AddressInfo } from "node:net";
import { cutText } from "../web/engine/checks.ts";
import { type Position, servedPath, viewerAddress } from "../web/engine/replay/link.ts";
import {
  type ListedGame,
  type MatchReport,
  matchPath,
  type Seat,
  type ServedGame,
  type Standing,
} from "../web/engine/served-match.ts";
import { LOOPBACK, listen, urlsOf } from "./http.ts";
import { createSiteServer, SITE, type TextAt } from "./site.ts";

/** Of a match, the latest `games` are kept, or as many as fit into `bytes`. */
export const VIEWER_LIMITS = { games: 10_000, bytes: 64 * 2 ** 20, faults: 5, faultLength: 300 };

const ID_LENGTH = 24;
const GAMES_A_PAGE = 25;

/** Returns the page's address. It serves until the process ends. Without a port it chooses one as `ouro serve` does. */
async function servePage(textAt: TextAt, port?: number): Promise<string> {
  const server = createSiteServer(SITE, textAt);
  await listen(server, LOOPBACK, port);
  return urlsOf(server.address() as AddressInfo)[0];
}

/** Serves a replay from now on, and returns the address that shows it. */
export type ShowReplay = (replay: string, at?: Partial<Position>) => string;

export async function serveViewer(port?: number): Promise<ShowReplay> {
  const replays = new Map<string, string>();
  const page = await servePage((path) => replays.get(path), port);
  return (replay, at = {}) => {
    // Named by its hash, an address outlives a restart, never shows another replay, and cannot be guessed by another site.
    const served = createHash("sha256").update(replay).digest("hex").slice(0, ID_LENGTH);
    replays.set(`/${servedPath(served)}`, replay);
    return viewerAddress(page, { served }, at);
  };
}

export interface WatchedMatch {
  readonly players: readonly string[];
  /** How many are planned. */
  readonly games: number;
  /** By player. It is called whenever a page asks. */
  standings(): readonly Standing[];
}

export interface WatchedGame extends ListedGame {
  readonly replay: string;
}

interface KeptGame {
  readonly game: ListedGame;
  readonly replay: string;
  readonly bytes: number;
}

function withFewFaults(seat: Seat): Seat {
  const first = seat.firstFaults.slice(0, VIEWER_LIMITS.faults);
  return {
    ...seat,
    firstFaults: first.map(({ tick, message }) => ({ tick, message: cutText(message, VIEWER_LIMITS.faultLength) })),
  };
}

function passes({ seats }: ListedGame, only: string | null): boolean {
  if (only === null) return true;
  return seats.some(({ player, outcome, faults }) =>
    only === "faults" ? faults > 0 : outcome === "loss" && String(player) === only,
  );
}

/** The latest games of a match, and the answers to its page. */
export class MatchLog {
  /** Random, so that no other site can guess where the match is, even by a name that it points at this machine. */
  readonly id = randomBytes(ID_LENGTH / 2).toString("hex");
  readonly #match: WatchedMatch;
  readonly #kept: KeptGame[] = [];
  #bytes = 0;
  #played = 0;
  #isFinished = false;

  constructor(match: WatchedMatch) {
    this.#match = match;
  }

  /** Games come in the order of their numbers. */
  add({ number, ticks, isCapped, seats, replay }: WatchedGame): void {
    const listed = JSON.stringify({ number, ticks, isCapped, seats: seats.map(withFewFaults) });
    // It keeps a copy, since a string that was cut from a long one holds on to the whole.
    const kept = { game: JSON.parse(listed), replay, bytes: listed.length + replay.length };
    this.#kept.push(kept);
    this.#bytes += kept.bytes;
    this.#played++;
    while (this.#kept.length > VIEWER_LIMITS.games || (this.#bytes > VIEWER_LIMITS.bytes && this.#kept.length > 1))
      this.#bytes -= (this.#kept.shift() as KeptGame).bytes;
  }

  finish(): void {
    this.#isFinished = true;
  }

  readonly textAt: TextAt = (path, query) => {
    if (path !== `/${matchPath(this.id)}`) return undefined;
    const games = this.#kept.map(({ game }) => game).filter((game) => passes(game, query.get("only")));
    const number = query.get("number");
    return JSON.stringify(
      number === null ? this.#report(games, Number(query.get("first"))) : this.#game(games, Number(number)),
    );
  };

  #report(games: readonly ListedGame[], first: number): MatchReport {
    const start = games.findLastIndex(({ number }) => number < first) + 1;
    return {
      players: this.#match.players,
      standings: this.#match.standings(),
      planned: this.#match.games,
      played: this.#played,
      kept: this.#kept.length,
      isFinished: this.#isFinished,
      games: games.slice(start, start + GAMES_A_PAGE),
      previous: start > 0 ? games[Math.max(0, start - GAMES_A_PAGE)].number : undefined,
      next: games.at(start + GAMES_A_PAGE)?.number,
    };
  }

  #game(games: readonly ListedGame[], wanted: number): ServedGame | undefined {
    const kept = this.#kept.find(({ game }) => game.number === wanted);
    return (
      kept && {
        ...kept.game,
        players: this.#match.players,
        replay: kept.replay,
        previous: games.findLast(({ number }) => number < wanted)?.number,
        next: games.find(({ number }) => number > wanted)?.number,
      }
    );
  }
}

export interface MatchViewer extends Pick<MatchLog, "add" | "finish"> {
  readonly address: string;
}

/** Shows a match at one address, while it is played and afterwards. */
export async function serveMatch(match: WatchedMatch, port?: number): Promise<MatchViewer> {
  const log = new MatchLog(match);
  const page = await servePage(log.textAt, port);
  return { address: `${page}?page=match&match=${log.id}`, add: (game) => log.add(game), finish: () => log.finish() };
}

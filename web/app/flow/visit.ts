// From a link to what it shows. What is ready at once is delivered at once, so that a key acts within its own frame.

import { isOutOfMemory } from "../../engine/error.ts";
import { OuroError } from "../../engine/index.ts";
import type { Mixer } from "../../player/audio/mixer.ts";
import type { Cabinet, GameModule, Link, Loaded, PageModule, Session } from "../cabinet.ts";
import { explain } from "../failures.ts";
import { text } from "../language/index.ts";
import { bestScore, type Unfinished, unfinishedAt, unfinishedGames, withoutLocked } from "../storage/games.ts";

const LONGEST_QUOTED_NAME = 40;
/** What a link can name. */
const KINDS = ["room", "game", "page"] as const;

export interface Play {
  readonly link: Link;
  readonly module: GameModule;
  readonly session: Session;
  /** The best score before this game. */
  readonly bestBefore: number;
  readonly resumed?: Unfinished;
}

/** The score that counts towards the best. */
export function recordOf(session: Session): number {
  return session.record ?? session.game.score;
}

export interface OpenPage extends PageModule {
  readonly link: Link;
}

/** With none of these, the link leads home. */
export interface Destination {
  readonly play?: Play;
  readonly page?: OpenPage;
  readonly notice?: string;
}

type Soon<Value> = Value | Promise<Value>;

function after<From, To>(value: Soon<From>, next: (value: From) => Soon<To>): Soon<To> {
  return value instanceof Promise ? value.then(next) : next(value);
}

function enter(loaded: Loaded, link: Link, mixer: Mixer): Soon<Destination> {
  if ("Page" in loaded) return { page: { ...loaded, link } };
  return after(loaded.open(link, mixer), (session) => ({
    play: { link, module: loaded, session, bestBefore: bestScore(session.recordKey) },
  }));
}

/** A module whose link leads to another game as time goes by. */
export interface DatedModule extends GameModule {
  /** False for a game that the link no longer means. Only a reload or its `id` brings that one back. */
  isCurrent(left: Unfinished): boolean;
}

function isCurrent(loaded: Loaded | DatedModule, left: Unfinished): boolean {
  return !("isCurrent" in loaded) || loaded.isCurrent(left);
}

/** Takes up the game that was left at this link, if there is one: the one with this `id`, or else the latest. */
function enterOrResume(
  loaded: Loaded,
  link: Link,
  id: string | undefined,
  mixer: Mixer,
  reloaded: boolean,
): Soon<Destination> {
  const left = unfinishedAt(link).filter((game) =>
    id === undefined ? reloaded || isCurrent(loaded, game) : game.id === id,
  );
  if ("Page" in loaded || !loaded.kept || left.length === 0) return enter(loaded, link, mixer);
  return withoutLocked(left).then(async ([game]) => {
    if (!game) return enter(loaded, link, mixer);
    const { resume } = await import("./resume.ts");
    return { play: await resume(loaded, game, mixer) };
  });
}

function failed(error: unknown): Destination {
  if (isOutOfMemory(error)) return { notice: text.failure.outOfMemory };
  if (error instanceof OuroError) return { notice: text.failure.cannotOpen(error.message) };
  console.error(error);
  return { notice: explain(error) };
}

function guarded(work: () => Soon<Destination>): Soon<Destination> {
  try {
    const destination = work();
    return destination instanceof Promise ? destination.catch(failed) : destination;
  } catch (error) {
    return failed(error);
  }
}

function kindOf(link: Link): (typeof KINDS)[number] | undefined {
  return KINDS.find((kind) => kind in link);
}

export function visit(
  cabinets: readonly Cabinet[],
  { resume, ...typed }: Link,
  mixer: Mixer,
  reloaded = false,
): Soon<Destination> {
  const kind = kindOf(typed);
  if (!kind) return {};
  const name = typed[kind];
  const link = { ...typed, [kind]: name.trim().toLowerCase() };
  return guarded(() => {
    for (const cabinet of cabinets) {
      const loaded = cabinet.load(link);
      if (loaded) return after(loaded, (module) => enterOrResume(module, link, resume, mixer, reloaded));
    }
    return { notice: text.failure.unknown[kind](name.slice(0, LONGEST_QUOTED_NAME)) };
  });
}

function wasReloaded(): boolean {
  return performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "reload");
}

/** When the page opens, the bare address leads to the game that was left last. */
export function firstVisit(cabinets: readonly Cabinet[], link: Link, mixer: Mixer): Soon<Destination> {
  const left = kindOf(link) ? [] : unfinishedGames();
  if (left.length === 0) return visit(cabinets, link, mixer, wasReloaded());
  return withoutLocked(left).then(([game]) => visit(cabinets, game ? { ...game.link, resume: game.id } : link, mixer));
}

/** Another game from a module that is loaded already. */
export function revisit(module: GameModule, link: Link, mixer: Mixer): Soon<Destination> {
  return guarded(() => enter(module, link, mixer));
}

// Where a link leads: home, a page, a new game, or one that was left there.

import type { Resumed } from "./autosave.ts";
import { text } from "./language/index.ts";
import type { Link } from "./link.ts";
import type { FindRoute, GameRoute, PageRoute, Route, Screen } from "./route.ts";
import { type Unfinished, unfinishedAt, unfinishedGames, withoutLocked } from "./storage/games.ts";

const LONGEST_QUOTED_NAME = 40;
/** What a link can name. */
const KINDS = ["room", "game", "page"] as const;

export interface GamePlace {
  readonly kind: "game";
  readonly link: Link;
  readonly route: GameRoute;
  readonly screen: Screen;
  readonly isResumed: boolean;
}

export type Place =
  | { readonly kind: "home"; readonly notice?: string }
  | { readonly kind: "loading"; readonly progress?: { readonly label: string; readonly percent: number } }
  | { readonly kind: "page"; readonly link: Link; readonly route: PageRoute }
  | GamePlace;

/** How to reach a place within one visit. */
export interface Trip {
  readonly findRoute: FindRoute;
  open(route: GameRoute, link: Link, resumed?: Resumed): Soon<Place>;
}

export type Soon<Value> = Value | Promise<Value>;

export function after<From, To>(value: Soon<From>, next: (value: From) => Soon<To>): Soon<To> {
  return value instanceof Promise ? value.then(next) : next(value);
}

function kindOf(link: Link): (typeof KINDS)[number] | undefined {
  return KINDS.find((kind) => kind in link);
}

export function isSame(one: Link, other: Link): boolean {
  return Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);
}

function wasReloaded(): boolean {
  return performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "reload");
}

function unfinishedFor(route: GameRoute, link: Link, isReload: boolean): Unfinished[] {
  if (!route.resumes) return [];
  const takesAny = route.resumesAny && !isReload && isSame(link, { game: link.game });
  return takesAny ? unfinishedGames().filter((game) => game.link.game === link.game) : unfinishedAt(link);
}

export function placeAt({ resume: id, ...typed }: Link, trip: Trip, isReload = false): Soon<Place> {
  const kind = kindOf(typed);
  if (!kind) return { kind: "home" };
  const link = { ...typed, [kind]: typed[kind].trim().toLowerCase() };
  const found = trip.findRoute(link);
  if (!found) return { kind: "home", notice: text.failure.unknown[kind](typed[kind].slice(0, LONGEST_QUOTED_NAME)) };
  return after(found, (route: Route): Soon<Place> => {
    if ("Page" in route) return { kind: "page", link, route };
    // A game that was left at this link is resumed: the one that the link names, or else the latest.
    const left = unfinishedFor(route, link, isReload).filter((game) =>
      id === undefined ? isReload || (route.isCurrent?.(game.recordKey) ?? true) : game.id === id,
    );
    const open = (resumed?: Resumed): Soon<Place> => trip.open(route, resumed?.link ?? link, resumed);
    if (left.length === 0) return open();
    return withoutLocked(left).then(async ([game]) =>
      game ? (await import("./resume.ts")).resume(game, open) : open(),
    );
  });
}

/** As the page opens, the bare address leads to the game that was left last, but a reload stays at home. */
export function firstPlaceAt(link: Link, trip: Trip): Soon<Place> {
  const left = kindOf(link) || wasReloaded() ? [] : unfinishedGames();
  if (left.length === 0) return placeAt(link, trip, wasReloaded());
  return withoutLocked(left).then(([game]) => placeAt(game ? { ...game.link, resume: game.id } : link, trip));
}

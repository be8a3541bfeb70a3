// What a link can lead to: a page, or a game's screen. `routes.ts` gathers them.

import type { ComponentChild, ComponentType } from "preact";
import type { Autosave, Resumed, SavingHost } from "./autosave.ts";
import type { Link } from "./link.ts";
import type { Play, PlayHost } from "./play.ts";
import type { Question } from "./screens/ask.tsx";
import type { Tile } from "./screens/controls.tsx";
import type { IconName } from "./screens/icons.tsx";

/** One opening of a link. Its `signal` aborts when the screen is left. */
export interface Visit extends PlayHost, SavingHost {
  readonly resumed?: Resumed;
  /** Names long work on the loading screen. `share` is from 0 to 1. */
  showProgress(label: string, share: number): void;
  /** The game on screen now goes by this link, as a round does once its win is in it. */
  relink(link: Link): void;
  /** Brings this screen back if it waits behind a replay. */
  comeBack(): void;
}

/** How a screen gives way. "address" is Back, Forward or a link. "unload" is a reload or a closed tab. */
export type Way = "restart" | "rules" | "quit" | "address" | "unload";

export interface Screen {
  /** The bar, cards and panels round the player. */
  readonly view: ComponentChild;
  readonly play: Play;
  /** Set if the game counts in the records. */
  readonly autosave?: Autosave;
  /**
   * What to ask first if more than the run would be lost, such as a match's wins.
   * `isKept` says that the run is stored, and `to` is where the way leads. `null` says that not even the run matters.
   */
  atStake?(way: Way, isKept: boolean, to?: Link): Question | null | undefined;
}

export interface SettingsProps {
  /** The link of the game on screen, if it is this one. */
  readonly link: Link | undefined;
  /** Starts the game on screen afresh under changed rules. The player may decline, so only `store` may store them. */
  reopen(link: Link, store?: () => void): void;
}

export interface GameRoute {
  /** The first tab of the settings. */
  readonly Settings?: ComponentType<SettingsProps>;
  /** Its games are autosaved, and one that was left unfinished comes back as the visit's `resumed`. */
  readonly resumes?: boolean;
  /** Mounts a player. Throws an `OuroError` for a bad link. */
  open(visit: Visit): Screen | Promise<Screen>;
  /** False for an unfinished game that the link no longer means. Only a reload or its `id` brings that one back. */
  isCurrent?(recordKey: string | undefined): boolean;
  /** Its bare link resumes the latest of its games, whatever was chosen for that one. */
  readonly resumesAny?: boolean;
}

export interface PageProps {
  readonly link: Link;
  choose(link: Link): void;
  quit(): void;
}

/** A screen that is not a game. It fills the window with a `<main>`, and the keyboard is its own. */
export interface PageRoute {
  readonly Page: ComponentType<PageProps>;
  /** It shows the unfinished games, so no remark need say where they are. */
  readonly listsUnfinished?: boolean;
}

export type Route = GameRoute | PageRoute;

/** Gives what a link leads to, if anything. The link's `game`, `page` or `room` is in lower case. */
export type FindRoute = (link: Link) => Route | Promise<Route> | undefined;

/** By a link's `game=…` or `page=…`. A screen's code is fetched when it is first wanted. */
export type Routes = Readonly<Record<string, () => Route | Promise<Route>>>;

export interface Shortcut {
  readonly link: Link;
  readonly title: string;
  readonly icon: IconName;
}

export interface HomeEntries {
  /** What "Play" leads to. The home screen offers its settings. */
  readonly play: Pick<Tile, "link" | "recordKey"> & Pick<GameRoute, "Settings"> & { readonly picture: ComponentChild };
  /** One that is `featured` comes first. */
  readonly tiles: readonly (Tile & { readonly picture: ComponentChild; readonly featured?: boolean })[];
  /** Beside "Play". */
  readonly ways: readonly Shortcut[];
  /** At the foot of the page. */
  readonly shortcuts: readonly Shortcut[];
}

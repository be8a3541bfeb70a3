// All that the shell knows of a game. A game is added by handing `startShell` one more `Cabinet`.

import type { ComponentType } from "preact";
import type { Game } from "../engine/index.ts";
import type { Mixer } from "./audio/mixer.ts";
import type { Tune } from "./audio/tune.ts";
import type { Surface } from "./paint/surface.ts";

/** The values of an address's query, which say what to play: `{ game: "snake", preset: "box" }`. */
export type Link = Readonly<Record<string, string>>;

export type Heading = "up" | "right" | "down" | "left";

/** One game on screen, from ready to over. */
export interface Session {
  readonly game: Game;
  readonly title: string;
  /** What a screen reader calls the canvas. */
  readonly label: string;
  readonly hints: { readonly keys: string; readonly touch: string };
  /** The page's colour round the canvas. */
  readonly backdrop: string;
  /** Games with the same key share a best score. */
  readonly recordKey: string;
  /** Set if the game starts itself again this long after a loss, without asking. */
  readonly restartsAfterMs?: number;
  /** Why the game ended, as a sentence. */
  readonly outcome: string;
  start(): void;
  steer(heading: Heading): void;
  /** Plays the ticks that are due after `ms` more of play. */
  advance(ms: number): void;
  /** Called every frame on every screen, `ms` after the last time. */
  paint(surface: Surface, ms: number): void;
  dispose(): void;
}

export interface SettingsProps {
  /** The link of the game on screen, if it is this one. */
  readonly link: Link | undefined;
  /** Starts the game on screen afresh under changed rules. */
  reopen(link: Link): void;
}

/** The part of a game that may be loaded only when it is chosen. */
export interface GameModule {
  readonly tune: Tune;
  readonly Settings: ComponentType<SettingsProps>;
  /** Throws an `OuroError` for a bad link. */
  open(link: Link, mixer: Mixer): Session;
}

/** A way in from the home screen. */
export interface Tile {
  readonly link: Link;
  readonly title: string;
  readonly caption: string;
  readonly recordKey: string;
  readonly Picture: ComponentType;
}

export interface Cabinet {
  /** The value of `game` in its links. */
  readonly id: string;
  /** The first tile of the first cabinet is the home screen's "Play". */
  tiles(): Tile[];
  load(): GameModule | Promise<GameModule>;
}

// All that the shell knows of a game. A game is added by handing `startShell` one more `Cabinet`.

import type { ComponentType } from "preact";
import type { Game } from "../engine/index.ts";
import type { Surface } from "../paint/surface.ts";
import type { Mixer } from "../player/audio/mixer.ts";
import type { Music } from "../player/audio/tune.ts";
import type { IconName } from "./screens/icons.tsx";
import type { StageProps } from "./screens/stage.tsx";
import type { Signal } from "./signal.ts";

/** The values of an address's query, which say what to show: `{ game: "snake", preset: "box" }`. */
export type Link = Readonly<Record<string, string>>;

export type Heading = "up" | "right" | "down" | "left";

/** Input for a game whose controls are held down, where others are steered by single presses and swipes. */
export interface Pad {
  /** What the on-screen pad needs buttons for, beside the directions. */
  readonly buttons: readonly ("bomb" | "focus")[];
  /** The controls that are down now on one device: headings, `fire`, `bomb` and `focus`. */
  hold(controls: ReadonlySet<string>, device: "keys" | "gamepad" | "screen"): void;
  /** Where a gamepad's stick stands, each way from -1 to 1. */
  tilt(x: number, y: number): void;
  /** A finger has landed, making this many. */
  touch(fingers: number): void;
  /** The first finger has moved, in CSS pixels. */
  drag(dx: number, dy: number): void;
}

/** A button that follows a link. */
export interface Way {
  readonly label: string;
  readonly link: Link;
}

/** What the card at the end of a game shows in place of the usual. */
export interface Ending {
  readonly title?: string;
  /** In place of the score. */
  readonly Result?: ComponentType;
  /** In place of playing again: another game of the same module. */
  readonly next?: Way;
}

/** A game whose clock runs on another machine. It says which screen shows, and cannot be paused or restarted. */
export interface Remote {
  readonly screen: "ready" | "playing" | "over";
  readonly changed: Signal;
  /** In place of the shell's cards, on every screen. */
  readonly Overlay: ComponentType<StageProps>;
  /** A game of the player's own is under way, which calls them back from a replay. */
  readonly needsPlayer: boolean;
  /** The player is ready for the next game. */
  confirm(): void;
  /** The player leaves on purpose, and not by way of the browser's history. */
  quit(): void;
}

/** One game on screen, from ready to over. */
export interface Session {
  readonly game: Game;
  readonly title: string;
  /** What a screen reader calls the canvas. */
  readonly label: string;
  /** `keys` names the keys that are bound now, or a gamepad's buttons if that was used last. */
  readonly hints: { readonly keys: string; readonly touch: string };
  /** Where a prompt hides least of what matters. The default is the bottom. */
  readonly promptAt?: "top" | "bottom";
  /** The page's colour round the canvas. */
  readonly backdrop: string;
  /** Games with the same key share a best score. Without one, no score is shown or kept. */
  readonly recordKey: string | undefined;
  /** What counts towards the best score, if not the game's own. */
  readonly record?: number;
  /** Whether a person won, where the game's status does not tell. */
  readonly won?: boolean;
  /** Wins with the same key compete by fewest moves. */
  readonly movesKey?: string;
  readonly tune: Music;
  /** A show, which needs no key to start and goes on when the window loses focus. */
  readonly playsItself?: boolean;
  /** It pauses and ends in its own way, so the shell shows no card over it. */
  readonly ownsTime?: boolean;
  readonly remote?: Remote;
  /** How many share the keyboard. The default is 1. */
  readonly people?: number;
  /** A sentence to read before the start. */
  readonly brief?: string;
  /** Where leaving leads, if not home. */
  readonly back?: Way;
  readonly ending?: Ending;
  /** What a restart opens, if not the same link. */
  readonly again?: Link;
  /** In the bar, in place of the score and the best. */
  readonly Scores?: ComponentType;
  /** Lies over the canvas. */
  readonly Hud?: ComponentType;
  /** Controls of its own, below the canvas. */
  readonly Panel?: ComponentType;
  /** Set if the game starts itself again this long after a loss, without asking. */
  readonly restartsAfterMs?: number;
  /** How the game stands apart from its score, in sentences. A screen reader hears them whenever they change. */
  readonly news?: string;
  /** Why the game ended, as a sentence. */
  readonly outcome: string;
  /** Set if the wheel, a pinch and the zoom keys do anything. */
  readonly zoom?: (factor: number) => void;
  readonly pad?: Pad;
  /** Keys of its own while it plays, by `KeyboardEvent.code`. They come before the shell's. */
  readonly commands?: Partial<Record<string, () => void>>;
  start(): void;
  steer?(heading: Heading, player: number): void;
  /** Forgets input that was not yet played. */
  pause?(): void;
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

/** A game that was left unfinished, played back to where it stood. Settings may have changed since. */
export interface Resumed<Kind extends Game = Game> {
  readonly game: Kind;
  readonly recordKey: string | undefined;
  /** What counted towards the best. */
  readonly score: number;
}

/** The part of a game that may be loaded only when it is chosen. */
export interface GameModule {
  readonly Settings?: ComponentType<SettingsProps>;
  /** Choices that are offered on the ready screen. */
  readonly Lobby?: ComponentType<SettingsProps>;
  /** Its games count in the records, and one that is left unfinished comes back as `resumed`. */
  readonly kept?: boolean;
  /** Throws an `OuroError` for a bad link. */
  open(link: Link, mixer: Mixer, resumed?: Resumed): Session | Promise<Session>;
}

/** A screen that is not a game. It fills the window with a `<main>`, and the keyboard is its own. */
export interface PageModule {
  readonly Page: ComponentType<PageProps>;
  /** It shows the unfinished games, so the shell need not say where they are. */
  readonly listsUnfinished?: boolean;
}

export interface PageProps {
  readonly link: Link;
  choose(link: Link): void;
  quit(): void;
}

/** A way in from the home screen, with a picture. */
export interface Tile {
  readonly link: Link;
  readonly title: string;
  readonly caption: string;
  readonly recordKey?: string;
  readonly Picture: ComponentType;
  /** Comes first after "Play". */
  readonly featured?: boolean;
}

/** A smaller way in from the home screen. */
export interface Shortcut {
  readonly link: Link;
  readonly title: string;
  readonly icon: IconName;
  /** Stands beside "Play", and not at the foot of the page. */
  readonly featured?: boolean;
}

/** Something more to do with a game that has ended. */
export interface Encore {
  readonly label: string;
  readonly icon: IconName;
  /** The letter of its key. */
  readonly key: string;
  /** Gives what acts on the game's replay. If that returns a link, the game waits at its end while the player is there. */
  load(): Promise<(replay: string) => Link | undefined>;
}

export type Loaded = GameModule | PageModule;

export interface Cabinet {
  /** The first tile of the first cabinet is the home screen's "Play". */
  tiles?(): Tile[];
  shortcuts?(): Shortcut[];
  /** Offered at the end of any cabinet's game. */
  readonly encores?: readonly Encore[];
  /** What a link leads to, or nothing if the link is not this cabinet's. Its `game`, `page` or `room` is in lower case. */
  load(link: Link): Loaded | Promise<Loaded> | undefined;
}

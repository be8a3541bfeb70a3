// What the page needs to know of a game.

import type { Replay } from "../engine/replay/read.ts";
import type { Surface } from "../paint/surface.ts";
import type { HomeEntries, Routes, Shortcut } from "./route.ts";
import type { GameRule, GameScreens } from "./screens/local-stage.tsx";
import type { Dropped } from "./sharing/drops.ts";
import type { Unfinished } from "./storage/games.ts";

export interface RecordName {
  /** The heading that it is listed under. */
  readonly group: string;
  readonly title: string;
  /** How the rules differ from the default ones. */
  readonly details: readonly string[];
  /** Its place in the group, if that is not by title. */
  readonly order?: number;
}

/** A record key is the game's name and its rules, joined by slashes. Keys are stored, so their form never changes. */
export interface RecordKeys<Options> {
  /** The game's headings on the records page. */
  groups(): string[];
  /** Returns nothing for a key that this release does not know. */
  name(key: string): RecordName | undefined;
  /** Names an unfinished game of its own, where the name of its key will not do. */
  nameUnfinished?(game: Unfinished): Pick<RecordName, "title" | "details"> | undefined;
  /** An imported record must have been played with one of these. `played` is what its replay says. */
  optionsFor(key: string, played: Options): Options[] | Promise<Options[]>;
  /** Whether the key's records are wins, ranked by fewest moves. */
  countsMoves?(key: string): boolean;
  /** For a key whose records are ranked by time: finds the replay's, or nothing if it does not end at the key's mark. */
  timeOf?(key: string, replay: Replay): Generator<void, number | undefined> | undefined;
}

/** `day` counts from 1970. Players compare results by the date alone, so a day's options never change. */
export interface DailyGame<Options> {
  /** The day's options, and then any with which earlier releases play that day. Their records stay valid. */
  options(day: number, seed: number): Options[];
  /** The rules of a daily game, in words. */
  describe(options: Options): readonly string[];
  /** What the start card and the pause card say, if not just that list. */
  rule?(options: Options): GameRule;
  /** Comes before `paint`. */
  loadArt?(): Promise<unknown>;
  paint(surface: Surface, options: Options): void;
}

/** The ways into a game. They are in the first load, so they import their screens on demand. */
export interface GameMenu {
  readonly routes: Routes;
  /** The first game gives `play`. `tools` are shortcuts that come after the records. */
  home(): Partial<HomeEntries> & { readonly tools?: readonly Shortcut[] };
}

/** What the screens that suit any game need to know of each. */
export interface PageGame<Options = object> {
  /** What the replays and the daily game play it with. The result takes only games of this kind. */
  loadScreens(): Promise<GameScreens>;
  /** The game's name and rules, for a replay's caption. Empty parts are left out. */
  caption(options: Options): (string | false | undefined)[];
  /** Why a score under these options does not compare with others, if it does not. */
  caveat?(options: Options): string | undefined;
  readonly records: RecordKeys<Options>;
  readonly daily: DailyGame<Options>;
  /** Takes what is dropped or pasted on the home screen and is no replay. */
  openDropped?(dropped: Dropped): Promise<void>;
}

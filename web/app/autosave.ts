// Stores a game while it is in progress, and hands it to the records at its end.

import { type Game, OuroError } from "../engine/index.ts";
import type { Recorder } from "../engine/replay/recorder.ts";
import { MENU_SOUNDS } from "../player/audio/menu-sounds.ts";
import type { Mixer } from "../player/audio/mixer.ts";
import type { Link } from "./link.ts";
import type { Play } from "./play.ts";
import { newId } from "./storage/format.ts";
import {
  type AddToRecords,
  bestScore,
  type FinishedGame,
  finishGame,
  lockGame,
  removeUnfinished,
  saveUnfinished,
  type Unfinished,
} from "./storage/games.ts";
import { reportStorageFailure } from "./storage/stored.ts";

/** The most play that a crash can take away. */
const SAVE_EVERY_MS = 5000;

/** A game that was left unfinished, played back to where it stood. Settings may have changed since. */
export interface Resumed extends Unfinished {
  readonly game: Game;
}

export interface SavingHost {
  readonly link: Link;
  readonly signal: AbortSignal;
  readonly mixer: Mixer;
  readonly resumed?: Resumed;
  loadRecords(): Promise<AddToRecords>;
}

interface RecordRules {
  /** Asked at each save, since the language may change. */
  title(): string;
  /** Games with the same key share a best score. Without one, no score is shown or kept. */
  readonly recordKey?: string;
  /** Wins with the same key compete by fewest moves. */
  readonly movesKey?: string;
  /** Whether a person won, where the game's status does not tell. */
  hasWon?(): boolean;
}

export class Autosave {
  readonly #id = newId();
  readonly #host: SavingHost;
  readonly #play: Play;
  readonly #rules: RecordRules;
  #records: Promise<AddToRecords> | undefined;
  #unlock: (() => void) | undefined;
  /** The stored game that this one continues. It is removed only once this one is stored. */
  #continues: string | undefined;
  #ms: number;
  #savedMs: number;
  /** The tick at which storage has the game. */
  #storedTick: number | undefined;
  #startedItself = false;
  #isClosed = false;
  /** Set at the end, when the game's own score may become the best. */
  #bestBefore: number | undefined;

  constructor(host: SavingHost, play: Play, rules: RecordRules) {
    const { resumed, signal, mixer } = host;
    this.#host = host;
    this.#play = play;
    this.#rules = rules;
    this.#continues = resumed?.id;
    this.#storedTick = resumed?.game.tick;
    this.#ms = this.#savedMs = resumed?.ms ?? 0;

    let points = play.points.peek();
    play.onFrame((ms) => {
      const [before, best] = [points, this.bestToBeat ?? 0];
      points = play.points.peek();
      if (best > 0 && before <= best && points > best) mixer.play(MENU_SOUNDS.best);
      if (play.player.isRunning && !this.#isClosed) this.#count(ms);
      if (play.player.phase === "over") this.finish();
    });
    const unsubscribe = play.phase.subscribe((phase) => {
      if (phase === "paused") this.save();
      // Only a person resumes a game.
      else if (this.#play.isWaiting.peek() && phase === "playing") this.#startedItself = false;
    });
    signal.addEventListener("abort", unsubscribe);
  }

  /** The best score of other games, if this one's is kept. A component that reads it follows other tabs' games. */
  get bestToBeat(): number | undefined {
    const { recordKey } = this.#rules;
    return recordKey ? (this.#bestBefore ?? bestScore(recordKey)) : undefined;
  }

  /** Nobody asked for this game, so it is neither stored nor counted until somebody takes part. */
  markSelfStarted(): void {
    this.#startedItself = true;
  }

  get isPlayed(): boolean {
    const { tick, recorder }: Game & { readonly recorder?: Recorder } = this.#play.game;
    return tick > 0 && !(this.#startedItself && recorder?.tape.changes === "");
  }

  #count(ms: number): void {
    // Loaded from the start, so that a tab which closes right after the end has kept its record.
    void this.#loadRecords();
    this.#ms += ms;
    if (this.#ms - this.#savedMs >= SAVE_EVERY_MS) this.save();
  }

  /** `open` is false if the game is leaving the screen, for any tab to take up. Tells whether it was stored. */
  save(open = true): boolean {
    const { game } = this.#play;
    if (this.#isClosed || !this.isPlayed || game.status !== "running") return false;
    this.#savedMs = this.#ms;
    if (open) this.#unlock ??= lockGame(this.#id);
    else this.#release();
    const { replay, ...state } = this.#state();
    if (replay === undefined) return false;
    const { title, recordKey } = this.#rules;
    const about = { id: this.#id, link: this.#host.link, title: title(), recordKey };
    if (!saveUnfinished({ ...about, open, replay, ...state })) return this.#storedTick === game.tick;
    this.#storedTick = game.tick;
    if (this.#continues) removeUnfinished(this.#continues);
    this.#continues = undefined;
    return true;
  }

  /** The game leaves the screen, to be resumed later. Tells whether it was stored. One that was not ends here. */
  suspend(): boolean {
    if (this.#isClosed) return false;
    const isSaved = this.save(false);
    if (!isSaved) this.finish();
    this.#isClosed = true;
    return isSaved;
  }

  /** The game has ended or was given up, and must not come back. */
  finish(): void {
    const { game } = this.#play;
    if (this.#isClosed) return;
    this.#isClosed = true;
    if (!this.isPlayed) return;
    this.#bestBefore = this.bestToBeat;
    const { recordKey, movesKey, hasWon } = this.#rules;
    const won = hasWon?.() ?? game.status === "won";
    const solved = won && movesKey ? { key: movesKey, moves: game.tick } : undefined;
    const ids = this.#continues ? [this.#id, this.#continues] : [this.#id];
    const add: AddToRecords = async (unqueued) => (await this.#loadRecords())(unqueued);
    void finishGame({ recordKey, won, solved, ...this.#state() }, ids, add).finally(() => this.#release());
  }

  #state(): Pick<FinishedGame, "score" | "ms" | "at" | "replay"> {
    const state = { score: this.#play.points.peek(), ms: Math.round(this.#ms), at: Date.now() };
    try {
      return { ...state, replay: this.#play.game.replay() };
    } catch (error) {
      // The game has outgrown what a replay can hold.
      if (!(error instanceof OuroError)) throw error;
      return state;
    }
  }

  #loadRecords(): Promise<AddToRecords> {
    this.#records ??= this.#host.loadRecords().catch(() => async () => {
      reportStorageFailure();
      return false;
    });
    return this.#records;
  }

  #release(): void {
    this.#unlock?.();
    this.#unlock = undefined;
  }
}

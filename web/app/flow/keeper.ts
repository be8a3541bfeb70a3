import { OuroError } from "../../engine/index.ts";
import { newId } from "../storage/format.ts";
import {
  type AddToRecords,
  type FinishedGame,
  finishGame,
  lockGame,
  removeUnfinished,
  saveUnfinished,
} from "../storage/games.ts";
import { reportStorageFailure } from "../storage/stored.ts";
import { type Play, recordOf } from "./visit.ts";

/** The most play that a crash can take away. */
const SAVE_EVERY_MS = 5000;

/** Loads what keeps the records. */
export type Archive = () => Promise<AddToRecords>;

/** Stores one game while it is in progress, and hands it to the archive afterwards. */
export class Keeper {
  readonly #id = newId();
  readonly #play: Play;
  readonly #archive: Archive;
  #loaded: ReturnType<Archive> | undefined;
  #release: (() => void) | undefined;
  /** The stored game that this one continues. It is forgotten only once this one is stored. */
  #continues: string | undefined;
  #ms: number;
  #savedMs: number;

  constructor(play: Play, archive: Archive) {
    this.#play = play;
    this.#archive = archive;
    this.#continues = play.resumed?.id;
    this.#ms = this.#savedMs = play.resumed?.ms ?? 0;
  }

  /** Counts `ms` of play. */
  pass(ms: number): void {
    // Loaded from the start, so that a tab which closes right after the end has kept its record.
    void this.#load();
    this.#ms += ms;
    if (this.#ms - this.#savedMs >= SAVE_EVERY_MS) this.save();
  }

  /** `open` is false if the game is leaving the screen, for any tab to take up. Tells whether it was stored. */
  save(open = true): boolean {
    const { link, session, bestBefore } = this.#play;
    const { game, title, recordKey } = session;
    if (game.tick === 0 || game.status !== "running") return false;
    this.#savedMs = this.#ms;
    if (open) this.#release ??= lockGame(this.#id);
    else this.#letGo();
    const { replay, ...state } = this.#state();
    if (replay === undefined) return false;
    const saved = saveUnfinished({ id: this.#id, link, title, recordKey, bestBefore, open, replay, ...state });
    if (saved) this.#forgetContinued();
    return saved;
  }

  /** The game has ended or was given up, and must not come back. */
  close(): void {
    const { game, recordKey, movesKey, won = game.status === "won" } = this.#play.session;
    if (game.tick === 0) return;
    const solved = won && movesKey ? { key: movesKey, moves: game.tick } : undefined;
    const played = { recordKey, won, solved, ...this.#state() };
    const ids = this.#continues ? [this.#id, this.#continues] : [this.#id];
    void finishGame(played, ids, (unnoted) => this.#load().then((keep) => keep(unnoted))).finally(() => this.#letGo());
  }

  #state(): Pick<FinishedGame, "score" | "ms" | "at" | "replay"> {
    const { session } = this.#play;
    const state = { score: recordOf(session), ms: Math.round(this.#ms), at: Date.now() };
    try {
      return { ...state, replay: session.game.replay() };
    } catch (error) {
      if (!(error instanceof OuroError)) throw error;
      return state;
    }
  }

  #load(): ReturnType<Archive> {
    this.#loaded ??= this.#archive().catch(() => async () => {
      reportStorageFailure();
      return false;
    });
    return this.#loaded;
  }

  #forgetContinued(): void {
    if (this.#continues) removeUnfinished(this.#continues);
    this.#continues = undefined;
  }

  #letGo(): void {
    this.#release?.();
    this.#release = undefined;
  }
}

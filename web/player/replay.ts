// Moves through a replay of any game: playing, pausing, stepping and seeking.

import type { Game } from "../engine/index.ts";
import type { Playback } from "../engine/replay/playback.ts";
import { clamp } from "../paint/motion.ts";
import type { TickWatcher } from "../paint/painter.ts";
import { type Driver, type EventOf, watchTick } from "./driver.ts";

/** A frame stops playing ticks after this long, so a heavy game runs slow and the page stays quick. */
const FRAME_BUDGET_MS = 12;
/** How far back someone starts who takes over a game that is lost already. */
const RUN_UP_MS = 2000;

/** The last tick for which `holds` is true, given that it is true up to some tick and false from there. Or else 0. */
function lastTickWhere(ticks: number, holds: (tick: number) => boolean): number {
  let [low, high] = [0, ticks];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (holds(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The playback must be prepared, and stays the caller's. Watchers hear of a seek or a step in the next frame. */
export class ReplayDriver implements Driver {
  readonly game: Game;
  readonly people = 0;
  readonly isOver = false;
  /** The game's time in a unit of real time. */
  speed = 1;
  readonly #playback: Playback;
  #isPlaying = true;
  /** The game's time since the last tick. */
  #sinceMs = 0;
  /** How far the last tick's move had been shown at the start of `#sinceMs`. A seek shows no move. */
  #shown = 1;
  #hasJumped = false;
  #isStepDue = false;

  constructor(playback: Playback) {
    this.game = playback.game;
    this.#playback = playback;
  }

  get ms(): number {
    return this.#playback.timeAt(this.game.tick);
  }

  get durationMs(): number {
    return this.#playback.durationMs;
  }

  get isPlaying(): boolean {
    return this.#isPlaying && !this.#isAtEnd;
  }

  /** The speed of explosions and the like, which hang still in a pause. */
  get timeScale(): number {
    return this.isPlaying ? this.speed : Number(this.#isAtEnd || this.#fraction < 1);
  }

  get #isAtEnd(): boolean {
    return this.game.tick >= this.#playback.ticks;
  }

  get #fraction(): number {
    return Math.min(1, this.#shown + this.#sinceMs / this.game.tickMs);
  }

  command(): boolean {
    return false;
  }

  setPlaying(isPlaying: boolean): void {
    if (isPlaying && this.#isAtEnd) this.seek(0);
    this.#isPlaying = isPlaying;
  }

  seek(tick: number): void {
    const goal = clamp(tick, 0, this.#playback.ticks);
    if (goal === this.game.tick) return;
    this.#playback.seek(goal);
    this.#hasJumped = true;
    this.#sinceMs = 0;
    this.#shown = 1;
  }

  seekTime(ms: number): void {
    this.seek(this.#tickAt(ms));
  }

  /** At least a tick, however long that is. */
  skip(ms: number): void {
    const goal = this.#tickAt(this.ms + ms);
    this.seek(goal === this.game.tick ? goal + Math.sign(ms) : goal);
  }

  stepBack(): void {
    this.seek(this.game.tick - 1);
    this.#isPlaying = false;
  }

  stepOn(): void {
    this.#isStepDue = true;
    this.#isPlaying = false;
  }

  /** Stays here if the game can be played on, or else goes to a little before the last tick at which it could. */
  seekPlayable(isPlayable: (game: Game) => boolean): void {
    if (isPlayable(this.game)) return;
    const last = lastTickWhere(this.game.tick, (tick) => {
      this.seek(tick);
      return isPlayable(this.game);
    });
    this.seekTime(this.#playback.timeAt(last) - RUN_UP_MS);
  }

  #tickAt(ms: number): number {
    return lastTickWhere(this.#playback.ticks, (tick) => this.#playback.timeAt(tick) <= ms);
  }

  advance(ms: number, watcher: TickWatcher<EventOf<Game>>): number {
    const { game } = this;
    if (this.#hasJumped) watcher.jump();
    this.#hasJumped = false;
    if (this.#isStepDue) {
      this.#isStepDue = false;
      if (!this.#isAtEnd) this.#tick(watcher);
      this.#sinceMs = 0;
    }
    // In a pause the last move is shown to its end, so that the picture rests on a whole tick.
    this.#sinceMs = this.isPlaying ? this.#sinceMs + ms * this.speed : Math.min(this.#sinceMs + ms, game.tickMs);
    const deadline = performance.now() + FRAME_BUDGET_MS;
    while (this.isPlaying && this.#sinceMs >= game.tickMs) {
      this.#sinceMs -= game.tickMs;
      this.#tick(watcher);
      if (performance.now() > deadline) this.#sinceMs %= game.tickMs;
    }
    return this.#fraction;
  }

  #tick(watcher: TickWatcher<EventOf<Game>>): void {
    watchTick<EventOf<Game>>(this.#playback.game, watcher, () => this.#playback.step());
    this.#shown = 0;
  }
}

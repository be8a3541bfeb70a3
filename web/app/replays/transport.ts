import type { Playback } from "../../engine/replay/playback.ts";
import { clamp } from "../../paint/motion.ts";
import type { Surface } from "../../paint/surface.ts";
import { Dissolve } from "../../paint/surface.ts";
import { Signal } from "../signal.ts";
import type { Screening } from "./games.ts";
import { lastTickWhere, tickAt } from "./reel.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** Any faster, and a long snake or a busy sky would strobe. */
const FASTEST_STEADY = 4;
/** Any faster, and the sounds would be one noise. */
const FASTEST_HEARD = 2;
/** A frame stops playing ticks after this long, so a heavy game runs slow and the page stays quick. */
const FRAME_BUDGET_MS = 12;
/** What a player gets back who takes over a game that is lost already. */
const RUN_UP_MS = 2000;

/** Moves through a replay: playing, pausing, stepping and seeking. */
export class Transport {
  readonly changed = new Signal();
  readonly #playback: Playback;
  readonly #screening: Screening;
  readonly #dissolve = new Dissolve();
  #playing = true;
  #speed = 1;
  /** The game's time since the last tick. */
  #sinceMs = 0;
  /** How far the last tick's move had been shown at the start of `#sinceMs`. A leap shows no move. */
  #shown = 1;

  constructor(playback: Playback, screening: Screening) {
    this.#playback = playback;
    this.#screening = screening;
  }

  get tick(): number {
    return this.#playback.game.tick;
  }

  get ms(): number {
    return this.#playback.timeAt(this.tick);
  }

  get durationMs(): number {
    return this.#playback.durationMs;
  }

  get playing(): boolean {
    return this.#playing && !this.#ended;
  }

  get speed(): number {
    return this.#speed;
  }

  get #ended(): boolean {
    return this.tick >= this.#playback.ticks;
  }

  get #progress(): number {
    return Math.min(1, this.#shown + this.#sinceMs / this.#playback.game.tickMs);
  }

  setPlaying(playing: boolean): void {
    if (playing && this.#ended) this.seek(0);
    this.#playing = playing;
    this.changed.raise();
  }

  setSpeed(speed: number): void {
    this.#speed = speed;
    this.changed.raise();
  }

  shiftSpeed(by: number): void {
    this.setSpeed(SPEEDS[clamp(SPEEDS.indexOf(this.#speed) + by, 0, SPEEDS.length - 1)]);
  }

  seek(tick: number): void {
    const goal = clamp(tick, 0, this.#playback.ticks);
    if (goal === this.tick) return;
    this.#playback.seek(goal);
    this.#leap();
  }

  seekTime(ms: number): void {
    this.seek(tickAt(this.#playback, ms));
  }

  /** At least a tick, however long that is. */
  skip(ms: number): void {
    const goal = tickAt(this.#playback, this.ms + ms);
    this.seek(goal === this.tick ? goal + Math.sign(ms) : goal);
  }

  stepBack(): void {
    this.seek(this.tick - 1);
    this.setPlaying(false);
  }

  stepOn(): void {
    if (!this.#ended) this.#play();
    this.#sinceMs = 0;
    this.setPlaying(false);
  }

  /** Here, if the game can be played on; or else a little before the last tick at which it could. */
  seekPlayable(): void {
    if (this.#screening.isPlayable) return;
    const last = lastTickWhere(this.tick, (tick) => {
      this.#playback.seek(tick);
      return this.#screening.isPlayable;
    });
    this.#playback.seek(tickAt(this.#playback, this.#playback.timeAt(last) - RUN_UP_MS));
    this.#leap();
  }

  #leap(): void {
    this.#screening.jump();
    this.#sinceMs = 0;
    this.#shown = 1;
    this.changed.raise();
  }

  #play(): void {
    this.#screening.watch(() => this.#playback.step(), this.#speed <= FASTEST_HEARD);
    this.#shown = 0;
  }

  advance(ms: number): void {
    const { game } = this.#playback;
    if (!this.playing) {
      // The last move is shown to its end, so that a pause rests on a whole tick.
      this.#sinceMs = Math.min(this.#sinceMs + ms, game.tickMs);
      return;
    }
    const deadline = performance.now() + FRAME_BUDGET_MS;
    const before = this.tick;
    this.#sinceMs += ms * this.#speed;
    while (!this.#ended && this.#sinceMs >= game.tickMs) {
      this.#sinceMs -= game.tickMs;
      this.#play();
      if (performance.now() > deadline) this.#sinceMs %= game.tickMs;
    }
    if (this.tick !== before) this.changed.raise();
  }

  paint(surface: Surface, ms: number): void {
    const progress = this.#progress;
    const pace = this.playing ? this.#speed : Number(this.#ended || progress < 1);
    this.#dissolve.paint(surface, ms, pace > FASTEST_STEADY, (picture, sinceMs) =>
      this.#screening.paint(picture, sinceMs, progress, pace),
    );
  }
}

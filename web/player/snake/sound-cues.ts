import { isHuge } from "../../app/snake/sizes.ts";
import type { Point, SnakeEvent, SnakeGame } from "../../engine/index.ts";
import { clamp } from "../../paint/motion.ts";
import type { Effect } from "../audio/effect.ts";
import type { Mixer } from "../audio/mixer.ts";
import { SNAKE_SOUNDS } from "./sounds.ts";

/** Foods eaten in quick succession climb this scale, in semitones. */
const STREAK_SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19];
const STREAK_TICKS = 18;
const WIDEST_PAN = 0.5;
/** What is no person's doing is heard up to this many cells from the first snake's head, and at most this loud. */
const EARSHOT = 14;
const OTHERS_VOLUME = 0.55;

/** Which sound goes with which moment. */
export class SnakeSounds {
  readonly #game: SnakeGame;
  readonly #mixer: Mixer;
  readonly #people: number;
  readonly #first: number;
  /** By person. */
  readonly #streaks: { length: number; tick: number }[] = [];
  readonly #waitedAt: number[] = [];

  /** So many snakes, from the `first` on, are played by the `people` at this page. */
  constructor(game: SnakeGame, mixer: Mixer, people = 1, first = 0) {
    this.#game = game;
    this.#mixer = mixer;
    this.#people = people;
    this.#first = first;
  }

  started(): void {
    this.#mixer.play(SNAKE_SOUNDS.start);
  }

  turned(): void {
    this.#mixer.play(SNAKE_SOUNDS.turn);
  }

  react(events: readonly SnakeEvent[]): void {
    // People's first, since the mixer drops a sound that has only just been played.
    for (const event of events) if (this.#concernsPeople(event)) this.#sound(event, true, 1);
    const { head } = this.#game.snakes[this.#first];
    for (const event of events) {
      const nearness = 1 - Math.hypot(event.x - head.x, event.y - head.y) / EARSHOT;
      if (nearness > 0 && !this.#concernsPeople(event)) this.#sound(event, false, OTHERS_VOLUME * Math.sqrt(nearness));
    }
  }

  #concernsPeople(event: SnakeEvent): boolean {
    if (event.snake !== undefined && event.snake >= this.#first && event.snake < this.#first + this.#people)
      return true;
    if (event.type === "ate") return !isHuge(this.#game) && (event.kind === "fast" || event.kind === "slow");
    return event.type === "time-up" || (event.type === "built" && this.#game.snakes.length <= this.#people);
  }

  #sound(event: SnakeEvent, ours: boolean, volume: number): void {
    const effect = this.#effectOf(event, ours);
    const semitones = ours && event.type === "ate" && event.kind === "apple" ? this.#climb(event.snake) : 0;
    if (effect) this.#mixer.play(effect, { pan: event.type === "time-up" ? 0 : this.#panOf(event), semitones, volume });
  }

  #effectOf(event: SnakeEvent, ours: boolean): Effect | undefined {
    switch (event.type) {
      case "ate":
        return SNAKE_SOUNDS[event.kind === "apple" ? "eat" : event.kind];
      case "died":
        return ours ? SNAKE_SOUNDS.die : SNAKE_SOUNDS.fall;
      case "won":
        return ours ? SNAKE_SOUNDS.win : undefined;
      case "waited":
        return ours && this.#beginsToWait(event.snake) ? SNAKE_SOUNDS.wait : undefined;
      case "warped":
        return SNAKE_SOUNDS.warp;
      case "returned":
        return SNAKE_SOUNDS.return;
      case "expired":
        return SNAKE_SOUNDS.expire;
      case "built":
        return SNAKE_SOUNDS.build;
      case "time-up":
        return SNAKE_SOUNDS.timeUp;
    }
  }

  /** On a huge board the camera follows the first snake, so that is the middle. */
  #panOf({ x }: Point): number {
    const { width, snakes } = this.#game;
    const side = isHuge(this.#game) ? (x - snakes[0].head.x) / EARSHOT : ((x + 0.5) / width) * 2 - 1;
    return clamp(side, -1, 1) * WIDEST_PAN;
  }

  #beginsToWait(person: number): boolean {
    const begins = this.#waitedAt[person] !== this.#game.tick - 1;
    this.#waitedAt[person] = this.#game.tick;
    return begins;
  }

  #climb(person: number): number {
    const { tick } = this.#game;
    const last = this.#streaks[person];
    const length = last && tick - last.tick <= STREAK_TICKS ? last.length + 1 : 0;
    this.#streaks[person] = { length, tick };
    return STREAK_SCALE[Math.min(length, STREAK_SCALE.length - 1)];
  }
}

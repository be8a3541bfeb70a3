import type { SnakeEvent, SnakeGame } from "../engine/index.ts";
import type { Mixer } from "../shell/audio/mixer.ts";
import { SNAKE_SOUNDS } from "./sounds.ts";

/** Foods eaten in quick succession climb this scale, in semitones. */
const STREAK_SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19];
const STREAK_TICKS = 18;
const WIDEST_PAN = 0.5;

/** Which sound goes with which moment. */
export class SnakeSounds {
  readonly #game: SnakeGame;
  readonly #mixer: Mixer;
  #streak = 0;
  #ateAtTick = Number.NEGATIVE_INFINITY;

  constructor(game: SnakeGame, mixer: Mixer) {
    this.#game = game;
    this.#mixer = mixer;
  }

  started(): void {
    this.#mixer.play(SNAKE_SOUNDS.start);
  }

  turned(): void {
    this.#mixer.play(SNAKE_SOUNDS.turn);
  }

  react(events: readonly SnakeEvent[]): void {
    for (const { type, x } of events) {
      const pan = (((x + 0.5) / this.#game.width) * 2 - 1) * WIDEST_PAN;
      if (type === "ate") this.#mixer.play(SNAKE_SOUNDS.eat, { pan, semitones: this.#climb() });
      else this.#mixer.play(type === "died" ? SNAKE_SOUNDS.die : SNAKE_SOUNDS.win, { pan });
    }
  }

  #climb(): number {
    this.#streak = this.#game.tick - this.#ateAtTick <= STREAK_TICKS ? this.#streak + 1 : 0;
    this.#ateAtTick = this.#game.tick;
    return STREAK_SCALE[Math.min(this.#streak, STREAK_SCALE.length - 1)];
  }
}

// The autopilot fills a small board, over and over, and hurries as the snake grows.

import { createAutopilot, createSnake, type SnakeEvent, type SnakeGame } from "../../engine/index.ts";
import type { TickWatcher } from "../../paint/painter.ts";
import { Clock, type Driver, watchTick } from "../driver.ts";

const OPTIONS = { width: 12, height: 8, tickMs: 170 };
const HEAD_START = 40;
const FOODS_PER_SPEED = 60;
const REST_MS = 3000;

export class DemoDriver implements Driver<SnakeGame> {
  readonly game = createSnake(OPTIONS);
  readonly people = 0;
  readonly isOver = false;
  readonly #pilot = createAutopilot(this.game);
  readonly #isStill: () => boolean;
  #clock = this.#begin();
  #restMs = 0;

  constructor(isStill: () => boolean) {
    this.#isStill = isStill;
  }

  #begin(): Clock {
    this.game.reset((this.game.seed + 1) % 2 ** 32);
    this.#pilot.run(HEAD_START);
    return new Clock(this.game);
  }

  command(): boolean {
    return false;
  }

  advance(ms: number, watcher: TickWatcher<SnakeEvent>): number {
    const { game } = this;
    if (this.#isStill()) return 1;
    this.#restMs = game.status === "running" ? 0 : this.#restMs + ms;
    if (this.#restMs > REST_MS) {
      this.#clock = this.#begin();
      watcher.jump();
    }
    return this.#clock.advance(ms * (1 + game.score / FOODS_PER_SPEED), () =>
      watchTick(game, watcher, () => game.step(this.#pilot.next())),
    );
  }

  dispose(): void {
    this.#pilot.dispose();
    this.game.dispose();
  }
}

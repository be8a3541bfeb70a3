// The home screen's picture is a real game, painted by the real theme.

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { type Autopilot, createSnake, type Direction } from "../../../engine/index.ts";
import { SnakeRenderer } from "../../../paint/snake/painter.ts";
import type { Surface } from "../../../paint/surface.ts";
import { Clock } from "../../../player/clock.ts";
import { text } from "../../language/index.ts";
import { Canvas } from "../../screens/canvas.tsx";
import { needs, wants } from "../../storage/preferences.ts";
import { chosenThemeOf } from "../settings.ts";
import { towardsFood } from "./greedy.ts";

const LIVE_OPTIONS = { width: 12, height: 8, tickMs: 170 };
const LIVE_HEAD_START = 40;
const LIVE_FOODS_PER_SPEED = 60;
const LIVE_REST_MS = 3000;
/** The autopilot is not in the first load. It is fetched after this long, and the snake is greedy until it comes. */
const PILOT_AFTER_MS = 2000;

/** The autopilot fills a small board, over and over, and hurries as the snake grows. */
class Demonstration {
  readonly #game = createSnake(LIVE_OPTIONS);
  #pilot: Autopilot | undefined;
  #shownMs = 0;
  #isDisposed = false;
  #clock = new Clock(this.#game);
  #restMs = 0;
  #board = this.#begin();

  #begin(): SnakeRenderer {
    this.#game.reset((this.#game.seed + 1) % 2 ** 32);
    while (this.#game.status === "running" && this.#game.tick < LIVE_HEAD_START) this.#game.step(this.#next());
    this.#clock = new Clock(this.#game);
    this.#restMs = 0;
    return new SnakeRenderer(this.#game, { words: text, preferences: needs, theme: () => chosenThemeOf("standard") });
  }

  #next(): Direction | undefined {
    return this.#pilot?.next() ?? towardsFood(this.#game);
  }

  async #fetchPilot(): Promise<void> {
    const { createAutopilot } = await import("../../../engine/snake/autopilot.ts");
    if (!this.#isDisposed) this.#pilot = createAutopilot(this.#game);
  }

  paint(surface: Surface, ms: number): void {
    const game = this.#game;
    if (wants("reducedMotion")) {
      this.#board.render(surface, 1, 0);
      return;
    }
    if (this.#shownMs < PILOT_AFTER_MS && this.#shownMs + ms >= PILOT_AFTER_MS) this.#fetchPilot().catch(() => {});
    this.#shownMs += ms;
    if (game.status === "running") {
      this.#clock.advance(ms * (1 + game.score / LIVE_FOODS_PER_SPEED), () => {
        this.#board.beforeTick();
        game.step(this.#next());
        this.#board.afterTick(game.events());
      });
    } else {
      this.#clock.coast(ms);
      this.#restMs += ms;
      if (this.#restMs > LIVE_REST_MS) this.#board = this.#begin();
    }
    this.#board.render(surface, this.#clock.progress, ms);
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#pilot?.dispose();
    this.#game.dispose();
  }
}

export function LivePicture(): JSX.Element {
  const demonstration = useMemo(() => new Demonstration(), []);
  useEffect(() => () => demonstration.dispose(), [demonstration]);
  return <Canvas animated paint={(surface, ms) => demonstration.paint(surface, ms)} />;
}

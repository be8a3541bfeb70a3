// The home screen's picture is a real game, painted by the real theme.

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { createAutopilot, createSnake } from "../../../engine/index.ts";
import { Clock } from "../../shell/clock.ts";
import type { Surface } from "../../shell/paint/surface.ts";
import { Canvas } from "../../shell/screens/canvas.tsx";
import { wants } from "../../shell/storage/access.ts";
import { Board } from "../paint/board.ts";
import { THEMES } from "../paint/themes.ts";
import { themeOf } from "../settings.ts";

const LIVE_OPTIONS = { width: 12, height: 8, tickMs: 170 };
const LIVE_HEAD_START = 40;
const LIVE_FOODS_PER_SPEED = 60;
const LIVE_REST_MS = 3000;

/** The autopilot fills a small board, over and over, and hurries as the snake grows. */
class Demonstration {
  readonly #game = createSnake(LIVE_OPTIONS);
  readonly #pilot = createAutopilot(this.#game);
  #clock = new Clock(this.#game);
  #restMs = 0;
  #board = this.#begin();

  #begin(): Board {
    this.#game.reset((this.#game.seed + 1) % 2 ** 32);
    this.#pilot.run(LIVE_HEAD_START);
    this.#clock = new Clock(this.#game);
    this.#restMs = 0;
    return new Board(this.#game);
  }

  paint(surface: Surface, ms: number): void {
    const game = this.#game;
    if (wants("reducedMotion")) {
      this.#board.paint(surface, THEMES[themeOf("standard")], { ms: 0, progress: 1 });
      return;
    }
    if (game.status === "running") {
      this.#clock.advance(ms * (1 + game.score / LIVE_FOODS_PER_SPEED), () => this.#board.step(this.#pilot.next()));
    } else {
      this.#clock.coast(ms);
      this.#restMs += ms;
      if (this.#restMs > LIVE_REST_MS) this.#board = this.#begin();
    }
    this.#board.paint(surface, THEMES[themeOf("standard")], { ms, progress: this.#clock.progress });
  }

  dispose(): void {
    this.#pilot.dispose();
    this.#game.dispose();
  }
}

export function LivePicture(): JSX.Element {
  const demonstration = useMemo(() => new Demonstration(), []);
  useEffect(() => () => demonstration.dispose(), [demonstration]);
  return <Canvas animated paint={(surface, ms) => demonstration.paint(surface, ms)} />;
}

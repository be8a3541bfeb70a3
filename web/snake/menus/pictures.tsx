// The home screen's pictures are real games, painted by the real themes.

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { createAutopilot, createSnake, type Point, type PresetName, type SnakeGame } from "../../../engine/index.ts";
import { Clock } from "../../shell/clock.ts";
import type { Surface } from "../../shell/paint/surface.ts";
import { Canvas } from "../../shell/screens/canvas.tsx";
import { Board } from "../paint/board.ts";
import { THEMES } from "../paint/themes.ts";
import { themeOf } from "../settings.ts";
import { playUpTo } from "./greedy.ts";

const LIVE_OPTIONS = { width: 12, height: 8, tickMs: 170 };
const LIVE_HEAD_START = 40;
const LIVE_FOODS_PER_SPEED = 60;
const LIVE_REST_MS = 3000;
const STILL_ROWS = 9;
const STILL_POSES = 30;
const STILL_SCORES: Record<PresetName, number> = { standard: 6, classic: 8, wide: 5, box: 5, neon: 11 };

/** Clear of the edges, where a small picture would crop it or write over it. */
function isWellPosed(game: SnakeGame): boolean {
  const inside = ({ x, y }: Point): boolean => x > 0 && y > 1 && x < game.width - 1 && y < game.height - 1;
  return game.snakes[0].body().every(inside) && game.food().every(inside);
}

export function StillPicture({ preset }: { readonly preset: PresetName }): JSX.Element {
  const paint = (surface: Surface): void => {
    const width = Math.max(STILL_ROWS, Math.floor((STILL_ROWS * surface.width) / surface.height));
    const game = createSnake({ preset, width, height: STILL_ROWS, seed: 0 });
    playUpTo(game, STILL_SCORES[preset]);
    for (let seed = 1; seed < STILL_POSES && !isWellPosed(game); seed++) {
      game.reset(seed);
      playUpTo(game, STILL_SCORES[preset]);
    }
    new Board(game, 0).paint(surface, THEMES[preset], { ms: 0, progress: 1 });
    game.dispose();
  };
  return <Canvas paint={paint} />;
}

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

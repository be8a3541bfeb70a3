// The home screen's pictures are real games, played by a greedy driver and painted by the real themes.

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { createSnake, type Point, type PresetName, type SnakeGame } from "../../engine/index.ts";
import { Clock } from "../../shell/clock.ts";
import type { Surface } from "../../shell/paint/surface.ts";
import { Canvas } from "../../shell/screens/canvas.tsx";
import { Board } from "../paint/board.ts";
import { THEMES } from "../paint/themes.ts";
import { themeOf } from "../settings.ts";
import { playUpTo, towardsFood } from "./greedy.ts";

const LIVE_OPTIONS = { width: 11, height: 8, tickMs: 170 };
const LIVE_START_SCORE = 5;
const LIVE_LAST_SCORE = 16;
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

class Demonstration {
  readonly game = createSnake(LIVE_OPTIONS);
  readonly #clock = new Clock(this.game);
  #board = this.#begin();

  #begin(): Board {
    this.game.reset((this.game.seed + 1) % 2 ** 32);
    playUpTo(this.game, LIVE_START_SCORE);
    return new Board(this.game);
  }

  #tick(): void {
    const move = towardsFood(this.game);
    if (move && this.game.score < LIVE_LAST_SCORE) this.#board.step(move);
    else this.#board = this.#begin();
  }

  paint(surface: Surface, ms: number): void {
    this.#clock.advance(ms, () => this.#tick());
    this.#board.paint(surface, THEMES[themeOf("standard")], { ms, progress: this.#clock.progress });
  }
}

export function LivePicture(): JSX.Element {
  const demonstration = useMemo(() => new Demonstration(), []);
  useEffect(() => () => demonstration.game.dispose(), [demonstration]);
  return <Canvas animated paint={(surface, ms) => demonstration.paint(surface, ms)} />;
}

// The pictures on the page of modes are real games, painted by the real themes.

import type { Direction, SnakeGame } from "../../../engine/index.ts";
import { createAutopilot, createBots, createSnake, type Point, type PresetName } from "../../../engine/index.ts";
import type { ModeName } from "../../../engine/snake/presets.ts";
import { VECTORS } from "../../../engine/snake/vectors.ts";
import { paintStill } from "../../../paint/snake/painter.ts";
import type { Surface } from "../../../paint/surface.ts";
import { text } from "../../language/index.ts";

/** A bot that only has to look as if it meant it. */
function towardsFood(game: SnakeGame): Direction | undefined {
  const { head, direction } = game.snakes[0];
  const [food = head] = game.food();
  const cost = (move: Direction): number =>
    Math.abs(head.x + VECTORS[move].x - food.x) +
    Math.abs(head.y + VECTORS[move].y - food.y) -
    Number(move === direction) / 2;
  return game.safeMoves().sort((a, b) => cost(a) - cost(b))[0];
}

/** Plays on until the score is reached and the next food has had time to appear, with further seeds if need be. */
function playUpTo(game: SnakeGame, score: number): void {
  const lastTick = game.width * game.height * score;
  for (let attempts = 20; attempts > 0; attempts--) {
    while (game.status === "running" && game.score < score && game.tick < lastTick) game.step(towardsFood(game));
    game.step(towardsFood(game));
    if (game.status === "running") return;
    game.reset((game.seed + 1) % 2 ** 32);
  }
}

const PRESET = { rows: 9, poses: 30 };
const PRESET_SCORES: Record<PresetName, number> = { standard: 6, classic: 8, wide: 5, box: 5, neon: 11 };
const MODE = { rows: 7, score: 5, seed: 3, lastTick: 200 };
const ARENA = { rows: 13, snakes: 8, food: 14, ticks: 90 };
const HUGE = { rows: 22, food: 3, score: 30 };
const SHOWPIECE = { rows: 16, filled: 0.6 };

/** The board that fills the picture with this many rows, and room for a hedge. */
function sizeFor({ width, height }: Surface, rows: number): { width: number; height: number } {
  return { width: Math.max(rows, Math.floor(((rows + 1) * width) / height) - 1), height: rows };
}

function paintOnce(surface: Surface, game: SnakeGame, theme: PresetName = "standard"): void {
  paintStill(surface, game, theme, text);
  game.dispose();
}

/** Clear of the edges, where a small picture would crop it or write over it. */
function isWellPosed(game: SnakeGame): boolean {
  const inside = ({ x, y }: Point): boolean => x > 0 && y > 1 && x < game.width - 1 && y < game.height - 1;
  return game.snakes[0].body().every(inside) && game.food().every(inside);
}

export function paintPreset(surface: Surface, preset: PresetName): void {
  const game = createSnake({ preset, ...sizeFor(surface, PRESET.rows), seed: 0 });
  playUpTo(game, PRESET_SCORES[preset]);
  for (let seed = 1; seed < PRESET.poses && !isWellPosed(game); seed++) {
    game.reset(seed);
    playUpTo(game, PRESET_SCORES[preset]);
  }
  paintOnce(surface, game, preset);
}

export function paintMode(surface: Surface, mode: ModeName): void {
  const game = createSnake({ mode, ...sizeFor(surface, MODE.rows), seed: MODE.seed });
  playUpTo(game, MODE.score);
  // A mode with special foods is shown with one in sight.
  const isWaiting = (): boolean =>
    game.options.specials.length > 0 && game.food().every(({ kind }) => kind === "apple");
  while (game.status === "running" && game.tick < MODE.lastTick && isWaiting()) game.step(towardsFood(game));
  paintOnce(surface, game);
}

export function paintArena(surface: Surface): void {
  const game = createSnake({
    ...sizeFor(surface, ARENA.rows),
    arena: true,
    snakes: ARENA.snakes,
    food: ARENA.food,
    seed: 1,
  });
  const bots = createBots(game, "medium");
  while (game.status === "running" && game.tick < ARENA.ticks) game.run(bots.moves());
  bots.dispose();
  paintOnce(surface, game);
}

export function paintHugeBoard(surface: Surface): void {
  const game = createSnake({ ...sizeFor(surface, HUGE.rows), food: HUGE.food, seed: 1 });
  playUpTo(game, HUGE.score);
  paintOnce(surface, game);
}

export function paintShowpiece(surface: Surface): void {
  const game = createSnake({ ...sizeFor(surface, SHOWPIECE.rows), seed: 1 });
  const pilot = createAutopilot(game);
  const length = game.width * game.height * SHOWPIECE.filled;
  while (game.status === "running" && game.snakes[0].length < length) pilot.run(game.width * game.height);
  pilot.dispose();
  paintOnce(surface, game);
}

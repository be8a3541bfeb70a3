// Plays the engine and the model side by side.

import assert from "node:assert/strict";
import { createSnake, type Direction, Move, type SnakeGame, type SnakeOptions } from "../../web/engine/index.ts";
import { learnFood, type Model, picture, ringOfWalls, safeMoves, startModel, stepModel, tickMs } from "./model.ts";

const TICK_MS = { standard: 130, classic: 100, wide: 175, box: 200, neon: 200 };

/** All that a caller can see of a game. */
export function viewOf(game: SnakeGame) {
  const { status, tick, tickMs, score, winner } = game;
  const snakes = game.snakes.map((snake, index) => {
    const { alive, length, score, direction, head, cause } = snake;
    return { alive, length, score, direction, head, cause, body: snake.body(), safe: game.safeMoves(index) };
  });
  return { status, tick, tickMs, score, winner, snakes, food: game.food(), events: game.events(), text: `${game}` };
}

function viewOfModel(model: Model): ReturnType<typeof viewOf> {
  return {
    status: model.status,
    tick: model.tick,
    tickMs: tickMs(model),
    score: model.snakes[0].score,
    winner: model.status === "won" ? 0 : undefined,
    snakes: model.snakes.map((snake, index) => ({
      ...snake,
      alive: !snake.cause,
      length: snake.body.length,
      head: snake.body[0],
      safe: safeMoves(model, index),
    })),
    food: [...model.food].sort((a, b) => a.y - b.y || a.x - b.x),
    events: model.events,
    text: picture(model),
  };
}

/** A start that the options leave open is taken from the game; the presets have tests of their own. */
function modelOf(options: SnakeOptions, game: SnakeGame): Model {
  const { preset = "standard", width = game.width, height = game.height, wrap = false, food = 1 } = options;
  const { border = preset === "box" || preset === "neon", tickMs = TICK_MS[preset] } = options;
  const starts = Array.isArray(options.snakes)
    ? options.snakes
    : game.snakes.map((snake) => ({ body: snake.body(), direction: snake.direction }));
  const model = startModel({
    width,
    height,
    wrap,
    walls: border ? ringOfWalls(width, height) : [],
    foodCount: typeof food === "number" ? food : food.length,
    food: typeof food === "number" ? [] : food.map(({ x, y }) => ({ x, y, kind: "apple" })),
    firstTickMs: tickMs,
    fastestTickMs: preset === "neon" ? Math.min(tickMs, 50) : tickMs,
    snakes: starts.map(({ body, direction, length = body.length }) => ({
      body: Array.from({ length }, (_, index) => body[Math.min(index, body.length - 1)]),
      direction,
      score: 0,
      cause: undefined,
    })),
  });
  learnFood(model, game.food());
  return model;
}

/** One game played three ways: by the model, by `step` and by `run`. */
export class Match {
  readonly options: SnakeOptions;
  stepped: SnakeGame;
  ran: SnakeGame;
  model: Model;

  constructor(options: SnakeOptions) {
    this.options = options;
    this.stepped = createSnake(options);
    this.ran = createSnake(options);
    this.model = modelOf(options, this.stepped);
    this.check();
  }

  check(): void {
    const expected = viewOfModel(this.model);
    assert.deepEqual(viewOf(this.stepped), expected);
    assert.deepEqual(viewOf(this.ran), expected);
    assert.equal(this.ran.hash(), this.stepped.hash());
    // Bytes, so that the headings in the body's cells count too.
    assert.deepEqual(this.ran.snapshot(), this.stepped.snapshot());
  }

  /** Up to `count` ticks, each held to the model, and then the same in one `run`, with a move too many if it ended. */
  play(count: number, choose: (model: Model) => Direction | undefined): void {
    const moves: number[] = [];
    const before = this.model.tick;
    for (let ended = false; moves.length < count && !ended; ) {
      ended = this.model.status !== "running";
      const move = choose(this.model);
      moves.push(Move[move ?? "none"]);
      this.stepped.step(move);
      stepModel(this.model, [move]);
      learnFood(this.model, this.stepped.food());
      assert.deepEqual(viewOf(this.stepped), viewOfModel(this.model));
    }
    assert.equal(this.ran.run(Uint8Array.from(moves)), this.model.tick - before);
    this.check();
  }

  reset(seed: number): void {
    this.stepped.reset(seed);
    this.ran.dispose();
    this.ran = createSnake({ ...this.options, seed });
    this.model = modelOf(this.options, this.stepped);
    this.check();
  }

  dispose(): void {
    this.stepped.dispose();
    this.ran.dispose();
  }
}

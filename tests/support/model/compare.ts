// Plays the engine and the model side by side.

import assert from "node:assert/strict";
import { createSnake, type Direction, Move, type SnakeGame, type SnakeOptions } from "../../../web/engine/index.ts";
import { cellsOf, DIRECTIONS, key, landing, ringOfWalls, same } from "./board.ts";
import { learnFood, type Model, safeMoves, startModel, stepModel, tickMs } from "./rules.ts";

const TICK_MS = { standard: 130, classic: 100, wide: 175, box: 200, neon: 200 };
const HEAD_MARKS = { up: "^", right: ">", down: "v", left: "<" };
export const FOOD_MARKS = {
  apple: "*",
  gold: "$",
  fast: "+",
  slow: "-",
  shrink: "%",
  flip: "~",
  ghost: "?",
  poison: "!",
};

/** All that a caller can see of a game. */
export function viewOf(game: SnakeGame) {
  const { status, tick, tickMs, score, winner, msLeft } = game;
  const snakes = game.snakes.map((snake, index) => {
    const { alive, length, score, direction, head, cause, onBoard, returnsIn } = snake;
    return {
      alive,
      length,
      score,
      direction,
      head,
      cause,
      onBoard,
      returnsIn,
      body: snake.body(),
      safe: game.safeMoves(index),
    };
  });
  const lists = { food: game.food(), events: game.events(), effects: game.effects() };
  return { status, tick, tickMs, score, winner, msLeft, snakes, ...lists, text: `${game}` };
}

function picture(model: Model): string {
  const rows = Array.from({ length: model.height }, () => Array(model.width).fill("."));
  for (const { x, y } of model.walls) rows[y][x] = "#";
  for (const { x, y } of model.portals.flat()) rows[y][x] = "@";
  for (const { x, y, kind } of model.food) rows[y][x] = FOOD_MARKS[kind];
  for (const [index, { body, head, direction, cause }] of model.snakes.entries()) {
    for (const { x, y } of body) rows[y][x] = model.snakes.length > 1 ? index % 10 : "o";
    if (body.length > 0) rows[head.y][head.x] = cause ? "X" : HEAD_MARKS[direction];
  }
  return rows.map((row) => row.join("")).join("\n");
}

function viewOfModel(model: Model): ReturnType<typeof viewOf> {
  const { status, tick, winner, msLeft, pace, events } = model;
  const ghosts = model.snakes.map(({ ghostLeft }, snake) => ({
    kind: "ghost",
    snake,
    ticksLeft: ghostLeft,
    ticks: 30,
  }));
  return {
    status,
    tick,
    tickMs: tickMs(model),
    score: model.snakes[0].score,
    winner,
    msLeft,
    snakes: model.snakes.map(({ body, head, direction, score, cause }, index) => ({
      ...{ body, head, direction, score, cause },
      alive: !cause,
      length: body.length,
      onBoard: body.length > 0,
      returnsIn: undefined,
      safe: safeMoves(model, index),
    })),
    food: [...model.food].sort((a, b) => key(a) - key(b)),
    events,
    effects: [{ ...pace, ticks: 40 }, ...ghosts].filter(({ ticksLeft }) => ticksLeft > 0),
    text: picture(model),
  };
}

function snakeOf(board, { body: cells, direction, length = cells.length }) {
  const body = Array.from({ length }, (_, index) => cells[Math.min(index, cells.length - 1)]);
  // Where two ways lead from a cell to the next, the heading counts first and its opposite last.
  const turns = [0, 1, 3, 2].map((turn) => DIRECTIONS[(DIRECTIONS.indexOf(direction) + turn) % 4]);
  const wayInto = (cell, from = cell) => turns.find((way) => same(landing(board, from, way).target, cell));
  const ways = Object.fromEntries(cells.map((cell, index) => [key(cell), wayInto(cell, cells[index + 1])]));
  return { body, ways, head: body[0], direction, score: 0, cause: undefined, ghostLeft: 0 };
}

function boardOf(options: SnakeOptions, game: SnakeGame) {
  const { level, preset = "standard", width = game.width, height = game.height, wrap = false } = options;
  const { border = !level && (preset === "box" || preset === "neon") } = options;
  const walls = options.obstacles
    ? cellsOf(width, height).filter(({ x, y }) => game.cell(x, y) === "wall")
    : [...(level?.walls ?? []), ...(border ? ringOfWalls(width, height) : [])];
  return { width, height, wrap, walls, portals: options.portals ? game.portals() : (level?.portals ?? []) };
}

/** What the options leave open is taken from the game; presets, modes and a level's rules have tests of their own. */
function modelOf(options: SnakeOptions, game: SnakeGame): Model {
  const { preset = "standard", food = 1, tickMs = TICK_MS[preset], specials, sprint } = options;
  const board = boardOf(options, game);
  const starts = Array.isArray(options.snakes)
    ? options.snakes
    : game.snakes.map((snake) => ({ body: snake.body(), direction: snake.direction }));
  const listed = (typeof food === "number" ? [] : food).map(({ x, y, kind = "apple" }) => {
    const ticksLeft = Math.max(48, 2 * (board.width + board.height)) * (kind === "gold" ? 2 : 4);
    return kind === "apple" ? { x, y, kind } : { x, y, kind, ticksLeft };
  });
  const model = startModel({
    ...board,
    foodCount: typeof food === "number" ? food : listed.filter(({ kind }) => kind === "apple").length,
    food: listed,
    specials: specials === true ? Object.keys(FOOD_MARKS) : specials || [],
    buildsWalls: options.walls,
    peaceful: options.peaceful,
    goal: options.goal,
    msLeft: sprint ? 1000 * (sprint === true ? 60 : sprint) : undefined,
    firstTickMs: tickMs,
    fastestTickMs: preset === "neon" ? Math.min(tickMs, 50) : tickMs,
    snakes: starts.map((start) => snakeOf(board, start)),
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
  play(count: number, choose: (model: Model, snake: number) => Direction | undefined): void {
    const moves: number[] = [];
    const before = this.model.tick;
    for (let ticks = 0, ended = false; ticks < count && !ended; ticks++) {
      ended = this.model.status !== "running";
      const commands = this.model.snakes.map((_, snake) => choose(this.model, snake));
      moves.push(...commands.map((command) => Move[command ?? "none"]));
      this.stepped.step(commands.length > 1 ? commands : commands[0]);
      stepModel(this.model, commands);
      const built = this.stepped.events().flatMap(({ type, x, y }) => (type === "built" && !ended ? [{ x, y }] : []));
      learnFood(this.model, this.stepped.food(), built);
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

// Plays the engine and the model side by side.

import assert from "node:assert/strict";
import { createSnake, type Direction, Move, type SnakeGame, type SnakeOptions } from "../../../web/engine/index.ts";
import { TWISTS } from "../../../web/engine/snake/presets.ts";
import { cellsOf, DIRECTIONS, has, key, landing, ringOfWalls, same } from "./board.ts";
import { learnChance } from "./chance.ts";
import { endIfStuck, safeMoves, startModel, stepModel, tickMs } from "./rules.ts";
import type { Model } from "./state.ts";
import { solids } from "./twists.ts";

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
const PIECE_MARKS = { crate: "&", mark: "_", key: "(", chest: ")", stone: "|" };

/** All that a caller can see of a game. */
export function viewOf(game: SnakeGame) {
  const { status, tick, tickMs, score, winner, msLeft } = game;
  const snakes = game.snakes.map((snake, index) => {
    const { alive, length, score, direction, head, cause, onBoard, returnsIn, light } = snake;
    return {
      alive,
      length,
      score,
      direction,
      head,
      cause,
      onBoard,
      returnsIn,
      light,
      body: snake.body(),
      safe: game.safeMoves(index),
    };
  });
  const lists = { food: game.food(), pieces: game.pieces(), events: game.events(), effects: game.effects() };
  return { status, tick, tickMs, score, winner, msLeft, snakes, ...lists, text: `${game}` };
}

function picture(model: Model): string {
  const rows = Array.from({ length: model.height }, () => Array(model.width).fill("."));
  for (const { x, y } of model.walls) rows[y][x] = "#";
  for (const { x, y } of model.portals.flat()) rows[y][x] = "@";
  const marks = model.pieces.filter(({ kind }) => kind === "mark");
  for (const { x, y, kind, cracked } of [...marks, ...solids(model), ...model.food]) {
    rows[y][x] = cracked ? ":" : (FOOD_MARKS[kind] ?? PIECE_MARKS[kind]);
  }
  for (const [index, { body, head, direction, cause }] of model.snakes.entries()) {
    for (const { x, y } of body) rows[y][x] = model.snakes.length > 1 ? index % 10 : "o";
    if (body.length > 0) rows[head.y][head.x] = cause ? "X" : HEAD_MARKS[direction];
  }
  return rows.map((row) => row.join("")).join("\n");
}

const byCellAndKind = (a, b) => key(a) - key(b) || a.kind.localeCompare(b.kind);

/** The rules say neither which of two pieces on a cell comes first, nor the order of the events among twists. */
function assertAgrees(game: SnakeGame, model: Model): void {
  const [view, expected] = [viewOf(game), viewOfModel(model)];
  view.pieces.sort(byCellAndKind);
  const nameOf = ({ type, snake, x, y }) => `${type} ${snake} ${x} ${y}`;
  for (const each of Object.values(model.twists).includes(true) ? [view, expected] : []) {
    each.events = each.events.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b)));
  }
  assert.deepEqual(view, expected);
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
    snakes: model.snakes.map(({ body, head, direction, score, cause, gloom }, index) => ({
      ...{ body, head, direction, score, cause },
      alive: !cause,
      length: body.length,
      onBoard: body.length > 0,
      returnsIn: undefined,
      light: model.twists.dark ? 5 - Math.floor(gloom / 6) : undefined,
      safe: safeMoves(model, index),
    })),
    food: [...model.food].sort((a, b) => key(a) - key(b)),
    pieces: model.pieces.map(({ owner, wear, ...piece }) => piece).sort(byCellAndKind),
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
  return {
    body,
    ways,
    head: body[0],
    direction,
    score: 0,
    cause: undefined,
    ghostLeft: 0,
    stonesDue: 0,
    ticksUnworn: 0,
    gloom: 0,
  };
}

function boardOf(options: SnakeOptions, game: SnakeGame) {
  const { level, preset = "standard", width = game.width, height = game.height, wrap = false } = options;
  const { border = !level && (preset === "box" || preset === "neon") } = options;
  const walls = options.obstacles
    ? cellsOf(width, height).filter(({ x, y }) => game.cell(x, y) === "wall" && !has(game.pieces(), { x, y }))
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
    return kind === "apple" ? { x, y, kind, isNew: true } : { x, y, kind, ticksLeft };
  });
  const apples = listed.filter(({ kind }) => kind === "apple").length;
  const model = startModel({
    ...board,
    foodCount: typeof food === "number" ? food : Math.ceil(apples / (options.tunnels ? 2 : 1)),
    food: listed,
    pieces: [],
    twists: Object.fromEntries(TWISTS.map((name) => [name, options[name] === true])),
    specials: specials === true ? Object.keys(FOOD_MARKS) : specials || [],
    buildsWalls: options.walls,
    peaceful: options.peaceful,
    goal: options.goal,
    msLeft: sprint ? 1000 * (sprint === true ? 60 : sprint) : undefined,
    firstTickMs: tickMs,
    fastestTickMs: preset === "neon" ? Math.min(tickMs, 50) : tickMs,
    snakes: starts.map((start) => snakeOf(board, start)),
  });
  learnChance(model, game);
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
    assertAgrees(this.stepped, this.model);
    assertAgrees(this.ran, this.model);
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
      if (!ended) learnChance(this.model, this.stepped);
      endIfStuck(this.model);
      assertAgrees(this.stepped, this.model);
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

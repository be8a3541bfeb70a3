// The rules of Snake, written to be obvious and not to be quick. The model has no generator: it is told where food
// fell, and checks that it could have.

import assert from "node:assert/strict";
import type { Cause, Direction, Food, GameStatus, Point, SnakeEvent } from "../../web/engine/index.ts";

export interface ModelSnake {
  /** Head first, a coiled cell once for each segment on it. */
  body: Point[];
  direction: Direction;
  score: number;
  cause: Cause | undefined;
}

/** Plain data, so `structuredClone` is its snapshot. */
export interface Model {
  width: number;
  height: number;
  wrap: boolean;
  walls: Point[];
  foodCount: number;
  firstTickMs: number;
  fastestTickMs: number;
  snakes: ModelSnake[];
  food: Food[];
  tick: number;
  eaten: number;
  status: GameStatus;
  events: SnakeEvent[];
}

export const DIRECTIONS: Direction[] = ["up", "right", "down", "left"];
const OPPOSITE: Record<Direction, Direction> = { up: "down", right: "left", down: "up", left: "right" };
const OFFSETS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const HEAD_MARKS = { up: "^", right: ">", down: "v", left: "<" };

export function same(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function has(points: readonly Point[], point: Point): boolean {
  return points.some((other) => same(other, point));
}

function key({ x, y }: Point): number {
  return y * 2 ** 16 + x;
}

export function cellsOf(width: number, height: number): Point[] {
  return Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));
}

export function ringOfWalls(width: number, height: number): Point[] {
  return cellsOf(width, height).filter(({ x, y }) => x === 0 || y === 0 || x === width - 1 || y === height - 1);
}

type Board = Pick<Model, "width" | "height" | "wrap" | "walls">;

export function neighbour({ width, height, wrap }: Board, from: Point, direction: Direction): Point {
  const x = from.x + OFFSETS[direction][0];
  const y = from.y + OFFSETS[direction][1];
  return wrap ? { x: (x + width) % width, y: (y + height) % height } : { x, y };
}

export function isFloor({ width, height, walls }: Board, point: Point): boolean {
  return point.x >= 0 && point.y >= 0 && point.x < width && point.y < height && !has(walls, point);
}

/** The floor that is joined to the snakes. */
function field(model: Model): Point[] {
  const found = new Map(model.snakes.map(({ body }) => [key(body[0]), body[0]]));
  for (const cell of found.values()) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(model, cell, direction);
      if (!found.has(key(next)) && isFloor(model, next)) found.set(key(next), next);
    }
  }
  return [...found.values()];
}

function uncovered(model: Model, covers: Point[]): Point[] {
  const covered = new Set(covers.map(key));
  return field(model).filter((cell) => !covered.has(key(cell)));
}

function checkWin(model: Model): void {
  const index = model.snakes.findIndex(({ body }) => uncovered(model, body).length === 0);
  if (index < 0) return;
  model.status = "won";
  model.events.push({ type: "won", snake: index, ...model.snakes[index].body[0] });
}

export function startModel(start: Omit<Model, "tick" | "eaten" | "status" | "events">): Model {
  const model: Model = { ...structuredClone(start), tick: 0, eaten: 0, status: "running", events: [] };
  checkWin(model);
  return model;
}

function causeOfDeath(model: Model, target: Point, ownBody: Point[]): Cause | undefined {
  if (!isFloor(model, target)) return "wall";
  return has(ownBody, target) ? "self" : undefined;
}

/** What a command would do, judged before anything moves. The tail leaves first, unless the head moves onto food. */
function plan(model: Model, snake: ModelSnake, command: Direction | undefined) {
  const direction = command === undefined || command === OPPOSITE[snake.direction] ? snake.direction : command;
  const target = neighbour(model, snake.body[0], direction);
  const meal = model.food.find((food) => same(food, target));
  const rest = meal ? snake.body : snake.body.slice(0, -1);
  return { direction, target, meal, rest, cause: causeOfDeath(model, target, rest) };
}

export function stepModel(model: Model, commands: (Direction | undefined)[]): void {
  if (model.status !== "running") return;
  const plans = model.snakes.map((snake, index) => plan(model, snake, commands[index]));
  model.tick++;
  model.events = [];
  for (const [index, { direction, target, meal, rest, cause }] of plans.entries()) {
    const snake = model.snakes[index];
    snake.direction = direction;
    snake.cause = cause;
    if (cause) {
      model.events.push({ type: "died", snake: index, ...target, cause });
      continue;
    }
    snake.body = [target, ...rest];
    if (!meal) continue;
    snake.score++;
    model.eaten++;
    model.food = model.food.filter((food) => food !== meal);
    model.events.push({ type: "ate", snake: index, ...meal });
  }
  if (model.snakes.every(({ cause }) => cause)) model.status = "over";
  else checkWin(model);
}

/** Takes the food that now lies on the board: all of the old, and as much new as the rules ask, on free cells. */
export function learnFood(model: Model, food: Food[]): void {
  const free = uncovered(model, [...model.snakes.flatMap(({ body }) => body), ...model.food]);
  const [oldKeys, freeKeys] = [new Set(model.food.map(key)), new Set(free.map(key))];
  const fallen = food.filter((item) => !oldKeys.has(key(item)));
  assert.equal(new Set(food.map(key)).size, food.length, "two foods share a cell");
  assert.equal(food.length - fallen.length, model.food.length, "a food vanished");
  assert.equal(fallen.length, Math.min(model.foodCount - model.food.length, free.length), "a wrong number fell");
  for (const item of fallen) assert.ok(freeKeys.has(key(item)), `food fell on (${item.x}, ${item.y}), which is taken`);
  model.food = [...model.food, ...fallen.map(({ x, y }): Food => ({ x, y, kind: "apple" }))];
}

export function safeMoves(model: Model, index: number): Direction[] {
  if (model.status !== "running") return [];
  const snake = model.snakes[index];
  return DIRECTIONS.filter((way) => way !== OPPOSITE[snake.direction] && !plan(model, snake, way).cause);
}

export function tickMs(model: Model): number {
  return Math.max(model.fastestTickMs, model.firstTickMs - model.eaten - Math.floor(model.tick / 5));
}

export function picture(model: Model): string {
  const rows = Array.from({ length: model.height }, () => Array(model.width).fill("."));
  for (const { x, y } of model.walls) rows[y][x] = "#";
  for (const { x, y } of model.food) rows[y][x] = "*";
  for (const { body, direction, cause } of model.snakes) {
    for (const { x, y } of body) rows[y][x] = "o";
    rows[body[0].y][body[0].x] = cause ? "X" : HEAD_MARKS[direction];
  }
  return rows.map((row) => row.join("")).join("\n");
}

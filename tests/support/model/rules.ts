// The rules of Snake but for the arena, written to be obvious and not to be quick. The model has no generator: it is
// told where food fell and walls rose, and checks that they could have.

import assert from "node:assert/strict";
import type { Cause, Direction, Food, GameStatus, Point, SnakeEvent } from "../../../web/engine/index.ts";
import { type Board, DIRECTIONS, distance, has, isFloor, joinedTo, key, landing, OPPOSITE, same } from "./board.ts";

export { cellsOf, DIRECTIONS, has, isFloor, neighbour, ringOfWalls, same } from "./board.ts";

export interface ModelSnake {
  /** Head first, a coiled cell once for each segment on it. Empty once it has left the board. */
  body: Point[];
  /** The heading with which each cell of the body was entered, by `key`. */
  ways: Record<number, Direction>;
  head: Point;
  direction: Direction;
  score: number;
  cause: Cause | undefined;
  ghostLeft: number;
}

/** Plain data, so `structuredClone` is its snapshot. */
export interface Model extends Board {
  field: Point[];
  foodCount: number;
  specials: readonly string[];
  buildsWalls: boolean;
  peaceful: boolean;
  goal: number | undefined;
  msLeft: number | undefined;
  firstTickMs: number;
  fastestTickMs: number;
  pace: { kind: "fast" | "slow"; ticksLeft: number } | undefined;
  snakes: ModelSnake[];
  food: Food[];
  tick: number;
  eaten: number;
  status: GameStatus;
  winner: number | undefined;
  events: SnakeEvent[];
}

const isApple = ({ kind }: Food) => kind === "apple";

function uncovered(model: Model, covers: Point[]): Point[] {
  const covered = new Set(covers.map(key));
  return model.field.filter((cell) => !covered.has(key(cell)));
}

const bodies = (model: Model) => model.snakes.flatMap(({ body }) => body);
const freeCells = (model: Model) => uncovered(model, [...bodies(model), ...model.food]);

function end(model: Model, winner: number | undefined): void {
  if (model.status !== "running") return;
  model.winner = winner;
  model.status = winner !== undefined && model.snakes.length === 1 ? "won" : "over";
  if (winner !== undefined) model.events.push({ type: "won", snake: winner, ...model.snakes[winner].head });
}

function leader({ snakes }: Model): number | undefined {
  const scores = snakes.map(({ score }) => score);
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : undefined;
}

const endOnScores = (model: Model) => end(model, model.snakes.length > 1 ? leader(model) : undefined);

function endIfCovered(model: Model): void {
  if (model.snakes.length === 1 && uncovered(model, bodies(model)).length === 0) end(model, 0);
}

export function startModel(start, field = joinedTo(start, bodies(start))): Model {
  const model = { ...structuredClone(start), field, tick: 0, eaten: 0, status: "running", events: [] };
  model.food = model.food.filter((food) => has(field, food));
  endIfCovered(model);
  return model;
}

/** What a command would do. The tail leaves first, unless the head moves onto food. */
function plan(model: Model, snake: ModelSnake, command: Direction | undefined) {
  const direction = command === undefined || command === OPPOSITE[snake.direction] ? snake.direction : command;
  const { target, warps } = landing(model, snake.head, direction, snake.ghostLeft > 0);
  const meal = model.food.find((food) => same(food, target));
  return { snake, direction, target, warps, meal, rest: meal ? snake.body : snake.body.slice(0, -1) };
}

type Plan = ReturnType<typeof plan> & { index: number; cause?: Cause };

function causeOfDeath(model: Model, own: Plan, plans: Plan[], allowsSwaps: boolean): Cause | undefined {
  const others = plans.filter((other) => other !== own);
  const { length } = own.snake.body;
  if (!isFloor(model, own.target)) return "wall";
  if (has(own.rest, own.target)) return "self";
  if (others.some(({ rest }) => has(rest, own.target))) return "snake";
  const meets = ({ target, snake }: Plan) => same(target, own.target) && snake.body.length >= length;
  const swaps = ({ target, snake }: Plan) =>
    length === 1 && snake.body.length === 1 && same(target, own.snake.head) && same(own.target, snake.head);
  return others.some((other) => meets(other) || (swaps(other) && !allowsSwaps)) ? "head-on" : undefined;
}

function judge(model: Model, commands: (Direction | undefined)[], allowsSwaps = false): Plan[] {
  const plans: Plan[] = model.snakes.flatMap((snake, index) =>
    snake.cause ? [] : [{ index, ...plan(model, snake, commands[index]) }],
  );
  for (const each of plans) each.cause = causeOfDeath(model, each, plans, allowsSwaps);
  // Each round of this may hold up one more snake behind those that wait.
  for (const _ of model.peaceful ? plans : []) {
    const waiting = plans.filter(({ cause }) => cause).flatMap(({ snake }) => snake.body);
    for (const each of plans) if (has(waiting, each.target)) each.cause ??= "snake";
  }
  return plans;
}

/** Tries every combination of moves. Two snakes of length 1 that could only swap places keep a game open. */
function isStuck(model: Model): boolean {
  const combinations = model.snakes.reduce(
    (lists) => lists.flatMap((list) => DIRECTIONS.map((way) => [...list, way])),
    [[]],
  );
  return combinations.every((commands) => judge(model, commands, true).every(({ cause }) => cause));
}

function flip(snake: ModelSnake): void {
  const cells = snake.body.filter((cell, index) => index === 0 || !same(cell, snake.body[index - 1]));
  snake.ways = Object.fromEntries(cells.map((cell, i) => [key(cell), OPPOSITE[snake.ways[key(cells[i - 1] ?? cell)]]]));
  snake.body = snake.body.map((_, index) => cells.at(-1 - index) ?? cells[0]);
  snake.head = snake.body[0];
  snake.direction = snake.ways[key(snake.head)];
}

function eat(model: Model, { snake, index }: Plan, meal: Food): void {
  const { x, y, kind } = meal;
  const before = snake.body.length - 1;
  snake.score = kind === "poison" ? Math.floor(snake.score / 2) : snake.score + (kind === "gold" ? 5 : 1);
  if (kind === "shrink") snake.body.length = Math.max(1, before - 3);
  if (kind === "poison") snake.body.length = Math.max(1, Math.floor(before / 2));
  if (kind === "ghost") snake.ghostLeft = 30;
  if (kind === "flip") flip(snake);
  model.eaten++;
  model.food = model.food.filter((food) => food !== meal);
  model.events.push({ type: "ate", snake: index, x, y, kind });
}

function move(model: Model, plans: Plan[]): void {
  const movers = plans.filter(({ cause }) => !cause);
  for (const { snake, index, direction, target, warps, rest, cause } of plans) {
    snake.ghostLeft = Math.max(0, snake.ghostLeft - 1);
    if (!cause) {
      if (warps) model.events.push({ type: "warped", snake: index, ...target });
      Object.assign(snake, { direction, head: target, body: [target, ...rest] });
      snake.ways[key(target)] = direction;
    } else if (model.peaceful) {
      model.events.push({ type: "waited", snake: index, ...target });
    } else {
      model.events.push({ type: "died", snake: index, ...target, cause });
      Object.assign(snake, { direction, cause, ghostLeft: 0 });
      const losesTail = movers.some((mover) => same(mover.target, snake.body.at(-1)));
      if (losesTail) snake.body = [...rest, ...rest.slice(-1)];
    }
  }
  for (const mover of movers) if (mover.meal) eat(model, mover, mover.meal);
  const paces = new Set(movers.map(({ meal }) => meal?.kind).filter((kind) => kind === "fast" || kind === "slow"));
  if (paces.size > 0) model.pace = paces.size === 1 ? { kind: [...paces][0], ticksLeft: 40 } : undefined;
}

function expire(model: Model): void {
  const specials = () =>
    model.food.filter((food) => !isApple(food)).sort((a, b) => a.ticksLeft - b.ticksLeft || key(a) - key(b));
  const remove = (food: Food) => {
    model.food = model.food.filter((other) => other !== food);
    model.events.push({ type: "expired", x: food.x, y: food.y, kind: food.kind });
  };
  model.food = model.food.map((food) => (isApple(food) ? food : { ...food, ticksLeft: food.ticksLeft - 1 }));
  for (const food of specials()) if (food.ticksLeft === 0) remove(food);
  const needsApple = model.foodCount > 0 && !model.food.some(isApple);
  if (needsApple && model.food.length > 0 && freeCells(model).length === 0) remove(specials()[0]);
}

export function stepModel(model: Model, commands: (Direction | undefined)[]): void {
  if (model.status !== "running") return;
  const { snakes } = model;
  const plans = judge(model, commands);
  if (model.msLeft) model.msLeft = Math.max(0, model.msLeft - tickMs(model));
  if (model.pace && --model.pace.ticksLeft === 0) model.pace = undefined;
  model.tick++;
  model.events = [];
  move(model, plans);

  const living = snakes.filter(({ cause }) => !cause);
  if (snakes.some(({ score }) => score >= model.goal)) end(model, leader(model));
  if (living.length === 0) end(model, undefined);
  if (living.length === 1 && snakes.length > 1) end(model, snakes.indexOf(living[0]));
  endIfCovered(model);
  if (model.msLeft === 0 && model.status === "running") {
    model.events.push({ type: "time-up", x: Math.floor(model.width / 2), y: Math.floor(model.height / 2) });
    endOnScores(model);
  }
  if (model.status === "running") for (const snake of snakes) if (snake.cause) snake.body = [];
  expire(model);
  if (model.status === "running" && plans.every(({ cause }) => cause) && isStuck(model)) endOnScores(model);
}

function learnWalls(model: Model, built: Point[]): void {
  const meals = model.events.filter(({ type }) => type === "ate").length;
  assert.ok(built.length <= (model.buildsWalls ? meals : 0), "too many walls rose");
  for (const wall of built) {
    const heads = model.snakes.filter(({ cause }) => !cause).map(({ head }) => head);
    assert.ok(has(freeCells(model), wall), "a wall rose on a cell that is taken");
    assert.ok(Math.min(...heads.map((head) => distance(model, head, wall))) > 3, "a wall rose near a head");
    const sides = DIRECTIONS.map((way) => landing(model, wall, way).target).filter((cell) => isFloor(model, cell));
    model.walls.push(wall);
    model.field = model.field.filter((cell) => !same(cell, wall));
    const joined = joinedTo(model, sides.slice(0, 1));
    assert.ok(
      sides.every((side) => has(joined, side)),
      "a wall split the field",
    );
    model.events.push({ type: "built", ...wall });
  }
  endIfCovered(model);
}

/** Takes what chance has added: as many apples as the rules ask, then any walls, then perhaps a special food. */
export function learnFood(model: Model, food: Food[], built: Point[] = []): void {
  const free = freeCells(model);
  const [oldKeys, freeKeys] = [new Set(model.food.map(key)), new Set(free.map(key))];
  const fallen = food.filter((item) => !oldKeys.has(key(item)));
  const missing = Math.max(0, model.foodCount - model.food.filter(isApple).length);
  assert.equal(new Set(food.map(key)).size, food.length, "two foods share a cell");
  assert.equal(food.length - fallen.length, model.food.length, "a food vanished");
  assert.equal(fallen.filter(isApple).length, Math.min(missing, free.length), "a wrong number fell");
  for (const item of fallen) assert.ok(freeKeys.has(key(item)), `food fell on (${item.x}, ${item.y}), which is taken`);
  const [special, ...more] = fallen.filter((item) => !isApple(item));
  assert.ok(more.length === 0 && (!special || model.specials.includes(special.kind)), "a wrong special food fell");
  model.food = [...model.food, ...fallen];
  if (built.length > 0) learnWalls(model, built);
}

export function safeMoves(model: Model, index: number): Direction[] {
  const snake = model.snakes[index];
  if (model.status !== "running" || snake.cause) return [];
  const others = model.snakes.filter((other) => other !== snake && !other.cause);
  const mayStay = others.flatMap((other) => DIRECTIONS.flatMap((way) => plan(model, other, way).rest));
  return DIRECTIONS.filter((way) => {
    const { direction, target, rest } = plan(model, snake, way);
    return direction === way && isFloor(model, target) && !has(rest, target) && !has(mayStay, target);
  });
}

export function tickMs(model: Model): number {
  const usual = Math.max(model.fastestTickMs, model.firstTickMs - model.eaten - Math.floor(model.tick / 5));
  if (!model.pace) return usual;
  return model.pace.kind === "fast" ? Math.max(1, Math.floor((usual * 2) / 3)) : Math.ceil(usual * 1.5);
}

// The rules of Snake but for the arena, written to be obvious and not to be quick. The model has no generator: see
// chance.ts.

import type { Cause, Direction, Food, Point } from "../../../web/engine/index.ts";
import { DIRECTIONS, has, joinedTo, key, OPPOSITE, same } from "./board.ts";
import type { Model, ModelSnake, Plan } from "./state.ts";
import { bodies, followMoves, leaveStone, meet, pointOf, solids } from "./twists.ts";

export { cellsOf, DIRECTIONS, has, isFloor, neighbour, ringOfWalls, same } from "./board.ts";

export const isApple = ({ kind }: Food) => kind === "apple";

function uncovered(model: Model, covers: Point[]): Point[] {
  const covered = new Set(covers.map(key));
  return model.field.filter((cell) => !covered.has(key(cell)));
}

export const freeCells = (model: Model) => uncovered(model, [...bodies(model), ...model.food, ...solids(model)]);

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

export function endIfCovered(model: Model): void {
  if (model.snakes.length === 1 && uncovered(model, bodies(model)).length === 0) end(model, 0);
}

export function startModel(start, field = joinedTo(start, bodies(start))): Model {
  const model = { ...structuredClone(start), field, tick: 0, eaten: 0, status: "running", events: [] };
  Object.assign(model, { breaking: [], inDoubt: [], crumbled: [], isRestocking: true, cratesOwed: 0 });
  model.food = model.food.filter((food) => has(field, food));
  endIfCovered(model);
  return model;
}

/** What a command would do. The tail leaves first, unless the head moves onto food. */
function plan(model: Model, snake: ModelSnake, command: Direction | undefined): Plan {
  const direction = command === undefined || command === OPPOSITE[snake.direction] ? snake.direction : command;
  const met = meet(model, snake, direction);
  const rest = met.meal || model.twists.trail ? snake.body : snake.body.slice(0, -1);
  // A tail that turns to stone is in the way as if it stayed.
  return { snake, direction, ...met, rest, blocks: snake.stonesDue > 0 ? snake.body : rest };
}

function causeOfDeath(own: Plan, plans: Plan[], allowsSwaps: boolean): Cause | undefined {
  const others = plans.filter((other) => other !== own);
  const { length } = own.snake.body;
  if (own.hitsWall) return "wall";
  if (has(own.blocks, own.target)) return "self";
  if (others.some(({ blocks }) => has(blocks, own.target))) return "snake";
  const meets = ({ target, snake, hitsWall }: Plan) =>
    !hitsWall && same(target, own.target) && snake.body.length >= length;
  const swaps = ({ target, snake }: Plan) =>
    length === 1 && snake.body.length === 1 && same(target, own.snake.head) && same(own.target, snake.head);
  return others.some((other) => meets(other) || (swaps(other) && !allowsSwaps)) ? "head-on" : undefined;
}

function judge(model: Model, commands: (Direction | undefined)[], allowsSwaps = false): Plan[] {
  const plans: Plan[] = model.snakes.flatMap((snake, index) =>
    snake.cause ? [] : [{ index, ...plan(model, snake, commands[index]) }],
  );
  for (const each of plans) each.cause = causeOfDeath(each, plans, allowsSwaps);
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

function nourish(snake: ModelSnake, kind: string): void {
  const before = snake.body.length - 1;
  snake.score = kind === "poison" ? Math.floor(snake.score / 2) : snake.score + (kind === "gold" ? 5 : 1);
  if (kind === "shrink") snake.body.length = Math.max(1, before - 3);
  if (kind === "poison") snake.body.length = Math.max(1, Math.floor(before / 2));
}

function eat(model: Model, { snake, index, entered }: Plan, meal: Food): void {
  const { x, y, kind } = meal;
  const flips = kind === "flip" || (kind === "apple" && model.twists.flipping);
  if (!model.twists.trail) nourish(snake, kind);
  if (kind === "ghost") snake.ghostLeft = 30;
  if (flips) flip(snake);
  model.eaten++;
  model.food = model.food.filter((food) => food !== meal && food !== entered);
  if (entered) model.events.push({ type: "tunnelled", snake: index, ...pointOf(entered) });
  model.events.push({ type: "ate", snake: index, x, y, kind });
  if (flips && model.twists.flipping) model.events.push({ type: "flipped", snake: index, ...snake.head });
}

function move(model: Model, plans: Plan[]): void {
  const movers = plans.filter(({ cause }) => !cause);
  for (const mover of movers) leaveStone(model, mover);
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
  followMoves(model, movers);
  const paces = new Set(movers.map(({ meal }) => meal?.kind).filter((kind) => kind === "fast" || kind === "slow"));
  if (paces.size > 0) model.pace = paces.size === 1 ? { kind: [...paces][0], ticksLeft: 40 } : undefined;
}

function expire(model: Model): void {
  const specials = () =>
    model.food
      .filter((food) => food.ticksLeft !== undefined)
      .sort((a, b) => a.ticksLeft - b.ticksLeft || key(a) - key(b));
  const remove = (food: Food) => {
    model.food = model.food.filter((other) => other !== food);
    model.events.push({ type: "expired", x: food.x, y: food.y, kind: food.kind });
  };
  model.food = model.food.map((food) => (food.ticksLeft ? { ...food, ticksLeft: food.ticksLeft - 1 } : food));
  for (const food of specials()) if (food.ticksLeft === 0) remove(food);
  const needsApple = model.foodCount > 0 && specials().length === model.food.length;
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
  model.hasNobodyMoved = plans.every(({ cause }) => cause);
}

/** Comes last in a tick. Stones crumble in time. */
export function endIfStuck(model: Model): void {
  const mayEnd = model.status === "running" && !model.pieces.some(({ kind }) => kind === "stone");
  if (mayEnd && model.hasNobodyMoved && isStuck(model)) endOnScores(model);
}

export function safeMoves(model: Model, index: number): Direction[] {
  const snake = model.snakes[index];
  if (model.status !== "running" || snake.cause) return [];
  const others = model.snakes.filter((other) => other !== snake && !other.cause);
  const mayStay = others.flatMap((other) => DIRECTIONS.flatMap((way) => plan(model, other, way).blocks));
  return DIRECTIONS.filter((way) => {
    const { direction, target, blocks, hitsWall } = plan(model, snake, way);
    return direction === way && !hitsWall && !has(blocks, target) && !has(mayStay, target);
  });
}

export function tickMs(model: Model): number {
  const usual = Math.max(model.fastestTickMs, model.firstTickMs - model.eaten - Math.floor(model.tick / 5));
  if (!model.pace) return usual;
  return model.pace.kind === "fast" ? Math.max(1, Math.floor((usual * 2) / 3)) : Math.ceil(usual * 1.5);
}

// The twists' own phases of the model. What chance decides is learnt in chance.ts.

import type { Direction, Food, Point } from "../../../web/engine/index.ts";
import { DIRECTIONS, has, isFloor, key, landing, neighbour, OPPOSITE, same } from "./board.ts";
import type { Model, ModelSnake, Plan } from "./state.ts";

export const bodies = (model: Model) => model.snakes.flatMap(({ body }) => body);
export const heads = (model: Model) => model.snakes.flatMap(({ body }) => body.slice(0, 1));
export const solids = (model: Model) => model.pieces.filter(({ kind }) => kind !== "mark");
export const piecesOf = (model: Model, kind: string) => model.pieces.filter((piece) => piece.kind === kind);
export const at = <Item extends Point>(items: Item[], point: Point) => items.find((item) => same(item, point));
const without = (items, gone) => items.filter((item) => item !== gone);
export const pointOf = ({ x, y }: Point) => ({ x, y });

/** The board as a head meets it. */
const withSolids = (model: Model) =>
  model.pieces.length > 0 ? { ...model, walls: [...model.walls, ...solids(model)] } : model;

export function isEmpty(model: Model, cell: Point): boolean {
  return has(model.field, cell) && ![bodies(model), model.food, solids(model)].some((list) => has(list, cell));
}

export function isCrowded(model: Model): boolean {
  const covered = new Set(bodies(model).map(key));
  return 2 * model.field.filter((cell) => covered.has(key(cell))).length > model.field.length - solids(model).length;
}

function twinOf(model: Model, food: Food | undefined): Food | undefined {
  if (food?.kind !== "apple" || !food.pair) return undefined;
  return model.food.find((other) => other !== food && other.kind === "apple" && other.pair === food.pair);
}

/** What a head meets, and where that leaves it. */
export function meet(model: Model, snake: ModelSnake, direction: Direction) {
  const isGhost = snake.ghostLeft > 0;
  const board = withSolids(model);
  const { target, warps } = landing(board, snake.head, direction, isGhost);
  const food = at(model.food, target);
  const beyond = neighbour(model, target, direction);
  const met = at(piecesOf(model, "crate"), target);
  const crate = met && isEmpty(model, beyond) ? met : undefined;
  const isShielded = !isGhost && !!food?.shields?.includes(OPPOSITE[direction]);
  const hitsWall = isShielded || !(crate || isFloor(board, target));
  const twin = hitsWall ? undefined : twinOf(model, food);
  return {
    target: twin ? pointOf(twin) : target,
    warps,
    hitsWall,
    entered: twin && food,
    meal: hitsWall || food?.kind === "key" ? undefined : (twin ?? food),
    key: food?.kind === "key" ? food : undefined,
    push: crate && { crate, to: beyond },
  };
}

function unlock(model: Model, { key: found, index }: Plan): void {
  const chest = piecesOf(model, "chest").find(({ pair }) => pair === found.pair);
  model.food.push({ ...pointOf(chest), kind: "apple", isNew: true });
  model.pieces = without(model.pieces, chest);
  model.events.push({ type: "unlocked", snake: index, ...pointOf(chest) });
}

/** Whether a head can come to a cell over those that are open. */
export function leadsToHead(model: Model, from: Point, isOpen: (cell: Point) => boolean): boolean {
  const found = new Map([[key(from), from]]);
  for (const cell of found.values()) {
    for (const way of DIRECTIONS) {
      const { target } = landing(model, cell, way);
      if (has(heads(model), target)) return true;
      if (!found.has(key(target)) && isOpen(target)) found.set(key(target), target);
    }
  }
  return false;
}

export function isWayIn(model: Model, cell: Point, side: Direction, isOpen: (cell: Point) => boolean): boolean {
  const beside = neighbour(model, cell, side);
  const goesRound = (other) => !same(other, cell) && isOpen(other);
  return has(heads(model), beside) || (goesRound(beside) && leadsToHead(model, beside, goesRound));
}

/** Whether pushes lead from a crate's cell to a mark. */
export function canDeliver(model: Model, start: Point): boolean {
  const blocks = [
    ...solids(model).filter(({ kind }) => kind !== "stone"),
    ...(model.twists.trail ? bodies(model) : []),
  ];
  const isOpen = (cell) => isFloor(model, cell) && !has(blocks, cell);
  const clears = (cell) => same(cell, start) || isOpen(cell) || has(heads(model), cell);
  const found = new Map([[key(start), start]]);
  for (const cell of found.values()) {
    for (const way of DIRECTIONS) {
      const [ahead, behind] = [neighbour(model, cell, way), neighbour(model, cell, OPPOSITE[way])];
      if (found.has(key(ahead)) || !clears(ahead) || !clears(behind)) continue;
      if (cell === start && !isWayIn(model, start, OPPOSITE[way], isOpen)) continue;
      const hasWayIn = DIRECTIONS.some((side) => side !== way && clears(neighbour(model, behind, side)));
      if (hasWayIn || has(heads(model), behind)) found.set(key(ahead), ahead);
    }
  }
  return !isCrowded(model) && piecesOf(model, "mark").some((mark) => found.has(key(mark)));
}

export function breakCrate(model: Model, cell: Point): void {
  model.pieces = without(model.pieces, at(piecesOf(model, "crate"), cell));
  model.breaking.push(cell);
}

function pushCrates(model: Model, movers: Plan[]): void {
  const pushers = movers.filter(({ push }) => push);
  for (const { push, index } of pushers) {
    const { to } = push;
    const mark = at(piecesOf(model, "mark"), to);
    model.events.push({ type: "pushed", snake: index, ...to });
    if (!isEmpty(model, to)) {
      model.breaking.push(to);
    } else if (mark) {
      model.pieces = without(model.pieces, mark);
      model.food.push({ ...to, kind: "apple", isNew: true });
      model.events.push({ type: "delivered", snake: index, ...to });
    } else {
      model.pieces.push({ ...to, kind: "crate" });
      // Of several pieces that are met at once, the rules do not say which is settled first.
      if (movers.filter(({ push, key }) => push || key).length > 1) model.inDoubt.push(to);
      else if (!canDeliver(model, to)) breakCrate(model, to);
    }
  }
}

/** An apple after its step. */
export function flown(model: Model, apple: Food): Food {
  if (DIRECTIONS.some((way) => has(heads(model), neighbour(model, apple, way)))) return apple;
  for (const bounce of [
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ]) {
    const drift = { x: apple.drift.x * bounce[0], y: apple.drift.y * bounce[1] };
    const [across, along] = [drift.x < 0 ? "left" : "right", drift.y < 0 ? "up" : "down"];
    const sides = [neighbour(model, apple, across), neighbour(model, apple, along)];
    const to = neighbour(model, sides[0], along);
    if ([...sides, to].every((cell) => isEmpty(model, cell))) return { ...apple, ...to, drift };
  }
  return apple;
}

/** For a snake that is about to move. */
export function leaveStone(model: Model, { snake, index, rest }: Plan): void {
  const tail = snake.body.at(-1);
  if (has(rest, tail) || snake.stonesDue === 0) return;
  snake.stonesDue--;
  if (has(model.field, tail)) model.pieces.push({ ...tail, kind: "stone", cracked: false, owner: index, wear: 0 });
}

function wearStones(model: Model, eaters: ModelSnake[]): void {
  for (const snake of model.snakes) {
    if (eaters.includes(snake)) snake.stonesDue = isCrowded(model) ? 0 : new Set(snake.body.map(key)).size;
    snake.ticksUnworn = eaters.includes(snake) ? 0 : (snake.ticksUnworn + 1) % 50;
  }
  const worn = piecesOf(model, "stone").filter(({ owner }) => model.snakes[owner].ticksUnworn === 0);
  model.crumbled = worn.filter(({ cracked }) => cracked);
  model.pieces = model.pieces.filter((piece) => !model.crumbled.includes(piece));
  for (const stone of worn) stone.cracked = ++stone.wear === 3 || undefined;
}

/** All that the twists do once the heads have moved and eaten. */
export function followMoves(model: Model, movers: Plan[]): void {
  const eaters = movers.filter(({ meal }) => meal).map(({ snake }) => snake);
  Object.assign(model, { breaking: [], inDoubt: [], crumbled: [] });
  model.isRestocking = movers.some(({ meal, key, push }) => meal || key || push) || model.tick % 16 === 0;
  for (const { push, key } of movers) {
    model.pieces = without(model.pieces, push?.crate);
    model.food = without(model.food, key);
  }
  if (model.twists.trail) for (const { snake } of movers) snake.score++;
  if (model.twists.statues) wearStones(model, eaters);
  for (const snake of model.snakes.filter(({ cause }) => !cause)) {
    snake.gloom = eaters.includes(snake) ? Math.max(0, snake.gloom - 12) : Math.min(18, snake.gloom + 1);
  }
  for (const mover of movers) if (mover.key) unlock(model, mover);
  pushCrates(model, movers);
}

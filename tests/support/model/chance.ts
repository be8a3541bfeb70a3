// The model is told what chance did in a tick, and checks that it could have: which stones cracked, where things
// appeared and walls rose, and which piece was looked at.

import assert from "node:assert/strict";
import type { Food, Point, SnakeGame } from "../../../web/engine/index.ts";
import { DIRECTIONS, distance, has, isFloor, joinedTo, key, landing, neighbour, same } from "./board.ts";
import { endIfCovered, freeCells, isApple } from "./rules.ts";
import type { Model } from "./state.ts";
import {
  at,
  bodies,
  breakCrate,
  canDeliver,
  flown,
  heads,
  isCrowded,
  isWayIn,
  leadsToHead,
  piecesOf,
  pointOf,
  solids,
} from "./twists.ts";

const eventsOf = (game: SnakeGame, name: string) =>
  game
    .events()
    .filter(({ type }) => type === name)
    .map(pointOf);
const isClearOfHeads = (model: Model, cell: Point) => heads(model).every((head) => distance(model, head, cell) > 3);
const isReviewing = (model: Model) => model.status === "running" && model.tick > 0 && model.tick % 16 === 0;

function passable(model: Model): (cell: Point) => boolean {
  const blocks = [...solids(model), ...(model.twists.statues || model.twists.trail ? bodies(model) : [])];
  return (cell) => isFloor(model, cell) && !has(blocks, cell);
}

const canBeHad = (model: Model, cell: Point) => leadsToHead(model, cell, passable(model));

function hasOpenSide(model: Model, apple: Food, others: Food[]): boolean {
  const [isPassable, apples] = [passable(model), others.filter(isApple)];
  const isOpen = (cell) => isPassable(cell) && !has(apples, cell);
  return DIRECTIONS.some((side) => !apple.shields.includes(side) && isWayIn(model, apple, side, isOpen));
}

function learnStones(model: Model, game: SnakeGame): void {
  const stones = piecesOf({ pieces: game.pieces() }, "stone");
  for (const stone of piecesOf(model, "stone")) stone.cracked ??= at(stones, stone)?.cracked;
  if (model.crumbled.length === 0) return;
  const [cell] = eventsOf(game, "crumbled");
  assert.ok(cell && has(model.crumbled, cell), "no stone crumbled there");
  model.events.push({ type: "crumbled", ...cell });
}

function learnBreaks(model: Model, game: SnakeGame): void {
  const others = eventsOf(game, "broke");
  for (const cell of model.breaking)
    others.splice(
      others.findIndex((other) => same(other, cell)),
      1,
    );
  const reviewed = others.filter((cell) => !has(model.inDoubt, cell));
  assert.ok(reviewed.length <= Number(isReviewing(model)), "a crate broke out of turn");
  assert.ok(model.breaking.length > 0 || !reviewed.some((cell) => canDeliver(model, cell)), "a good crate broke");
  for (const cell of others) breakCrate(model, cell);
  const marks = piecesOf({ pieces: game.pieces() }, "mark");
  for (const cell of model.breaking) {
    const steps = ({ x, y }) => Math.abs(x - cell.x) + Math.abs(y - cell.y);
    const [nearest] = piecesOf(model, "mark").sort((a, b) => steps(a) - steps(b) || has(marks, a) - has(marks, b));
    model.pieces = model.pieces.filter((piece) => piece !== nearest);
    model.events.push({ type: "broke", ...cell });
  }
  model.cratesOwed += model.breaking.length;
}

/** Apples fly one after another, in an order that the rules leave open. */
function flyInSomeOrder(model: Model, waiting: Food[], food: Food[]): Food[] | undefined {
  if (waiting.length === 0) return model.food;
  for (const apple of waiting) {
    const after = flown(model, apple);
    if (JSON.stringify(at(food, after)?.drift) !== JSON.stringify(after.drift) || at(food, after).pair !== after.pair)
      continue;
    const moved = { ...model, food: model.food.map((other) => (other === apple ? after : other)) };
    const result = flyInSomeOrder(
      moved,
      waiting.filter((other) => other !== apple),
      food,
    );
    if (result) return result;
  }
  return undefined;
}

function learnFlight(model: Model, food: Food[]): void {
  if (!model.twists.flying || model.status !== "running" || model.tick === 0 || model.tick % 3 !== 0) return;
  // A new apple and its twin have flown from where the model never saw them, and others may have bounced off them.
  if (model.food.some(({ isNew }) => isNew)) {
    const mayHaveFlown = model.food.filter(({ drift, isNew }) => drift || isNew);
    model.food = model.food.filter((item) => !mayHaveFlown.includes(item));
    const free = freeCells(model);
    const flying = food.filter(({ drift }) => drift);
    assert.ok(flying.length >= mayHaveFlown.length && flying.every((apple) => has(free, apple)), "an apple was lost");
    model.food.push(...flying);
    model.cratesOwed = 0;
    return;
  }
  model.food = flyInSomeOrder(
    model,
    model.food.filter(({ drift }) => drift),
    food,
  );
  assert.ok(model.food, "an apple flew the wrong way");
}

function learnFallenShields(model: Model, food: Food[]): void {
  const bared = model.food.filter((apple) => apple.shields && !at(food, apple)?.shields);
  assert.ok(bared.length <= Number(isReviewing(model)), "shields fell out of turn");
  for (const apple of bared) {
    // A new twin may be what is in the way.
    assert.ok(isCrowded(model) || !hasOpenSide(model, apple, food), "shields fell for no reason");
    delete apple.shields;
  }
}

function checkTraits(model: Model, apple: Food, food: Food[]): void {
  const { shields, drift, pair } = apple;
  assert.ok((!drift || model.twists.flying) && (!pair || model.twists.tunnels), "an apple has another rule's traits");
  if (pair) assert.equal(food.filter((other) => isApple(other) && other.pair === pair).length, 2, "a twin is missing");
  if (!shields) return;
  assert.ok(model.twists.shields && shields.length <= 3 && isClearOfHeads(model, apple), "shields are misplaced");
}

/** A pair of twins, a chest and a crate each stand for one apple. */
function stockOf(model: Model): number {
  const apples = model.food.filter(isApple).reduce((sum, { pair }) => sum + (pair ? 0.5 : 1), 0);
  return Math.ceil(apples) + piecesOf(model, "chest").length + piecesOf(model, "crate").length;
}

function checkPieces(model: Model, pieces, fallen: Food[]): void {
  const count = (items, name) => items.filter(({ kind }) => kind === name).length;
  assert.equal(count(pieces, "crate"), count(pieces, "mark"), "a crate came without a mark");
  assert.equal(count(pieces, "chest"), count(fallen, "key"), "a chest came without a key");
  for (const piece of pieces) {
    assert.ok(model.twists[{ chest: "keys", crate: "crates", mark: "crates" }[piece.kind]], `a ${piece.kind} came`);
    if (piece.kind === "mark") continue;
    assert.ok(isClearOfHeads(model, piece) && !has(fallen, piece), `a ${piece.kind} came near a head, or on food`);
    const sides = DIRECTIONS.map((way) => neighbour(model, piece, way));
    assert.ok(piece.kind === "chest" || sides.every((side) => isFloor(model, side)), "a crate came beside a wall");
  }
}

/** As many apples as the rules ask, or what stands for them, and perhaps a special food. */
function learnStock(model: Model, game: SnakeGame, food: Food[]): void {
  const isCareful = Object.entries(model.twists).some(([name, isOn]) => isOn && name !== "flipping" && name !== "dark");
  const free = new Set(freeCells(model).map(key));
  const old = new Set(model.food.map(key));
  const fallen = food.filter((item) => !old.has(key(item)));
  const pieces = game.pieces().filter((piece) => !has(piecesOf(model, piece.kind), piece));
  assert.equal(new Set(food.map(key)).size, food.length, "two foods share a cell");
  assert.equal(food.length - fallen.length, model.food.length, "a food vanished");
  for (const item of [...fallen, ...pieces]) {
    assert.ok(free.has(key(item)), `a ${item.kind} came on (${item.x}, ${item.y}), which is taken`);
    // Without any piece, the last resort is any free cell.
    const isFenced = model.twists.statues || model.twists.trail || solids(model).length > 0;
    assert.ok(!isFenced || canBeHad(model, item), `a ${item.kind} came out of reach`);
  }
  const [special, ...more] = fallen.filter(({ ticksLeft }) => ticksLeft);
  assert.ok(more.length === 0 && (!special || model.specials.includes(special.kind)), "a wrong special food fell");
  checkPieces(model, pieces, fallen);

  const fresh = [...model.food.filter(({ isNew }) => isNew).map((apple) => at(food, apple)), ...fallen.filter(isApple)];
  for (const apple of fresh) checkTraits(model, apple, food);
  model.food = model.food.map((item) => (item.isNew ? at(food, item) : item));
  const twins = fallen.filter(
    (item) => isApple(item) && item.pair && model.food.some((old) => isApple(old) && old.pair === item.pair),
  );
  const before = stockOf({ ...model, food: [...model.food, ...twins] });
  const missing = isCareful && !model.isRestocking ? 0 : Math.max(model.foodCount - before, model.cratesOwed);
  model.food.push(...fallen);
  model.pieces.push(...pieces);
  const added = stockOf(model) - before;
  model.cratesOwed = Math.max(0, model.cratesOwed - added);
  if (!isCareful) assert.equal(added, Math.min(missing, free.size), "a wrong number fell");
  else if (added !== missing) {
    assert.ok(added < missing && !freeCells(model).some((cell) => canBeHad(model, cell)), "a wrong number came");
  }
}

function learnWalls(model: Model, built: Point[]): void {
  const meals = model.events.filter(({ type }) => type === "ate").length;
  assert.ok(built.length <= (model.buildsWalls ? meals : 0), "too many walls rose");
  for (const wall of built) {
    assert.ok(has(freeCells(model), wall), "a wall rose on a cell that is taken");
    assert.ok(isClearOfHeads(model, wall), "a wall rose near a head");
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

/** Comes after the start, and after each tick. */
export function learnChance(model: Model, game: SnakeGame): void {
  const [food, built] = [game.food(), eventsOf(game, "built")];
  learnStones(model, game);
  learnBreaks(model, game);
  learnFlight(model, food);
  learnFallenShields(model, food);
  learnStock(model, game, food);
  if (built.length > 0) learnWalls(model, built);
}

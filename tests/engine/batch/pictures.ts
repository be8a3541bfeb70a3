// What a snake must be shown, worked out from a game's public members alone.

import { type Food, type Point, Seen, type SnakeGame } from "../../../web/engine/index.ts";

export const DIRECTIONS = ["up", "right", "down", "left"] as const;
const KINDS = { empty: Seen.empty, wall: Seen.wall, snake: Seen.body, portal: Seen.portal, food: -1 };

const sidesOf = ({ shields = [], drift }: Food) =>
  drift ? [drift.x < 0 ? "left" : "right", drift.y < 0 ? "up" : "down"] : shields;

function seenFood(food: Food) {
  const { kind, pair = 0 } = food;
  if (kind === "key") return Seen.key + ((pair - 1) % 7);
  const sides = sidesOf(food);
  const bits = DIRECTIONS.reduce((sum, side, move) => sum + (sides.includes(side) ? 2 ** move : 0), 0);
  return pair || bits ? Seen.twistedApple + 16 * (pair && 1 + ((pair - 1) % 7)) + bits : Seen[kind];
}

function darken(game: SnakeGame, viewer: number, board: number[]) {
  const { width, height, wrap } = game;
  const { head, light = 0 } = game.snakes[viewer];
  const glows = [...game.food(), ...game.pieces().filter(({ kind }) => kind !== "stone")];
  const gap = (a: number, b: number, side: number) => Math.min(Math.abs(a - b), wrap ? side - Math.abs(a - b) : side);
  for (const at of board.keys()) {
    const gaps = ({ x, y }: Point) => [gap(x, at % width, width), gap(y, Math.floor(at / width), height)];
    const isLit = Math.hypot(...gaps(head)) < light + 0.5 || glows.some((glow) => Math.max(...gaps(glow)) <= 1);
    if (!isLit) board[at] = Seen.dark;
  }
}

function bytesOf(game: SnakeGame, viewer: number) {
  const { width, height } = game;
  const board = Array.from({ length: width * height }, (_, i) => KINDS[game.cell(i % width, Math.floor(i / width))]);
  for (const food of game.food()) board[food.y * width + food.x] = seenFood(food);
  for (const piece of game.pieces()) {
    const at = piece.y * width + piece.x;
    if (piece.kind === "chest") board[at] = Seen.chest + ((piece.pair - 1) % 7);
    else if (piece.kind === "stone") board[at] = piece.cracked ? Seen.cracked : Seen.stone;
    else if (piece.kind === "crate" || board[at] === Seen.empty) board[at] = Seen[piece.kind];
  }
  for (const [index, snake] of game.snakes.entries()) {
    if (!snake.onBoard) continue;
    if (index !== viewer) for (const { x, y } of snake.body()) board[y * width + x] = Seen.otherBody;
    const headUp = index === viewer ? Seen.headUp : Seen.otherHeadUp;
    board[snake.head.y * width + snake.head.x] = headUp + DIRECTIONS.indexOf(snake.direction);
  }
  if (game.options.dark) darken(game, viewer, board);
  return board;
}

function windowOf(game: SnakeGame, viewer: number, vision: number | undefined, board: number[], beyond: number) {
  if (vision === undefined) return board;
  const { width, height, wrap } = game;
  const { head } = game.snakes[viewer];
  const seen = [];
  for (let y = head.y - vision; y <= head.y + vision; y++) {
    for (let x = head.x - vision; x <= head.x + vision; x++) {
      const isOutside = x < 0 || y < 0 || x >= width || y >= height;
      seen.push(
        isOutside && !wrap ? beyond : board[((y + 999 * height) % height) * width + ((x + 999 * width) % width)],
      );
    }
  }
  return seen;
}

export function picture(game: SnakeGame, viewer: number, vision?: number) {
  const board = bytesOf(game, viewer);
  for (const { x, y } of game.options.hazards ?? []) board[y * game.width + x] |= Seen.hazard;
  return windowOf(game, viewer, vision, board, Seen.wall);
}

/** Fails if the game has something to show on a plane that is not among `names`. */
export function planes(game: SnakeGame, viewer: number, vision: number | undefined, names: readonly string[]) {
  const { width, height, options } = game;
  const bytes = bytesOf(game, viewer);
  const boards = Object.fromEntries(names.map((name) => [name, bytes.map(() => 0)]));
  const beyond = { walls: 1 };
  const put = (name: string, { x, y }: Point, value = 1) => {
    if (bytes[y * width + x] !== Seen.dark) boards[name][y * width + x] = Math.fround(value);
  };
  const fill = (name: string, value: number) => {
    beyond[name] = Math.fround(value);
    boards[name].fill(beyond[name]);
  };
  for (const [at, byte] of bytes.entries()) {
    if (byte === Seen.dark) boards.dark[at] = 1;
    else if (game.cell(at % width, Math.floor(at / width)) === "wall") boards.walls[at] = 1;
  }
  for (const [index, snake] of game.snakes.entries()) {
    if (!snake.onBoard) continue;
    const isOwn = index === viewer;
    put(isOwn ? "head" : "otherHeads", snake.head);
    for (const [i, point] of snake.body().reverse().entries()) {
      put(isOwn ? "body" : "otherBodies", point, options.dark && !isOwn ? 1 : (i + 1) / snake.length);
    }
  }
  for (const food of game.food()) {
    if (food.kind !== "poison") put("foods", food);
    if (food.ticksLeft !== undefined) put(food.kind, food, Math.min(1, food.ticksLeft / (width + height)));
    if (food.pair) put(food.kind === "key" ? "keys" : "twins", food, 1 / food.pair);
    for (const side of sidesOf(food)) put(side, food);
  }
  for (const piece of game.pieces()) {
    put(
      `${piece.kind}s`,
      piece,
      piece.kind === "chest" ? 1 / piece.pair : "cracked" in piece && piece.cracked ? 0.5 : 1,
    );
  }
  for (const [pair, ends] of game.portals().entries()) for (const end of ends) put("portals", end, 1 / (pair + 1));
  if (names.includes("pace")) fill("pace", 0.5);
  for (const { kind, snake, ticksLeft, ticks } of game.effects()) {
    if (kind === "ghost") put("ghostLeft", game.snakes[snake].head, ticksLeft / ticks);
    else fill("pace", 0.5 + ((kind === "fast" ? 0.5 : -0.5) * ticksLeft) / ticks);
  }
  for (const [index, { health, onBoard, head }] of game.snakes.entries()) {
    if (health !== undefined && index === viewer) fill("health", health / 100);
    else if (health !== undefined && onBoard) put("otherHealth", head, health / 100);
  }
  for (const hazard of options.hazards ?? []) {
    const change = options.hazardDamage * options.hazards.filter(({ x, y }) => x === hazard.x && y === hazard.y).length;
    put(change < 0 ? "healing" : "hazards", hazard, Math.min(1, Math.abs(change) / 100));
  }
  if (options.sprint) fill("timeLeft", game.msLeft / (1000 * options.sprint));
  return names.flatMap((name) => windowOf(game, viewer, vision, boards[name], beyond[name] ?? 0));
}

// Plays a batch beside single games, and says what the batch must show from those alone.

import { expect } from "vitest";
import {
  type BatchOptions,
  createBatch,
  createSnake,
  type Food,
  type Point,
  Seen,
  type SnakeGame,
} from "../../../web/engine/index.ts";

const DIRECTIONS = ["up", "right", "down", "left"] as const;
const HEADS = { up: Seen.headUp, right: Seen.headRight, down: Seen.headDown, left: Seen.headLeft };
const KINDS = { empty: Seen.empty, wall: Seen.wall, snake: Seen.body, portal: Seen.portal, food: -1 };

function seenFood({ kind, pair = 0, shields = [], drift }: Food) {
  if (kind === "key") return Seen.key + ((pair - 1) % 7);
  const sides = drift ? [drift.x < 0 ? "left" : "right", drift.y < 0 ? "up" : "down"] : shields;
  const bits = DIRECTIONS.reduce((sum, side, move) => sum + (sides.includes(side) ? 2 ** move : 0), 0);
  return pair || bits ? Seen.twistedApple + 16 * (pair && 1 + ((pair - 1) % 7)) + bits : Seen[kind];
}

function darken(game: SnakeGame, board: number[]) {
  const { width, height, wrap } = game;
  const [{ head, light = 0 }] = game.snakes;
  const glows = [...game.food(), ...game.pieces().filter(({ kind }) => kind !== "stone")];
  const gap = (a: number, b: number, side: number) => Math.min(Math.abs(a - b), wrap ? side - Math.abs(a - b) : side);
  for (const at of board.keys()) {
    const gaps = ({ x, y }: Point) => [gap(x, at % width, width), gap(y, Math.floor(at / width), height)];
    const isLit = Math.hypot(...gaps(head)) < light + 0.5 || glows.some((glow) => Math.max(...gaps(glow)) <= 1);
    if (!isLit) board[at] = Seen.dark;
  }
}

function picture(game: SnakeGame, vision?: number) {
  const { width, height, wrap } = game;
  const [{ head, direction, onBoard }] = game.snakes;
  const board = Array.from({ length: width * height }, (_, i) => KINDS[game.cell(i % width, Math.floor(i / width))]);
  for (const food of game.food()) board[food.y * width + food.x] = seenFood(food);
  for (const piece of game.pieces()) {
    const at = piece.y * width + piece.x;
    if (piece.kind === "chest") board[at] = Seen.chest + ((piece.pair - 1) % 7);
    else if (piece.kind === "stone") board[at] = piece.cracked ? Seen.cracked : Seen.stone;
    else if (piece.kind === "crate" || board[at] === Seen.empty) board[at] = Seen[piece.kind];
  }
  if (game.options.dark) darken(game, board);
  if (onBoard) board[head.y * width + head.x] = HEADS[direction];
  if (vision === undefined) return board;
  const seen = [];
  for (let y = head.y - vision; y <= head.y + vision; y++) {
    for (let x = head.x - vision; x <= head.x + vision; x++) {
      const isOutside = x < 0 || y < 0 || x >= width || y >= height;
      seen.push(
        isOutside && !wrap ? Seen.wall : board[((y + 999 * height) % height) * width + ((x + 999 * width) % width)],
      );
    }
  }
  return seen;
}

/** Mostly safe and hungry, so that snakes grow long, and now and then anything at all. */
export function choose(game: SnakeGame, random: (limit: number) => number) {
  const safe = game.safeMoves();
  if (safe.length === 0 || random(12) === 0) return random(5);
  const [{ head }] = game.snakes;
  const [food = head] = [...game.food(), ...game.pieces().filter(({ kind }) => kind === "crate")];
  const closer = { up: food.y < head.y, right: food.x > head.x, down: food.y > head.y, left: food.x < head.x };
  return DIRECTIONS.indexOf(safe.find((move) => closer[move]) ?? safe[random(safe.length)]);
}

/** Returns how the episodes ended, for a test to check that it met what it was after. */
export function shadow(options: BatchOptions & { seed: number }, steps: number, policy = choose) {
  const { count, vision, maxSteps, rewards: given, seed, ...rules } = options;
  const rewards = { food: 1, death: -1, win: 1, step: 0, ...given };
  const batch = createBatch(options);
  const { results } = batch;
  const games = Array.from(results.seeds, (first) => createSnake({ ...rules, seed: first }));
  const hungryLimit = Math.max(1000, 4 * games[0].width * games[0].height);
  const fedAt = games.map(() => 0);
  const size = batch.shape[0] * batch.shape[1];
  const part = (view: Uint8Array, i: number, each: number) => view.subarray(i * each, (i + 1) * each).join();
  const tally = { over: 0, won: 0, truncated: 0, points: 0, seen: new Set<number>() };
  let state = seed;
  const random = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 16) % limit;
  };
  const same = (what: string, actual: unknown[], expected: unknown[]) => {
    if (actual.join(";") !== expected.join(";")) expect(actual, what).toEqual(expected);
  };

  function follow(game: SnakeGame, i: number, action: number, where: string) {
    const [snake] = game.snakes;
    const { alive, score } = snake;
    game.step(DIRECTIONS[action]);
    const points = alive ? snake.score - score : 0;
    const ending = (alive && !snake.alive ? rewards.death : 0) + (game.status === "won" ? rewards.win : 0);
    const terminated = game.status !== "running";
    if (game.events().some(({ type }) => type === "ate")) fedAt[i] = game.tick;
    const truncated = !terminated && game.tick === (maxSteps ?? fedAt[i] + hungryLimit);
    tally.points += points;
    same(
      `the outcome of ${where}`,
      [results.rewards[i], results.terminated[i], results.truncated[i]],
      [rewards.step + points * rewards.food + ending, Number(terminated), Number(truncated)],
    );
    if (!terminated && !truncated) return;
    tally[game.status === "running" ? "truncated" : game.status]++;
    const { finalScores, finalSteps, finalLengths, finalSeeds, finalObservations } = results;
    same(
      `the end of ${where}`,
      [finalScores[i], finalSteps[i], finalLengths[i], finalSeeds[i], part(finalObservations, i, size)],
      [game.score, game.tick, snake.length, game.seed, picture(game, vision).join()],
    );
    game.reset(results.seeds[i]);
    fedAt[i] = 0;
  }

  for (let step = 0; step <= steps; step++) {
    const actions = Uint8Array.from(games, (game) => policy(game, random));
    if (step > 0) batch.step(actions);
    for (const byte of results.observations) tally.seen.add(byte);
    for (const [i, game] of games.entries()) {
      const where = `game ${i} at step ${step}`;
      if (step > 0) follow(game, i, actions[i], where);
      const safe = DIRECTIONS.map((move) => Number(game.safeMoves().includes(move)));
      same(
        `the view of ${where}`,
        [results.seeds[i], part(results.safeMoves, i, 4), part(results.observations, i, size)],
        [game.seed, safe.join(), picture(game, vision).join()],
      );
    }
  }
  for (const owner of [batch, ...games]) owner.dispose();
  return tally;
}

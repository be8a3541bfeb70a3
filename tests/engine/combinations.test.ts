import assert from "node:assert/strict";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SEALED } from "../../assembly/layout.ts";
import { core } from "../../web/engine/core.ts";
import { createSnake, Move, type SnakeGame } from "../../web/engine/index.ts";
import { TWISTS } from "../../web/engine/snake/presets.ts";
import { cellsOf, DIRECTIONS, has, joinedTo, key, neighbour, OPPOSITE } from "../support/model/board.ts";
import { Match, viewOf } from "../support/model/compare.ts";
import { anyGame, anyTwistedGame, choices, pick } from "../support/model/games.ts";
import { safeMoves } from "../support/model/rules.ts";
import { meet, piecesOf } from "../support/model/twists.ts";

const gameOrArena = fc
  .tuple(fc.oneof(anyGame(13), anyTwistedGame), fc.boolean())
  .map(([options, arena]) => ({ ...options, arena }));

/** Mostly careful, so that games last. */
function moveOf(safe, choice: number) {
  return choice % 12 === 0 ? DIRECTIONS[(choice / 12) % 5] : pick(safe, choice >> 2);
}

function movesOf(game: SnakeGame, choice: number) {
  return game.snakes.map((_, index) => moveOf(game.safeMoves(index), choice + 7 * index));
}

function noteworthy(game: SnakeGame): string[] {
  return game.events().map(({ type, kind, cause }) => (type === "ate" ? kind : (cause ?? type)));
}

const EVERYTHING =
  "apple built expired fast flip ghost gold head-on poison self shrink slow snake time-up waited wall warped won";

test("any combination of the rules keeps to the model, and loses no memory", () => {
  const seen = new Set<string>();
  const before = core.bytesInUse();
  const property = fc.property(anyGame(10, fc.constant({})), choices(70, 20), (options, list) => {
    const match = new Match(options);
    match.play(list.length, (model, snake) => {
      for (const name of noteworthy(match.stepped)) seen.add(name);
      return moveOf(safeMoves(model, snake), list[model.tick] + 7 * snake);
    });
    match.reset(list[0]);
    match.dispose();
  });
  fc.assert(property, { seed: 4, numRuns: 400 });
  expect([...seen].sort().join(" ")).toBe(EVERYTHING);
  expect(core.bytesInUse()).toBe(before);
});

const steps = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** Makes for the nearest food, or pushes a crate towards a mark. */
function eagerMove(model, index: number, choice: number) {
  const safe = safeMoves(model, index);
  if (choice % 7 === 0) return pick(safe, choice >> 3);
  const toMark = (cell) => Math.min(...piecesOf(model, "mark").map((mark) => steps(cell, mark)));
  const behindCrates = piecesOf(model, "crate").flatMap((crate) =>
    DIRECTIONS.filter((way) => toMark(neighbour(model, crate, way)) < toMark(crate)).map((way) =>
      neighbour(model, crate, OPPOSITE[way]),
    ),
  );
  const costs = safe.map((way) => {
    const { target, push } = meet(model, model.snakes[index], way);
    if (push) return toMark(push.to) < toMark(push.crate) || choice % 2 === 0 ? -1 : 99;
    return Math.min(98, ...[...model.food, ...behindCrates].map((goal) => steps(target, goal)));
  });
  return safe[costs.indexOf(Math.min(...costs))];
}

test("the twists keep to the model, with each other and with all the other rules", () => {
  const counts = {};
  const before = core.bytesInUse();
  // It takes many moves to deliver a crate or to break one.
  const withCrates = anyTwistedGame.map((options) => ({ ...options, crates: true }));
  const property = fc.property(fc.oneof(anyTwistedGame, withCrates), choices(90, 50), (options, list) => {
    const match = new Match(options);
    match.play(list.length, (model, snake) => {
      const move = list[model.tick] % 40 === 1 ? undefined : eagerMove(model, snake, list[model.tick] + snake);
      if (model.status !== "running" || model.snakes[snake].cause) return move;
      const met = DIRECTIONS.map((way) => meet(model, model.snakes[snake], way));
      const names = model.events.filter((event) => (event.snake ?? 0) === snake).map(({ type }) => type);
      if (met.some(({ hitsWall, target }) => hitsWall && has(model.food, target))) names.push("shielded");
      if (names.includes("ate")) names.push(...TWISTS.filter((name) => options[name]));
      for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
      return move;
    });
    match.reset(list[0]);
    match.dispose();
  });
  fc.assert(property, { seed: Number(process.env.OURO_FUZZ_SEED ?? 9), numRuns: 200 });
  const events = "flipped tunnelled unlocked pushed delivered broke crumbled shielded warped waited built".split(" ");
  expect([...events, ...TWISTS].filter((name) => !(counts[name] >= 10))).toEqual([]);
  expect(core.bytesInUse()).toBe(before);
});

test("crowds of short snakes keep to the model", () => {
  const crowd = fc.record({ seed: fc.nat(), wrap: fc.boolean(), peaceful: fc.boolean(), food: fc.nat(3) });
  const property = fc.property(
    crowd,
    choices(30, 30),
    fc.shuffledSubarray(cellsOf(4, 3), { minLength: 2, maxLength: 5 }),
    (options, list, cells) => {
      const snakes = cells.map((cell, i) => ({
        body: [cell],
        direction: pick(DIRECTIONS, list[i]),
        length: 1 + (list[i] % 7 > 4),
      }));
      const match = new Match({ ...options, width: 4, height: 3, snakes });
      match.play(6, (model, snake) => DIRECTIONS[list[(model.tick * 5 + snake) % 30] % 4]);
      match.dispose();
    },
  );
  fc.assert(property, { seed: 5, numRuns: 400 });
});

function checkConsistency(game: SnakeGame, options): void {
  const { width, height, wrap, grid, stride } = game;
  const cells = cellsOf(width, height);
  const cellsOfKind = (kind) => cells.filter(({ x, y }) => game.cell(x, y) === kind);
  const keys = (points) => [...new Set(points.map(key))].sort((a, b) => a - b);
  const isSealed = ({ x, y }) => (grid[y * stride + x] & SEALED) !== 0;
  for (const [index, snake] of game.snakes.entries()) {
    assert.deepEqual(keys(snake.body()), keys(cells.filter(({ x, y }) => game.owner(x, y) === index)));
    assert.deepEqual([snake.body().length, snake.onBoard], [snake.length, snake.length > 0]);
    if (game.status === "running") assert.equal(snake.onBoard, snake.alive);
  }
  assert.deepEqual(keys(cellsOfKind("snake")), keys(game.snakes.flatMap((snake) => snake.body())));
  assert.deepEqual(keys(cellsOfKind("portal")), keys(game.portals().flat()));
  assert.deepEqual(keys(cellsOfKind("food")), game.food().map(key));
  assert.ok(
    game.food().every((food) => !isSealed(food) && (["apple", "key"].includes(food.kind) || food.ticksLeft > 0)),
  );
  const solids = game.pieces().filter(({ kind }) => kind !== "mark");
  assert.ok(solids.every(({ x, y }) => game.cell(x, y) === "wall"));
  const pairsOf = (items, name) => items.flatMap(({ kind, pair }) => (kind === name && pair ? [pair] : [])).sort();
  assert.deepEqual(pairsOf(game.food(), "key"), pairsOf(solids, "chest"));
  assert.equal(pairsOf(game.food(), "apple").length, 2 * new Set(pairsOf(game.food(), "apple")).size);
  assert.equal(solids.filter(({ kind }) => kind === "crate").length, game.pieces().length - solids.length);
  // The model checks the stock under the other twists.
  if (!TWISTS.some((name) => options[name] && name !== "flipping" && name !== "dark")) {
    const wanted = options.food.filter?.(({ kind }) => kind === "apple").length ?? options.food;
    const apples = game.food().filter(({ kind }) => kind === "apple").length;
    assert.ok(apples >= wanted || cellsOfKind("empty").every(isSealed), "apples are missing");
  }
  if (options.level) return;
  const floor = [...["empty", "snake", "food"].flatMap(cellsOfKind), ...solids];
  const board = {
    width,
    height,
    wrap,
    walls: cellsOfKind("wall").filter((cell) => !has(solids, cell)),
    portals: game.portals(),
  };
  assert.equal(joinedTo(board, floor.slice(0, 1)).length, floor.length, "the field is split");
}

function addScores(scores: number[], game: SnakeGame): void {
  for (const [snake, { alive }] of game.options.trail ? game.snakes.entries() : []) {
    if (alive && !game.events().some((event) => event.snake === snake && event.type === "waited")) scores[snake]++;
  }
  for (const { type, snake, kind } of game.events()) {
    if (type === "returned") scores[snake] = 0;
    if (type === "ate" && !game.options.trail)
      scores[snake] = kind === "poison" ? scores[snake] >> 1 : scores[snake] + (kind === "gold" ? 5 : 1);
  }
}

test("grid, owners, bodies, food and scores agree after every tick, in arenas too", () => {
  const seen = new Set<string>();
  const property = fc.property(gameOrArena, choices(90, 30), (options, list) => {
    const game = createSnake(options);
    const scores = game.snakes.map(() => 0);
    for (const choice of list) {
      if (game.status !== "running") break;
      game.step(movesOf(game, choice));
      addScores(scores, game);
      assert.deepEqual(
        game.snakes.map(({ score }) => score),
        scores,
      );
      checkConsistency(game, options);
      for (const name of noteworthy(game)) seen.add(name);
    }
    game.dispose();
  });
  fc.assert(property, { seed: 6, numRuns: 150 });
  expect(seen).toContain("returned");
});

test("a clone, a snapshot and a reset all play on as the game itself does", () => {
  const property = fc.property(gameOrArena, choices(60), choices(60, 20), (options, opening, rest) => {
    const [game, restored] = [createSnake(options), createSnake({ ...options, seed: 0 })];
    const play = (list) =>
      list.flatMap((choice) => {
        const moves = movesOf(game, choice);
        game.step(moves);
        return moves.map((move) => Move[move ?? "none"]);
      });
    const first = play(opening);
    const [clone, again] = [game.clone(), game.clone()];
    restored.run(Uint8Array.from(first).reverse());
    restored.restore(game.snapshot());
    again.reset();
    again.run(Uint8Array.from(first));
    const second = Uint8Array.from(play(rest));
    for (const copy of [clone, restored, again]) {
      copy.run(second);
      assert.deepEqual([viewOf(copy), copy.hash(), copy.snapshot()], [viewOf(game), game.hash(), game.snapshot()]);
      copy.dispose();
    }
    game.dispose();
  });
  fc.assert(property, { seed: 7, numRuns: 400 });
});

test("the order of the snakes never matters", () => {
  const several = gameOrArena.filter(({ snakes }) => snakes.length > 1);
  const property = fc.property(
    several,
    fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
    choices(50, 20),
    (options, shuffle, list) => {
      const order = shuffle.filter((index) => index < options.snakes.length);
      const reorder = (items) => order.map((index) => items[index]);
      const [game, other] = [createSnake(options), createSnake({ ...options, snakes: reorder(options.snakes) })];
      const boardOf = (each) => [
        each.status,
        each.tickMs,
        each.food(),
        each.pieces(),
        `${each}`.replaceAll(/\d/g, "o"),
      ];
      for (const choice of list) {
        const moves = movesOf(game, choice);
        game.step(moves);
        other.step(reorder(moves));
        // Those that come back together are dealt their random cells in order.
        if (game.events().filter(({ type }) => type === "returned").length > 1) break;
        assert.deepEqual([viewOf(other).snakes, order[other.winner]], [reorder(viewOf(game).snakes), game.winner]);
        assert.deepEqual(boardOf(other), boardOf(game));
      }
      for (const each of [game, other]) each.dispose();
    },
  );
  fc.assert(property, { seed: 8, numRuns: 300 });
});

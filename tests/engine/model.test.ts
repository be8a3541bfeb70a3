import fc from "fast-check";
import { expect, test } from "vitest";
import { core } from "../../web/engine/core.ts";
import { createSnake, Move, type SnakeOptions } from "../../web/engine/index.ts";
import { Match, viewOf } from "../support/model/compare.ts";
import { cellsOf, DIRECTIONS, has, isFloor, neighbour, ringOfWalls, safeMoves, same } from "../support/model/rules.ts";
import { alongLoop, inCorner, lap } from "../support/routes.ts";

const seed = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const side = fc.integer({ min: 2, max: 9 });
const choices = (maxLength: number) => fc.array(fc.nat(999), { maxLength, size: "max" });
const pick = (items, choice) => items[choice % items.length];

/** A body that winds at random from its tail, and heads any way but back. */
function windingStart(board, floor, [tail = 0, heading = 0, ...turns]: number[], coil: number) {
  const body = [pick(floor, tail)];
  for (const turn of turns) {
    const open = DIRECTIONS.map((way) => neighbour(board, body[0], way));
    const free = open.filter((cell) => isFloor(board, cell) && !has(body, cell));
    if (free.length > 0) body.unshift(pick(free, turn));
  }
  const ways = DIRECTIONS.filter((way) => body.length === 1 || !same(neighbour(board, body[0], way), body[1]));
  return { body, direction: pick(ways, heading), length: Math.min(body.length + coil, floor.length) };
}

const anyOptions: fc.Arbitrary<SnakeOptions> = fc
  .record({
    preset: fc.constantFrom("standard", "classic", "wide", "box", "neon"),
    seed,
    width: side,
    height: side,
    wrap: fc.boolean(),
    border: fc.boolean(),
    food: fc.oneof(fc.nat(3), fc.nat(90), choices(6)),
    winding: fc.option(choices(20), { freq: 3 }),
    coil: fc.oneof(fc.constant(0), fc.nat(20)),
  })
  .map(({ winding, coil, food, ...rest }) => {
    const [width, height] = [rest.width, rest.height].map((size) => (rest.border ? Math.max(size, 3) : size));
    const options = { ...rest, width, height, food: typeof food === "number" ? food : food.length };
    if (!winding) return options;
    const board = { ...options, walls: rest.border ? ringOfWalls(width, height) : [] };
    const floor = cellsOf(width, height).filter((cell) => isFloor(board, cell));
    const start = windingStart(board, floor, winding, coil);
    const free = floor.filter((cell) => !has(start.body, cell));
    const placed = typeof food === "number" ? food : free.filter((_, i) => food.some((n) => n % free.length === i));
    return { ...options, snakes: [start], food: placed };
  });

const anyAction = fc.oneof(
  { weight: 6, arbitrary: fc.record({ kind: fc.constant("careful"), choices: choices(30) }) },
  fc.record({ kind: fc.constant("careless"), choices: choices(5) }),
  { weight: 4, arbitrary: fc.record({ kind: fc.constantFrom("clone", "save", "restore", "restore elsewhere") }) },
  fc.record({ kind: fc.constant("reset"), seed }),
);

function act(match: Match, action, saved): void {
  const next = () => action.choices.at(match.model.tick % action.choices.length);
  if (action.kind === "careful") match.play(action.choices.length, (model) => pick(safeMoves(model, 0), next()));
  if (action.kind === "careless") match.play(action.choices.length, () => DIRECTIONS[next() % 5]);
  if (action.kind === "reset") match.reset(action.seed);
  if (action.kind === "save") saved.push({ bytes: match.ran.snapshot(), model: structuredClone(match.model) });
  if (action.kind === "restore" && saved.length > 0) {
    const { bytes, model } = saved.pop();
    match.stepped.restore(bytes);
    match.ran.restore(bytes);
    match.model = model;
  }
  if (action.kind === "clone" || action.kind === "restore elsewhere") {
    const copy = action.kind === "clone" ? match.stepped.clone() : createSnake({ ...match.options, seed: 0 });
    if (action.kind === "restore elsewhere") copy.restore(match.stepped.snapshot());
    match.stepped.dispose();
    match.stepped = copy;
  }
  match.check();
}

test("step and run keep to the model through clones, snapshots and resets, and lose no memory", () => {
  const endings = new Set<string>();
  const before = core.bytesInUse();
  fc.assert(
    fc.property(anyOptions, fc.array(anyAction, { maxLength: 14, size: "max" }), (options, actions) => {
      const match = new Match(options);
      const saved = [];
      for (const action of actions) {
        act(match, action, saved);
        endings.add(match.model.snakes[0].cause ?? match.model.status);
      }
      match.dispose();
    }),
    { seed: 1, numRuns: 400 },
  );
  expect([...endings].sort()).toEqual(["running", "self", "wall", "won"]);
  expect(core.bytesInUse()).toBe(before);
});

test("whole games keep to the model up to the win, as the ring grows", () => {
  const games = fc.record({
    seed,
    width: side,
    height: fc.constantFrom(2, 4, 6, 8),
    wrap: fc.boolean(),
    food: fc.integer({ min: 1, max: 5 }),
    snakes: fc.integer({ min: 1, max: 3 }).map(inCorner),
  });
  fc.assert(
    fc.property(games, fc.integer({ min: 1, max: 300 }), (options, batch) => {
      const { width, height } = options;
      const match = new Match(options);
      while (match.model.status === "running") {
        match.play(batch, ({ snakes }) => alongLoop(snakes[0].body[0], width, height));
      }
      expect([match.ran.status, match.ran.snakes[0].length >= width * height]).toEqual(["won", true]);
      match.dispose();
    }),
    {
      seed: 2,
      numRuns: 25,
      examples: [[{ seed: 1, width: 17, height: 8, wrap: false, food: 2, snakes: inCorner() }, 97]],
    },
  );
});

test.each([4, 62, 64, 66, 128])("a snake of %i chases its tail, also when it fills its ring", (length) => {
  const match = new Match({ seed: 1, width: length / 2, height: 3, food: 0, snakes: inCorner(length) });
  match.play(5 * length, ({ snakes }) => alongLoop(snakes[0].body[0], length / 2, 2));
  expect([match.ran.status, match.ran.tick]).toEqual(["running", 5 * length]);
  match.dispose();
});

test("one run keeps to the model as a coil unwinds and the ring wraps and grows", () => {
  const match = new Match({ seed: 3, width: 12, height: 12, food: 3, snakes: inCorner(50) });
  match.play(1500, ({ snakes }) => alongLoop(snakes[0].body[0], 12, 12));
  expect(match.ran.snakes[0].length).toBeGreaterThan(64);
  match.dispose();
});

test("a run of more than a chunk keeps to the model", () => {
  const match = new Match({ seed: 1, width: 3, height: 2, food: 0, snakes: inCorner(3) });
  match.play(2 ** 15 + 5, ({ snakes }) => alongLoop(snakes[0].body[0], 3, 2));
  expect(match.ran.tick).toBe(2 ** 15 + 5);
  match.dispose();
});

test.each([2 ** 15 - 1, 2 ** 15, 2 ** 15 + 1, 2 ** 16, 100_000, 400_000])("a run of %i equals its steps", (count) => {
  const options = { seed: count, width: 30, height: 30, snakes: inCorner() };
  const route = lap(30, 30);
  // Not from the start of its buffer, as a caller's moves need not be.
  const moves = Uint8Array.from({ length: count + 900 }, (_, i) => route[i % 900]).subarray(900);
  const [stepped, ran] = [createSnake(options), createSnake(options)];
  for (const move of moves) stepped.step(DIRECTIONS[move]);
  expect(ran.run(moves)).toBe(stepped.tick);
  expect([viewOf(ran), ran.hash()]).toEqual([viewOf(stepped), stepped.hash()]);
  expect(ran.status).toBe(count === 400_000 ? "won" : "running");
});

test.each([2 ** 15 - 1, 2 ** 15, 2 ** 15 + 1])("a run stops at a death on tick %i", (tick) => {
  const game = createSnake({ width: 2, height: 2, food: 0, snakes: inCorner() });
  const moves = Uint8Array.from({ length: 2 ** 16 }, (_, i) => (i < tick - 1 ? lap(2, 2)[i % 4] : Move.none));
  expect([game.run(moves), game.status, game.tick]).toEqual([tick, "over", tick]);
});

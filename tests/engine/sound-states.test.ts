// `restore` refuses a state that is not sound, so it must never take one from real play for that.

import fc from "fast-check";
import { expect, test } from "vitest";
import { createShooterPilot } from "../../docs/examples/shooter-pilot.ts";
import { Button, createAutopilot, createShooter, createSnake } from "../../web/engine/index.ts";
import { ACTS, BOSS_NAMES, EVENT_TYPES } from "../../web/engine/shooter/names.ts";
import { MEAL_KINDS } from "../../web/engine/snake/foods.ts";
import { anyShooterOptions, anySnakeOptions, roam } from "../support/arbitraries.ts";
import { choices } from "../support/model/games.ts";
import { bullet, emptySky, fidget, pickup, plane } from "./shooter/scene.ts";

const SEALED_BODY = 0x82;
const RUNS = Number(process.env.OURO_FUZZ_RUNS ?? 500);
const seed = Number(process.env.OURO_FUZZ_SEED ?? 1);

/** Into a game of another seed, which has other walls and portals. */
function copier(game, create, options) {
  const other = create({ ...options, seed: 77 });
  return Object.assign(() => other.restore(game.snapshot()), { other });
}

function noteSnakes(game, seen: Set<string>): void {
  for (const { type, kind } of game.events()) seen.add(type === "ate" ? kind : type);
  if (game.grid.some((byte) => (byte & 0x87) === SEALED_BODY)) seen.add("sealed");
  if (game.snakes.some(({ alive, onBoard }) => !alive && onBoard)) seen.add("dead on the board");
  seen.add(game.status);
}

test("Snake restores after every tick, with any rules", () => {
  const seen = new Set<string>();
  const property = fc.property(anySnakeOptions(12), choices(30, 10), (options, list) => {
    using game = createSnake(options);
    const copy = copier(game, createSnake, options);
    copy();
    roam(game, 200, list, list[1] % 2 ? 5 : 50, () => {
      copy();
      noteSnakes(game, seen);
    });
    expect(copy.other.hash()).toBe(game.hash());
    copy.other.dispose();
  });
  fc.assert(property, { seed, numRuns: 3 * RUNS });
  const events = ["died", "won", "expired", "built", "warped", "waited", "returned", "time-up"];
  events.push("flipped", "tunnelled", "unlocked", "pushed", "delivered", "broke", "crumbled");
  expect([...seen]).toEqual(expect.arrayContaining([...MEAL_KINDS, ...events, "sealed", "dead on the board", "over"]));
});

test.each([
  { width: 7, height: 6, preset: "box" },
  { width: 9, height: 9, specials: true, portals: 1, walls: true },
  { width: 160, height: 160, food: 2000 },
])("Snake restores all through a game of the autopilot: %j", (options) => {
  using game = createSnake({ ...options, seed: 1 });
  using pilot = createAutopilot(game);
  const copy = copier(game, createSnake, options);
  for (let left = 1000; left > 0 && pilot.run(7) > 0; left--) copy();
  expect([copy.other.hash(), game.score > 10]).toEqual([game.hash(), true]);
});

test("Snake restores with a special food from every tick, and more portals than tags", () => {
  const options = { width: 900, height: 900, specials: true, portals: 40, snakes: 2, arena: true };
  using game = createSnake({ ...options, seed: 1 });
  const copy = copier(game, createSnake, options);
  for (let stretch = 0; stretch < 20; stretch++) {
    roam(game, 200, [stretch]);
    copy();
  }
  expect(copy.other.food().filter(({ kind }) => kind !== "apple").length).toBeGreaterThan(3000);
});

test("the shooter restores after every tick, in every mode and stage", () => {
  const seen = new Set<string>();
  const play = (options, style: "well" | "wildly" | "unarmed") => {
    using game = createShooter(options);
    const pilot = createShooterPilot(game);
    const copy = copier(game, createShooter, options);
    copy();
    for (const buttons of fidget(14_000, options.seed)) {
      if (game.status !== "running") break;
      if (style === "well") game.step(pilot.next());
      // Left alone, a boss runs out of time and flees.
      else game.step(style === "wildly" ? buttons : buttons & ~(Button.fire | Button.bomb));
      copy();
      for (const { type } of game.events()) seen.add(type);
      seen.add(game.act).add(game.status);
      if (game.actTicks === 200) seen.add(game.boss?.name);
    }
    expect(copy.other.hash()).toBe(game.hash());
    copy.other.dispose();
  };
  for (const stage of [1, 2, 3, 4, 5]) play({ stage, seed: stage, practice: true }, "unarmed");
  play({ stage: 5, seed: 1, practice: true }, "well");
  fc.assert(fc.property(anyShooterOptions, fc.constantFrom("wildly", "wildly", "well", "unarmed"), play), {
    seed,
    numRuns: RUNS / 20,
  });
  expect([...seen]).toEqual(expect.arrayContaining([...ACTS, ...BOSS_NAMES, ...EVENT_TYPES, "over", "won"]));
});

test("the shooter restores with things that tests have placed", () => {
  for (const game of [emptySky(), createShooter({ seed: 1 })]) {
    plane(game, { x: -90, y: 100, dx: 300 }, true);
    plane(game, { x: 50, y: 50 });
    bullet(game, "orb", { x: 900, y: -300, dy: 2000 });
    pickup(game, "life", { x: -20, y: 5 });
    const copy = game.clone();
    for (let tick = 0; tick < 5; tick++, game.step()) {
      copy.restore(game.snapshot());
      expect(copy.hash()).toBe(game.hash());
    }
  }
});

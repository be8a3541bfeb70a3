import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createBatch, Move, Seen } from "../../../web/engine/index.ts";
import { STRENGTHS } from "../../../web/engine/snake/bots.ts";
import { TWISTS } from "../../../web/engine/snake/presets.ts";
import { findConflict } from "../../../web/engine/snake/rules.ts";
import { expectRefusal } from "../../support/refusals.ts";
import { choose, shadow } from "./shadow.ts";

const rewards = { food: 2, death: -8, win: 32, step: -0.25 };
const small = { count: 3, seed: 11, width: 9, height: 8, food: 2, rewards };

test("each snake has its own episode, and the game begins again when all have ended", () => {
  const snakes = [0, 1, 2].map((y) => ({ body: [{ x: 2 - y, y }], direction: "right" as const, length: 1 }));
  using batch = createBatch({ count: 1, width: 3, height: 3, food: 0, snakes, rewards });
  const { observations, terminated, alive, ended, finalWins, finalSteps } = batch.results;
  const { headRight: own, otherHeadRight: other } = Seen;
  expect([batch.agents, ...observations.subarray(9, 18)]).toEqual([3, 0, 0, other, 0, own, 0, other, 0, 0]);
  const step = () => [batch.step("r r r").rewards, terminated, alive, ended].map((view) => [...view]);
  expect(step()).toEqual([[-8.25, -0.25, -0.25], [1, 0, 0], [0, 1, 1], [0]]);
  expect(finalSteps[0]).toBe(1);
  expect(step()).toEqual([[0, -8.25, 31.75], [0, 1, 1], [1, 1, 1], [1]]);
  expect([...finalWins.subarray(1)]).toEqual([0, 1]);
  expectRefusal(() => batch.step([Move.up]), "the number of actions must be 3, one for each snake of each game, not 1");
  expectRefusal(() => batch.step(Uint8Array.of(0, 0, 5)), "actions[2] must be a Move");
});

test("the bytes of other snakes keep their values", () => {
  const { otherBody, otherHeadUp, otherHeadRight, otherHeadDown, otherHeadLeft } = Seen;
  expect([otherBody, otherHeadUp, otherHeadRight, otherHeadDown, otherHeadLeft]).toEqual([35, 36, 37, 38, 39]);
});

describe.each([undefined, 2])("with vision %s, a batch of several snakes equals single games", (vision) => {
  test.each([
    [{ snakes: 2 }, ["over", "won"]],
    [{ snakes: 4, maxSteps: 12 }, ["early", "truncated"]],
    [{ snakes: 3, sprint: 2, peaceful: true }, ["over", "won"]],
    [{ snakes: 3, arena: true, goal: 5 }, ["over", "won"]],
    [{ snakes: 3, arena: true, maxSteps: 40 }, ["truncated"]],
    [{ snakes: 2, wrap: true, width: 4, height: 3 }, ["over", "won"]],
  ])("%o", (rules, endings) => {
    const tally = shadow({ ...small, ...rules, vision }, 120);
    for (const ending of endings) expect(tally[ending], ending).toBeGreaterThan(0);
  });
});

test.each(STRENGTHS)("a batch with %s rivals equals single games with bots", (rivals) => {
  for (const snakes of [2, 3]) {
    expect(shadow({ ...small, count: 1, snakes, rivals, vision: 2 }, 70).over).toBeGreaterThan(0);
  }
});

describe.each(["bytes", "planes"] as const)("under Battlesnake's rules, %s equal single games", (observe) => {
  const hazards = [0, 1, 1, 2, 2, 2, 3, 4, 5, 6].map((x) => ({ x, y: 3 }));
  test.each([
    [{ snakes: 1 }, "hazards"],
    [{ snakes: 4, vision: 2, hazardDamage: 40 }, "otherHealth"],
    [{ snakes: 2, solo: true, hazardDamage: -5 }, "healing"],
    [{ snakes: 3, rivals: "hard", wrap: true, vision: 4 }, "health"],
  ] as const)("%o", (rules, plane) => {
    const board = { preset: "battlesnake", width: 7, height: 7, hazards } as const;
    const tally = shadow({ ...board, ...rules, observe, count: 2, seed: 1, rewards }, 80);
    expect(tally.over).toBeGreaterThan(0);
    expect(observe === "planes" ? tally.lit : tally.seen).toContain(observe === "planes" ? plane : 64);
  });
});

test("an agent that outlives its rival wins", () => {
  const careful = (game, random) => choose(game, (limit) => (limit === 12 ? 1 : random(limit)));
  expect(shadow({ ...small, snakes: 2, rivals: "easy", vision: 1 }, 300, careful).won).toBeGreaterThan(0);
});

test("a rival's meals do not put off the truncation of an agent that circles", () => {
  const circle = (game) => (Move[game.snakes[0].direction] + 1) % 4;
  const options = {
    count: 1,
    seed: 1,
    width: 12,
    height: 12,
    snakes: 2,
    arena: true,
    rivals: "medium",
    vision: 1,
  } as const;
  expect(shadow(options, 2500, circle).truncated).toBeGreaterThan(0);
});

test("so it does with any mix of snakes, rivals, planes and rules", () => {
  const names = [...TWISTS, "wrap", "specials", "portals", "walls", "peaceful", "arena"];
  const options = fc.record({
    on: fc.subarray(names, { maxLength: 5 }).map((on) => Object.fromEntries(on.map((name) => [name, true]))),
    seed: fc.nat(),
    snakes: fc.integer({ min: 2, max: 4 }),
    rivals: fc.constantFrom(undefined, undefined, "easy", "hard"),
    observe: fc.constantFrom("bytes", "planes"),
    width: fc.integer({ min: 6, max: 14 }),
    height: fc.integer({ min: 6, max: 9 }),
    food: fc.constantFrom(1, 2, 9),
    sprint: fc.constantFrom(undefined, 3),
    vision: fc.option(fc.integer({ min: 1, max: 5 }), { nil: undefined }),
  });
  fc.assert(
    fc.property(options, ({ on, ...mix }) => {
      fc.pre(!findConflict(on));
      shadow({ ...on, ...mix, count: 2, rewards }, 30);
    }),
    { numRuns: 60 },
  );
});

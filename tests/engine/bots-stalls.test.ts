import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createBatch, createBots, createSnake, parseLevel } from "../../web/engine/index.ts";
import { STRENGTHS } from "../../web/engine/snake/bots.ts";

const campaignLevel = (id) =>
  parseLevel(readFileSync(new URL(`../../web/app/snake/campaign/levels/${id}.txt`, import.meta.url), "utf8"));

/** The most ticks in which no snake scores, up to the end, `lastTick` or `enough` points in all. */
function longestFast(options, strength, seed, lastTick, enough = Number.POSITIVE_INFINITY) {
  using game = createSnake({ ...options, seed });
  using bots = createBots(game, strength, { seed });
  let [points, fedAt, longest] = [0, 0, 0];
  while (game.status === "running" && game.tick < lastTick && points < enough) {
    game.run(bots.moves());
    const now = game.snakes.reduce((sum, { score }) => sum + score, 0);
    if (now !== points) [points, fedAt] = [now, game.tick];
    longest = Math.max(longest, game.tick - fedAt);
  }
  return longest;
}

/** The food lies just across a wall from the start, and the portal in the furthest corner. */
const WALLED_OFF = {
  level: {
    ...parseLevel("...\n.>.\n..."),
    width: 200,
    height: 190,
    walls: Array.from({ length: 190 }, (_, y) => ({ x: 190, y })),
    portals: [
      [
        { x: 3, y: 3 },
        { x: 195, y: 3 },
      ],
    ],
    starts: [{ x: 180, y: 180, direction: "right" }],
    food: [],
  },
  food: [{ x: 195, y: 180 }],
};

describe.each(STRENGTHS)("%s", (strength) => {
  it.each([{}, { flipping: true }])("does not shadow a rival that mirrors it, with %o", (rules) => {
    const snakes = [
      { body: [{ x: 3, y: 7 }], direction: "right", length: 3 },
      { body: [{ x: 13, y: 7 }], direction: "left", length: 3 },
    ];
    for (let seed = 1; seed <= 4; seed++)
      expect(longestFast({ ...rules, snakes, food: [{ x: 8, y: 7 }] }, strength, seed, 1000, 1)).toBeLessThan(600);
  });

  it("does not wait for ever with a peaceful rival that wants the same cell", () => {
    for (let seed = 1; seed <= 4; seed++)
      expect(longestFast({ level: campaignLevel("lawnmower"), snakes: 2 }, strength, seed, 400)).toBeLessThan(250);
  });

  it("finds its way out of a dead end that is larger than a search", () => {
    const cup = Array.from({ length: 170 }, (_, i) => [
      { x: 180, y: 10 + i },
      { x: 10 + i, y: 10 },
      { x: 10 + i, y: 179 },
    ]).flat();
    const starts = [{ x: 170, y: 95, direction: "right" }];
    const level = { ...parseLevel("...\n.>.\n..."), width: 200, height: 190, walls: cup, starts, food: [] };
    expect(longestFast({ level, food: [{ x: 190, y: 95 }] }, strength, 1, 4000, 1)).toBeLessThan(3000);
  });

  it.each([{}, { shields: true }])(
    "finds a portal beyond its search that is the only way to its food, with %o",
    (rules) => {
      expect(longestFast({ ...WALLED_OFF, ...rules }, strength, 1, 4000, 1)).toBeLessThan(3000);
    },
  );
});

it("gets behind a crate from the corner that its pushes would cut off, though a portal leads out of there", () => {
  const level = { ...WALLED_OFF.level, walls: [], starts: [{ x: 20, y: 20, direction: "right" }] };
  const portals = [
    [
      { x: 3, y: 3 },
      { x: 150, y: 150 },
    ],
  ];
  const pieces = [
    { x: 27, y: 29, kind: "crate" },
    { x: 24, y: 26, kind: "mark" },
  ];
  expect(longestFast({ level: { ...level, portals }, pieces }, "medium", 1, 3000, 1)).toBeLessThan(2000);
});

it("lets a batch's rival find that portal, and keeps the batch's views true", () => {
  const snakes = [
    { body: [{ x: 20, y: 20 }], direction: "up", length: 1 },
    { body: [{ x: 180, y: 180 }], direction: "right" },
  ];
  using envs = createBatch({ ...WALLED_OFF, snakes, goal: 1, rivals: "medium", count: 1, vision: 1, seed: 1 });
  const { ended, finalSteps } = envs.results;
  for (let step = 0; step < 3000 && !ended[0]; step++) envs.step([step % 4]);
  expect(ended[0]).toBe(1);
  expect(finalSteps[0]).toBeGreaterThan(600);
});

it.each([
  ["medium", { width: 48, height: 48, portals: true }, 30, 2000],
  ["hard", { mode: "mason" }, 60, 8000],
])("%s never stalls with %o", (strength, options, games, lastTick) => {
  for (let seed = 1; seed <= games; seed++) expect(longestFast(options, strength, seed, lastTick)).toBeLessThan(1500);
});

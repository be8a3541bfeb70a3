import { describe, expect, it } from "vitest";
import { createAutopilot, createBots, createSnake, parseLevel } from "../../web/engine/index.ts";
import { STRENGTHS } from "../../web/engine/snake/bots.ts";
import { TWISTS } from "../../web/engine/snake/presets.ts";

/** Plays until the end, `lastTick` or a score of `enough`. `longestFast` is the most ticks that passed without a point. */
function play(options, strengths, seed, { lastTick = 3000, enough = Number.POSITIVE_INFINITY } = {}) {
  const game = createSnake({ ...options, seed });
  const bots = createBots(game, strengths, { seed });
  let [fedAt, longestFast] = [0, 0];
  while (game.status === "running" && game.tick < lastTick && game.score < enough) {
    const before = game.score;
    game.run(bots.moves());
    if (game.score !== before) fedAt = game.tick;
    longestFast = Math.max(longestFast, game.tick - fedAt);
  }
  const { score, winner } = game;
  bots.dispose();
  game.dispose();
  return { score, winner, longestFast };
}

const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1);
const mean = (games) => games.reduce((sum, { score }) => sum + score, 0) / games.length;

/** For easy, medium and hard: about two thirds of their mean scores. */
const LEAST_MEANS = {
  flipping: [30, 60, 80],
  tunnels: [55, 80, 110],
  flying: [20, 38, 90],
  shields: [18, 33, 70],
  keys: [18, 33, 60],
  crates: [15, 26, 48],
  statues: [13, 26, 40],
  dark: [20, 34, 90],
  trail: [50, 150, 240],
};

describe.each(TWISTS)("with %s", (twist) => {
  it("each strength scores well, and more than the one before, and none stalls", () => {
    const games = ["easy", "medium", "hard"].map((strength) =>
      seeds(4).map((seed) => play({ [twist]: true }, strength, seed)),
    );
    const means = games.map(mean);
    for (const [i, least] of LEAST_MEANS[twist].entries()) expect(means[i], STRENGTHS[i]).toBeGreaterThanOrEqual(least);
    expect(means).toEqual([...means].sort((a, b) => a - b));
    expect(Math.max(...games.flat().map(({ longestFast }) => longestFast))).toBeLessThan(1500);
  });

  it.each([
    ["medium", "easy"],
    ["hard", "medium"],
    ["expert", "hard"],
  ])("%s wins more duels than %s", (stronger, weaker) => {
    // An expert's duels are dearer, and end sooner on a small board.
    const [board, duels] = stronger === "expert" ? [{ width: 9, height: 9 }, 12] : [{}, 16];
    let lead = 0;
    for (const seed of seeds(twist === "dark" ? 40 : duels)) {
      const seat = seed % 2;
      const { winner } = play(
        { ...board, [twist]: true, snakes: 2 },
        seat ? [weaker, stronger] : [stronger, weaker],
        seed,
      );
      lead += Number(winner === seat) - Number(winner === 1 - seat);
    }
    expect(lead).toBeGreaterThan(0);
  });

  it("the autopilot scores as a hard bot does, and gives one move for each tick", () => {
    const game = createSnake({ [twist]: true, seed: 1 });
    const pilot = createAutopilot(game);
    for (let tick = 0; tick < 50; tick++) {
      const move = pilot.next();
      expect(pilot.path().length).toBeGreaterThan(0);
      expect(game.lookAhead(() => pilot.run(5))).toBe(5);
      expect(pilot.next()).toBe(move);
      game.step(move);
    }
    pilot.run(3000);
    expect(game.score).toBeGreaterThanOrEqual(LEAST_MEANS[twist][1]);
  });
});

it.each(
  [
    ...TWISTS.filter((twist) => twist !== "trail").map((twist) => [twist, "wrap", "portals", "obstacles"]),
    ["flipping", "tunnels", "shields", "keys", "crates", "statues", "dark"],
    ["tunnels", "flying", "keys", "crates", "specials"],
  ].map((rules) => [rules.join(", "), rules]),
)("medium and hard keep eating with %s", (_, rules) => {
  const options = Object.fromEntries(rules.map((rule) => [rule, true]));
  for (const strength of ["medium", "hard"]) {
    const games = seeds(4).map((seed) => play(options, strength, seed, { enough: 20 }));
    expect(mean(games), strength).toBeGreaterThanOrEqual(15);
  }
});

describe.each(STRENGTHS)("%s", (strength) => {
  it.each([
    ["round a corner", "........\n.>..&...\n........\n........\n......_.\n........"],
    ["that lies behind it", "........\n........\n._.&.>..\n........\n........"],
    ["down a corridor", ".........\n...####..\n.>.&..._.\n...####..\n........."],
  ])("pushes a crate %s", (_, picture) => {
    const level = parseLevel(`ouro level 2\nswitches: crates\nmap:\n${picture}`);
    expect(play({ level, food: 0 }, strength, 1, { lastTick: 40, enough: 1 }).score).toBe(1);
  });

  it("moves in the dark as if a rival that it cannot see were not there", () => {
    // A rival in column 9 makes the way to the nearer apple the longer one.
    const food = [
      { x: 12, y: 7 },
      { x: 2, y: 19 },
    ];
    const firstMove = (dark, x) => {
      const rival = { body: Array.from({ length: 9 }, (_, i) => ({ x, y: 3 + i })), direction: "up" };
      const snakes = [{ body: [{ x: 2, y: 7 }], direction: "right" }, rival];
      const game = createSnake({ width: 30, height: 30, keys: true, dark, snakes, food });
      return createBots(game, [strength, undefined], { seed: 1 }).move();
    };
    expect([firstMove(false, 9), firstMove(false, 25)]).toEqual(["down", "right"]);
    expect([firstMove(true, 9), firstMove(true, 25)]).toEqual(["right", "right"]);
  });

  it("cannot see in the dark that a rival lies beyond a portal", () => {
    const firstMove = (dark, x) => {
      const level = parseLevel("ouro level 1\nmap:\n..................\n.>A..........A..*.\n..................");
      const rival = { body: [0, 1, 2].map((y) => ({ x, y })), direction: "up" };
      const snakes = [{ body: [{ x: 1, y: 1 }], direction: "right" }, rival];
      return createBots(createSnake({ level, dark, snakes }), [strength, undefined], { seed: 1 }).move();
    };
    expect(firstMove(false, 14)).not.toBe("right");
    expect([firstMove(true, 14), firstMove(true, 10)]).toEqual(["right", "right"]);
  });

  it("does not circle at a portal", () => {
    for (const seed of seeds(10)) {
      const { longestFast } = play({ width: 64, height: 64, portals: true }, strength, seed, { enough: 15 });
      expect(longestFast).toBeLessThan(600);
    }
  });

  it("does not circle beside an apple that is awkward to get", { timeout: 30_000 }, () => {
    // An expert lasts far longer, and each of its moves costs more.
    for (const seed of seeds(strength === "expert" ? 3 : 30))
      expect(play({ obstacles: true }, strength, seed, { lastTick: 8000 }).longestFast).toBeLessThan(3000);
  });
});

it.each([
  ["medium", 42, { width: 11, height: 11 }],
  ["hard", 0, {}],
])("a %s bot gets out of a loop round a crate on a board that wraps", (strength, seed, board) => {
  expect(play({ ...board, crates: true, wrap: true }, strength, seed, { enough: 32 }).longestFast).toBeLessThan(1500);
});

it("hard bots look ahead past a crate by the edge without leaving the board", () => {
  const duels = seeds(60).map((seed) => play({ crates: true, snakes: 2, height: 8 }, "hard", seed, { lastTick: 60 }));
  expect(mean(duels)).toBeGreaterThan(0.5);
});

it("keeps the autopilot off poison on a large board", () => {
  const game = createSnake({ mode: "feast", width: 156, height: 156, seed: 1 });
  const pilot = createAutopilot(game);
  while (game.status === "running" && game.tick < 5000) {
    const before = game.score;
    game.step(pilot.next());
    expect(game.score).toBeGreaterThanOrEqual(before);
  }
  expect(game.status).toBe("running");
  expect(game.score).toBeGreaterThan(200);
});

it.each(["medium", "hard"])("most duels of two %s bots with trails have a winner", (strength) => {
  const duels = seeds(10).map((seed) => play({ trail: true, snakes: 2, food: 0 }, strength, seed));
  expect(duels.filter(({ winner }) => winner === 0 || winner === 1).length).toBeGreaterThan(5);
});

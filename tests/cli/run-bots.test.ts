import { expect, it } from "vitest";
import { createBots, createSnake } from "../../web/engine/index.ts";
import { expectError, ouro } from "./command.ts";

const run = (line: string) => ouro("run", "--seed", "7", ...line.split(" ")).stdout;
const play = (line: string) => JSON.parse(run(`--json ${line}`));

it("plays the game that the library's bots play with its seed", () => {
  const game = createSnake({ seed: 7, snakes: 3 });
  const bots = createBots(game, "hard", { seed: 7 });
  while (game.status === "running") game.run(bots.moves());
  expect(play("--snakes 3 --bots hard")).toMatchObject({
    hash: game.hash(),
    winner: game.winner ?? null,
    snakes: game.snakes.map(({ score }) => ({ score })),
  });
});

it("plays Battlesnake's options, with hazards as cells and rectangles that may overlap", () => {
  const hazards = [...Array(22).keys()].map((i) => ({ x: i % 11, y: Math.floor(i / 11) })).concat({ x: 5, y: 5 });
  const game = createSnake({ preset: "battlesnake", seed: 7, hazards, hazardDamage: 3, foodSpawnChance: 50 });
  const bots = createBots(game, "hard", { seed: 7 });
  while (game.status === "running" && game.tick < 200) game.run(bots.moves());
  const flags = "--preset battlesnake --hazards 10,1-0,0;3,1;5,5 --hazard-damage 3 --food-spawn-chance 50";
  expect(play(`${flags} --bots hard --ticks 200`).hash).toBe(game.hash());
});

it.for([
  ["--hazards 1,1", "--hazards needs --preset battlesnake"],
  ["--preset battlesnake --hazards 1,2,3", "--hazards must be cells or rectangles"],
  ["--preset battlesnake --hazards 0,0-255,255", "from 0 to 254"],
  ["--preset battlesnake --hazards 11,0", "from 0 to 10, not 11"],
])("refuses %s", ([line, message]) => expectError(["run", ...line.split(" ")], message));

it("lets a bot play alone", () => expect(play("--bots medium").score).toBeGreaterThan(10));

it("gives the moves to the first snake, and the others to the bots", () => {
  expect(play("--snakes 2 --bots medium --moves l99")).toMatchObject({ cause: "wall", direction: "left", winner: 1 });
  expect(play("--snakes 2 --moves r1")).toMatchObject({ tick: 1, direction: "right" });
});

it("prints the ten best of an arena", () => {
  const text = run("--snakes 25 --bots easy --arena --width 120 --height 120 --food 99 --ticks 200");
  const scores = [...text.matchAll(/^snake \d+: score (\d+)/gm)].map(([, score]) => Number(score));
  expect(scores).toHaveLength(10);
  expect(scores).toEqual([...scores].sort((a, b) => b - a));
  expect(text).toMatch(/status {2}running\ntick {4}200\n.*winner {2}none\n.*and 15 more/s);
});

it.each([
  ["--bots brutal", '--bots must be "easy", "medium", "hard" or "expert"'],
  ["--snakes 0", "--snakes must be"],
  ["--bots easy --moves r", "leaves none for --bots"],
  ["--game shooter --bots easy", "--bots is an option of --game snake"],
])("refuses %s", (line, message) => expectError(["run", ...line.split(" ")], message));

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

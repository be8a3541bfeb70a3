import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playReplay } from "../../../web/engine/index.ts";
import { readReplay } from "../../../web/engine/replay/read.ts";
import { expectError, ouro, startServer } from "../command.ts";
import { bot, folder, match } from "./support.ts";

test("it rates the players in the order given, and its tallies are those of its games", () => {
  const { players, pairs, games, stderr } = match(["easy", "hard", "easy"], "--snakes 2 --games 60 --seed 1");
  expect(stderr).toBe("");
  expect(players.map(({ name }) => name)).toEqual(["easy", "hard", "easy #2"]);
  for (const [index, { wins, losses, draws, rating, interval }] of players.entries()) {
    expect(wins).toBe(games.filter(({ winner }) => winner === index).length);
    expect(wins + losses + draws).toBe(40);
    expect(rating).toBeGreaterThan(interval[0]);
    expect(rating).toBeLessThan(interval[1] ?? Infinity);
  }
  expect(pairs.map(({ stronger }) => stronger)).toEqual([1, null, 1]);
});

test("it tells the seed, the capped games, an uneven round, and that two cannot be told apart", () => {
  const { stdout } = ouro(..."match hard medium --games 3 --ticks 2".split(" "));
  expect(stdout).toMatch(/^3 games on 17x15, with --seed \d+$/m);
  expect(stdout).toMatch(/^hard +0 +0 +3 +0 /m);
  expect(stdout).toContain("hard and medium cannot be told apart after 3 games");
  expect(stdout).toContain("3 games reached the cap of 2 ticks");
  expect(stdout).toContain("make --games a multiple of 2");
});

test("a player alone wins by the goal and has no rating", () => {
  const { players } = match(["hard"], "--goal 3 --games 2 --seed 1");
  expect(players).toMatchObject([{ wins: 2, losses: 0, draws: 0, score: 3, rating: null }]);
});

test("a capped arena goes to the highest score, on a level that has one start", () => {
  const level = bot(`${"........\n".repeat(4)}..>.....\n${"........\n".repeat(3)}`, "level.txt");
  const { games } = match(["easy", "hard", "--level", level], "--arena --ticks 200 --games 4 --seed 1");
  for (const { capped, scores, seats, winner } of games) {
    expect([capped, winner]).toEqual([true, scores[0] === scores[1] ? null : seats[Number(scores[1] > scores[0])]]);
  }
});

test("it plays among hazards", () => {
  const flags = "--preset battlesnake --hazards 0,0-10,10 --hazard-damage 99 --games 2";
  const { games } = JSON.parse(ouro("match", "easy", "hard", ...flags.split(" "), "--json").stdout);
  expect(games.flatMap(({ causes }) => causes)).toEqual(Array(4).fill("hazard"));
});

test("it saves the losses with names, and a second run overwrites and mixes nothing", () => {
  const losses = join(folder(), "new", "losses");
  const play = () => match(["easy", "hard", "--save-losses", losses], "--games 4 --seed 1");
  const { games, players, stderr } = play();
  const saved = games.filter(({ file }) => file);
  expect(saved).toHaveLength(players[0].losses);
  expect(stderr).toContain(`ouro watch ${saved[0].file} --snake ${saved[0].seats.indexOf(0)} --tick `);
  for (const { file, hash, seats } of saved) {
    const text = readFileSync(file, "utf8");
    expect(playReplay(text).hash()).toBe(hash);
    expect(readReplay(text).players).toEqual(seats.map((colour) => ({ name: players[colour].name, colour })));
  }
  play();
  expect(readdirSync(losses).filter((name) => name.startsWith("seed-1-run-2-game-"))).toHaveLength(saved.length);
  expect(readdirSync(losses)).toHaveLength(2 * saved.length);
});

test("--watch serves the games after the report, until Ctrl-C", async () => {
  const { url, child, ended } = await startServer(..."match easy hard --games 2 --watch --port 0".split(" "));
  const served = new URL(`matches/${url.searchParams.get("match")}`, url);
  const expected = { players: ["easy", "hard"], played: 2, isFinished: true };
  await expect.poll(async () => (await fetch(served)).json()).toMatchObject(expected);
  child.kill("SIGINT");
  expect((await ended).status).toBe(0);
});

test.for([
  ["hrad easy", 'hrad: there is no such file; a player is a module, an http:// URL, "easy"'],
  ["easy hard --snakes 3", "--snakes 3 needs 3 players"],
  [Array(9).fill("easy").join(" "), "at most 8 players, not 9"],
  ["easy hard --save-losses package.json", "package.json: this is a file, not a folder"],
  ["easy package.json --width 1025", "at most 1024 cells a side"],
])("it refuses %s", ([line, message]) => expectError(["match", ...line.split(" ")], message));

// Follows docs/bots.md as a reader would, and checks what it says of each bot.

import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { createBots, createSnake, openReplay } from "../web/engine/index.ts";
import { blocksIn } from "./support/pages.ts";
import { COMMAND, userProject } from "./support/project.ts";

const PAGE = "docs/bots.md";
const [oneLine, eat, giveWay, keepRoom, broken] = blocksIn(PAGE, "js");
const [firstMatch, lastMatch, brokenMatch] = blocksIn(PAGE, "console");
const [watchLoss, watchMatch] = blocksIn(PAGE, "sh");
const finished = [eat, giveWay, keepRoom].join("\n");

const { folder } = userProject();
const save = (file: string, code: string) => writeFileSync(join(folder, file), code);
const argumentsOf = (block: string) => [COMMAND, ...block.match(/npx ouro (.*)/)[1].split(" ")];

/** Runs a block's command, which must print the block's other lines. `...` stands for any text. */
function follow(block: string, ...flags: string[]): void {
  const output = execFileSync(process.execPath, [...argumentsOf(block), ...flags], { cwd: folder, encoding: "utf8" });
  const promised = block.slice(block.indexOf("\n") + 1);
  if (!promised.includes("...")) expect(output).toBe(promised);
  for (const part of promised.split("...")) expect(output).toContain(part);
}

/** Starts a command that serves until the test ends, and fetches the address that it prints. */
async function visit(block: string, ...flags: string[]): Promise<string> {
  const child = spawn(process.execPath, [...argumentsOf(block), "--port", "0", ...flags], { cwd: folder });
  onTestFinished(() => void child.kill());
  for await (const line of createInterface(child.stdout)) {
    const [address] = line.match(/http:\S+/) ?? [];
    if (address) return (await fetch(address)).text();
  }
  throw new Error(`${block} printed no address`);
}

/** Duels with `medium` in this process, where enough games to show a bot's habits are cheap. */
async function duels(code: string, games: number) {
  const { default: bot } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  return Array.from({ length: games }, (_, seed) => {
    const game = createSnake({ snakes: 2, seed });
    const medium = createBots(game, "medium", { seed });
    const me = seed % 2;
    let move: string | undefined;
    while (game.status === "running" && game.tick < 5000) {
      move = bot(game, me);
      game.step([0, 1].map((snake) => (snake === me ? move : medium.move(snake))));
    }
    const { cause, score } = game.snakes[me];
    return { won: game.winner === me, cause, score, rivalScore: game.snakes[1 - me].score, wasShutIn: !move };
  });
}

const mean = (games, valueIn) => games.reduce((sum, game) => sum + Number(valueIn(game)), 0) / games.length;
const deathsIn = (games) => games.filter(({ cause }) => cause);
const isHeadOn = ({ cause }) => cause === "head-on";

test("the first match prints the page's report, and its first loss can be watched", async () => {
  save("bot.mjs", oneLine);
  follow(firstMatch);
  expect(firstMatch).toContain(watchLoss.replace("npx ", ""));
  expect(await visit(watchLoss)).toContain("<title>Ouro");

  const [, , file, , snake, , tick] = argumentsOf(watchLoss);
  const replay = openReplay(readFileSync(join(folder, file), "utf8"));
  expect(replay.ticks - Number(tick)).toBe(10);
  expect(replay.at(replay.ticks).snakes[Number(snake)].cause).toBe("head-on");
});

test("a match can be watched", async () => {
  save("bot.mjs", oneLine);
  expect(await visit(watchMatch, "--games", "1")).toContain("<title>Ouro");
});

test("a bot that eats grows and still dies head-on, and one that gives way dies in dead ends", async () => {
  const eating = await duels(eat, 100);
  expect(mean(eating, ({ score }) => score)).toBeGreaterThan(5);
  expect(mean(deathsIn(eating), isHeadOn)).toBeGreaterThan(0.5);

  const careful = await duels(eat + giveWay, 100);
  expect(mean(careful, isHeadOn)).toBeLessThan(mean(eating, isHeadOn) / 2);
  expect(mean(deathsIn(careful), ({ wasShutIn }) => wasShutIn)).toBeGreaterThan(0.5);
});

test("the finished bot is short, eats less than medium and wins more than nine games in ten", async () => {
  expect(finished.split("\n").length).toBeLessThanOrEqual(35);
  const games = await duels(finished, 60);
  expect(mean(games, ({ score, rivalScore }) => score - rivalScore)).toBeLessThan(0);
  expect(mean(games, ({ won }) => won)).toBeGreaterThan(0.9);
});

test("the report calls the finished bot stronger", () => {
  save("bot.mjs", finished);
  follow(lastMatch, "--games", "14");
});

test("a fault is reported with its place", () => {
  save("broken.mjs", broken);
  follow(brokenMatch);
});

import { expect, test } from "vitest";
import { play } from "../engine/autopilot/play.ts";
import { expectError, ouro } from "./command.ts";

const SMALL = ["run", "--autopilot", "--preset", "classic", "--width", "6", "--height", "6"];

function json(...args: string[]) {
  return JSON.parse(ouro(...SMALL, ...args, "--json").stdout);
}

test("one game ends with its board", () => {
  const { tick, hash } = play({ width: 6, height: 6, seed: 7 });
  expect(json("--seed", "7")).toMatchObject({ status: "won", length: 36, tick, hash });
});

test.each([1, 2, 5])("the statistics on %i threads are those of the games, whose seeds wrap round", (threads) => {
  const steps = [2 ** 32 - 2, 2 ** 32 - 1, 0].map((seed) => play({ width: 6, height: 6, seed }).tick);
  const mean = (steps[0] + steps[1] + steps[2]) / 3;
  const squares = steps.reduce((sum, each) => sum + (each - mean) ** 2, 0);
  expect(json("--seed", `${2 ** 32 - 2}`, "--games", "3", "--threads", `${threads}`)).toEqual({
    width: 6,
    height: 6,
    seed: 2 ** 32 - 2,
    threads: Math.min(threads, 3),
    games: 3,
    won: 3,
    lost: 0,
    unfinished: 0,
    meanSteps: expect.closeTo(mean),
    standardError: expect.closeTo(Math.sqrt(squares / 2 / 3)),
    meanScore: 35,
    microsecondsPerStep: expect.any(Number),
  });
});

test("progress goes to standard error, and the statistics to standard output", () => {
  const { stdout, stderr, status } = ouro(...SMALL, "--seed", "1", "--games", "50");
  expect(status).toBe(0);
  expect(stderr).toMatch(/^5 of 50 games\n(\d+ of 50 games\n){8}50 of 50 games\n$/);
  expect(stdout).toMatch(/^games +50 on 6x6, from seed 1\nwon +50 \(lost 0, unfinished 0\)\nsteps +[\d.]+ ± [\d.]+ /);
});

test("games that do not end are counted apart", () => {
  expect(json("--games", "2", "--ticks", "5")).toMatchObject({ won: 0, unfinished: 2, meanSteps: null });
  expect(json("--food", "0")).toMatchObject({ status: "running", tick: 100_000 });
});

test.each([
  [["--games", "2"], "--games needs --autopilot"],
  [["--autopilot", "--threads", "2"], "--threads needs --autopilot and --games"],
  [["--autopilot", "--moves", "r"], "cannot be used with"],
  [["--autopilot", "--games", "0"], "--games must be a whole number from 1 to 1000000"],
  [["--autopilot", "--games", "2", "--threads", "65"], "--threads must be a whole number from 1 to 64"],
  [["--autopilot", "--games", "2", "--preset", "none"], "preset must be"],
  [["--autopilot", "--games", "2", "--snakes", "2"], "--autopilot plays one snake, not 2"],
  [["--autopilot", "--game", "shooter"], "--autopilot is an option of --game snake"],
])("%j is refused", (args, message) => {
  expectError(["run", ...args], message);
});

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { COMMAND, expectError, ouro } from "./command.ts";

let folder: string;
let file: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "ouro-"));
  file = join(folder, "game");
});
afterEach(() => rmSync(folder, { recursive: true }));

const TOO_LARGE = "the game is too large for a replay: a replay holds at most";
const hasShell = process.platform !== "win32";

test.each([
  "--mode zen --moves r3,u40,l9",
  "--snakes 3 --bots easy --ticks 200",
  "--game shooter --buttons left+fire30,fire600",
  "--ticks 1000000000",
  "--arena --snakes 2 --sprint 1 --ticks 1000000000",
  "--preset box --no-border --wrap --autopilot --ticks 50",
])("run %s saves a replay that verifies", (line) => {
  const { tick, score, hash } = JSON.parse(ouro("run", ...line.split(" "), "--json", "--save", file).stdout);
  expect(JSON.parse(ouro("verify", file, "--json").stdout)).toMatchObject({ tick, score, hash });
  expect(readdirSync(folder)).toEqual(["game"]);
});

test("a file is replaced only with --force, and only by a whole replay", () => {
  writeFileSync(file, "precious");
  expectError(["run", "--save", file], "the file exists already");
  expectError(["run", "--wrap", "--food", "0", "--ticks", "20000001", "--save", file, "--force"], TOO_LARGE);
  expect(readFileSync(file, "utf8")).toBe("precious");
  expect(ouro("run", "--save", file, "--force").status).toBe(0);
  expect(readFileSync(file, "utf8")).toMatch(/^ouro replay 1;/);
  expect(readdirSync(folder)).toEqual(["game"]);
});

test("--force takes a name of the greatest length", () => {
  const longest = join(folder, "n".repeat(255));
  writeFileSync(longest, "old");
  expect(ouro("run", "--save", longest, "--force")).toMatchObject({ status: 0, stderr: "" });
});

test("a flag is a file's name only if it is written as one", () => {
  const run = (...args: string[]) => spawnSync(process.execPath, [COMMAND, "run", ...args], { cwd: folder });
  expect(String(run("--save", "--json").stderr)).toContain("--save needs a value");
  expect(readdirSync(folder)).toEqual([]);
  expect([run("--save=./--json").status, run("--save=--seed").status]).toEqual([0, 0]);
  expect(readdirSync(folder).sort()).toEqual(["--json", "--seed"]);
});

test.skipIf(!hasShell).each([[[]], [["--force"]]])(
  "a write that fails leaves the folder as it was, with %j",
  (force) => {
    if (force.length > 0) writeFileSync(file, "precious");
    const before = readdirSync(folder);
    const args = [COMMAND, "run", "--wrap", "--food", "0", "--moves", "rd".repeat(5000), "--save", file, ...force];
    const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 1 && exec "$@"', "sh", process.execPath, ...args]);
    expect([status, String(stderr)]).toEqual([1, `ouro: ${file}: it is larger than the system lets a file be\n`]);
    expect(readdirSync(folder)).toEqual(before);
    if (force.length > 0) expect(readFileSync(file, "utf8")).toBe("precious");
    expect(ouro(...args.slice(1)).status).toBe(0);
  },
);

test("a place that cannot be saved to is refused before the game", () => {
  mkdirSync(join(folder, "inner"));
  expectError(["run", "--save", join(folder, "no", "game")], "its folder does not exist");
  expectError(["run", "--save", join(folder, "inner"), "--force"], "this is a folder");
  expectError(["run", "--save", join(folder, "n".repeat(300))], "n: ");
  expectError(["run", "--save", "-"], "--save needs the name of a file");
  expectError(["run", "--force"], "--force goes with --save");
  expect(readdirSync(folder)).toEqual(["inner"]);
});

test.skipIf(!hasShell)("so are a new folder's name and a link to nowhere", () => {
  expectError(["run", "--save", `${file}/`], "game/: ");
  symlinkSync(join(folder, "nowhere"), file);
  expectError(["run", "--save", file], "this is not a plain file");
  expect(readdirSync(folder)).toEqual(["game"]);
});

// Played to its last tick, each would outlast the test.
test.each([
  ["--snakes 10001 --arena --bots hard", "10,000 snakes"],
  ["--food 1000001 --wrap --peaceful --specials", "1,000,000 apples"],
  ["--snakes 10000 --arena --bots hard", "2,000 ticks of this game, and it would run to 1000000000"],
  ["--snakes 10000 --arena --goal 99999 --food 0 --wrap", "2,000 ticks of this game"],
])("run %s is too large to save", (line, words) => {
  const board = ["--width", "2000", "--height", "2000", "--ticks", "1000000000"];
  expectError(["run", ...line.split(" "), ...board, "--save", file], `${TOO_LARGE} ${words}`);
  expect(readdirSync(folder)).toEqual([]);
});

test("so is a flight that never ends", () => {
  const flight = "run --game shooter --mode endless --practice --ticks 1296001".split(" ");
  expectError([...flight, "--save", file], "1,296,000 ticks of this game, and it would run to 1296001");
});

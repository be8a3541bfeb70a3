import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { createSnake, parseLevel } from "../../web/engine/index.ts";
import { LEVEL_TEXTS } from "../support/levels.ts";
import { COMMAND, expectError, ouro } from "./command.ts";

const folder = mkdtempSync(join(tmpdir(), "ouro-level-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, content: string) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function piped(input: string | Buffer, ...args: string[]) {
  return spawnSync(process.execPath, [COMMAND, ...args], { input, encoding: "utf8" });
}

test("prints a file or standard input in our format", () => {
  const printed = { status: 0, stdout: LEVEL_TEXTS.own, stderr: "" };
  expect(ouro("level", saved("own.txt", LEVEL_TEXTS.own))).toMatchObject(printed);
  expect(piped(Buffer.from(`\ufeff${LEVEL_TEXTS.own}`, "utf16le"), "level", "-")).toMatchObject(printed);
});

test("prints JSON, and warnings on standard error", () => {
  const { stdout, stderr } = piped(LEVEL_TEXTS.nibbles, "level", "-", "--json");
  expect(JSON.parse(stdout)).toEqual(parseLevel(LEVEL_TEXTS.nibbles));
  expect(stderr).toMatch(/^ouro: warning: standard input: line 11, column 51: the warp Q .*\nouro: warning: .*\n$/);
});

test("says to save a file in another encoding as UTF-8, and prints its map if it can", () => {
  const told = expect.stringContaining("save it as UTF-8");
  expect(piped(Buffer.from(LEVEL_TEXTS.nsnake, "latin1"), "level", "-")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("#>.....#"),
    stderr: told,
  });
  expect(piped(Buffer.from(LEVEL_TEXTS.own, "utf16le"), "level", "-")).toMatchObject({ status: 1, stderr: told });
});

test.for([[], ["--json"]])("a name cannot steer the terminal %j", (flags) => {
  const { stdout } = piped(`name: a\x1b[2J\x9b\u202eb\n${LEVEL_TEXTS.plain}`, "level", "-", ...flags);
  expect(stdout).toContain(String.raw`"a\u001b[2J\u009b\u202eb"`);
});

test("names the file and the cause", () => {
  const huge = saved("huge.txt", "");
  truncateSync(huge, 5 * 2 ** 20);
  expectError(["level", huge], "huge.txt: a level file is at most 4 MiB");
  expectError(["level", join(folder, "none.txt")], "none.txt: there is no such file");
  expectError(["level", folder], "this is a folder");
  expectError(["run", "--level", saved("bad.txt", "####\n#& #\n####")], "bad.txt: line 2, column 2:");
  expect(piped(Buffer.alloc(5 * 2 ** 20, "#"), "level", "-").stderr).toContain("at most 4 MiB");
});

test.for([
  ["--level FILE --goal 3", { level: parseLevel(LEVEL_TEXTS.plain), goal: 3 }],
  ["--mode chaos", { mode: "chaos" }],
  ["--mode chaos --no-portals --specials none", { mode: "chaos", portals: false, specials: false }],
  ["--specials gold,Ghost --walls --peaceful", { specials: ["gold", "ghost"], walls: true, peaceful: true }],
  ["--obstacles 9 --portals --sprint 2 --specials", { obstacles: 9, portals: true, sprint: 2, specials: true }],
] as const)("run %s plays the library's game", ([line, options]) => {
  const args = line.split(" ").map((arg) => (arg === "FILE" ? saved("plain.txt", LEVEL_TEXTS.plain) : arg));
  const game = createSnake({ ...options, seed: 7 });
  for (let tick = 0; tick < 20; tick++) game.step();
  expect(JSON.parse(ouro("run", "--seed", "7", "--ticks", "20", "--json", ...args).stdout).hash).toBe(game.hash());
});

test("run refuses a mode, a food or a switch that the game does not have", () => {
  expectError(["run", "--mode", "feats"], 'mode must be "feast"');
  expectError(["run", "--specials", "gold,pear"], 'not "pear"');
  expectError(["run", "--sprint", "1.5"], "--sprint must be a whole number");
  expectError(["run", "--game", "shooter", "--walls"], "--walls is an option of --game snake");
});

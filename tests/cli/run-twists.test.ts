import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { createSnake } from "../../web/engine/index.ts";
import { expectError, ouro } from "./command.ts";

const folder = mkdtempSync(join(tmpdir(), "ouro-twists-"));
afterAll(() => rmSync(folder, { recursive: true }));

const TEXT = "ouro level 2\nswitches: flying\nfoods: 0\n\nmap:\n>&_.(\n|:..)\n";
const level = join(folder, "level.txt");
writeFileSync(level, TEXT);

const json = (...args: string[]) => JSON.parse(ouro(...args, "--json").stdout);

test.each([[["flipping", "tunnels", "flying", "keys", "crates", "statues", "dark"]], [["shields", "trail"]]])(
  "ouro run plays %o as the library does",
  (twists) => {
    using game = createSnake({ ...Object.fromEntries(twists.map((name) => [name, true])), seed: 7, food: 3 });
    game.run("r3 u2");
    const result = json("run", "--seed", "7", "--food", "3", "--moves", "r3 u2", ...twists.map((name) => `--${name}`));
    expect(result).toMatchObject({ hash: game.hash(), food: game.food(), pieces: game.pieces() });
  },
);

test("a level with pieces is printed, played, saved and verified", () => {
  const replay = join(folder, "replay.txt");
  expect(ouro("level", level).stdout).toBe(TEXT);
  const { hash, score } = json("run", "--level", level, "--no-flying", "--moves", "r2", "--save", replay);
  const { options, ...verdict } = json("verify", replay);
  expect([score, verdict.score, verdict.hash]).toEqual([1, 1, hash]);
  expect(options).toMatchObject({ keys: true, crates: true, statues: true });
  expect(options).not.toHaveProperty("levelPieces");
});

test("twists that cannot go together are named, also when one is the level's", () => {
  expectError(["run", "--trail", "--statues"], "trail cannot go with statues");
  expectError(["run", "--level", level, "--shields"], "shields cannot go with flying");
});

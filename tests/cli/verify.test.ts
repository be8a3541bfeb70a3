import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { withPlayers } from "../../web/engine/replay/players.ts";
import outcomes from "../samples/replays/outcomes.json";
import { botRound, drawnRound, forge, lostArena, sample, sampleUrl } from "../support/replays.ts";
import { COMMAND, expectError, ouro } from "./command.ts";

const folder = mkdtempSync(join(tmpdir(), "ouro-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test("verify prints the true score, and the options that it was earned under", () => {
  const { status, stdout } = ouro("verify", fileURLToPath(sampleUrl("shooter-practice")));
  expect(status).toBe(0);
  expect(stdout).toContain(`score   ${outcomes["shooter-practice"].score}\n`);
  expect(stdout).toContain("options mode campaign, difficulty normal, stage 1, practice\n");
  expect(stdout).toMatch(/^The replay holds\. It is a practice run, in which the ship is invulnerable\.\n/);
});

test("verify reads standard input, and prints JSON", () => {
  const input = Buffer.from(`\ufeff${sample("snake-rivals")}`, "utf16le");
  const { stdout } = spawnSync(process.execPath, [COMMAND, "verify", "-", "--json"], { input, encoding: "utf8" });
  const options = { mode: "feast", snakes: 4, width: 26 };
  expect(JSON.parse(stdout)).toMatchObject({ game: "snake", highScore: null, options, ...outcomes["snake-rivals"] });
});

test("verify gives an arena's peak as its high score", () => {
  const { replay, peak, last } = lostArena();
  const path = file("arena", replay);
  expect(JSON.parse(ouro("verify", path, "--json").stdout)).toMatchObject({ score: last, highScore: peak });
  expect(ouro("verify", path).stdout).toMatch(new RegExp(`^The replay holds\\.\n.*\nhighest ${peak}\n`, "s"));
});

test("verify names the winner, by name if the replay has one", () => {
  const game = botRound({ snakes: 4 });
  const { winner, snakes } = game;
  const names = ["Ana", "Bo", "Cy", "Di"];
  const named = file(
    "named",
    withPlayers(
      game.replay(),
      names.map((name, colour) => ({ name, colour })),
    ),
  );
  const score = `, with a score of ${snakes[winner].score}\n`;
  expect(ouro("verify", file("round", game.replay())).stdout).toContain(`winner  snake ${winner}${score}`);
  expect(ouro("verify", named).stdout).toContain(`winner  snake ${winner} (${names[winner]})${score}`);
  expect(JSON.parse(ouro("verify", named, "--json").stdout)).toMatchObject({
    winner,
    draw: false,
    snakes: snakes.map(({ score }, snake) => ({ name: names[snake], score })),
  });
});

test("verify tells a draw from a game that is not over, and from one played alone", () => {
  const verdicts = (replay: string) => {
    const path = file("verdict", replay);
    const { winner, draw } = JSON.parse(ouro("verify", path, "--json").stdout);
    return [/^winner +(.*)/m.exec(ouro("verify", path).stdout)?.[1], winner, draw];
  };
  expect(verdicts(drawnRound().replay())).toEqual(["none: it is a draw", null, true]);
  expect(verdicts(lostArena().replay)).toEqual(["none: the game is not over", null, false]);
  expect(verdicts(sample("snake-zen"))).toEqual([undefined, null, false]);
});

test("verify fails with the file's name and the cause", () => {
  const text = sample("snake-zen");
  expectError(["verify", file("cut", text.slice(0, 200))], "cut: the replay is cut short");
  expectError(["verify", file("forged", forge(text, /seed=\d+/, "seed=1"))], "forged: the replay has been altered");
  expectError(["verify", join(folder, "none")], "none: there is no such file");
  truncateSync(file("large", text), 32 * 2 ** 20 + 1);
  expectError(["verify", join(folder, "large")], "at most 32 MiB");
});

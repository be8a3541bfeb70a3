import { describe, expect, it } from "vitest";
import { Button, createShooter } from "../../web/engine/index.ts";
import { expectError, ouro } from "./command.ts";

const RUN = ["run", "--game", "shooter", "--seed", "7"];

function play(line: string, ...more: string[]) {
  const { status, stdout, stderr } = ouro(...RUN, "--json", ...line.split(" "), ...more);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

describe("ouro run --game shooter", () => {
  it("prints the result", () => {
    const { stdout } = ouro(...RUN, "--ticks", "5", "--stage", "2");
    expect(stdout).toMatch(
      /^status {2}running\ntick {4}5\nscore {3}0\nlives {3}3\nstage {3}2 \(title\)\nseed {4}7\nhash {4}[\da-f]{16}\n$/,
    );
  });

  it("plays the game that the library plays", () => {
    const game = createShooter({ seed: 7, difficulty: "hard", stage: 3, field: "upright", practice: true });
    game.run(new Uint8Array(30).fill(Button.left | Button.fire));
    game.step(Button.bomb);
    game.run(new Uint8Array(569));
    expect(
      play("--difficulty hard --stage 3 --field upright --practice --ticks 600 --buttons", "Left+FIRE30, bomb none2"),
    ).toEqual({
      status: "running",
      tick: 600,
      score: game.score,
      highScore: game.highScore,
      player: game.player,
      stage: 3,
      wave: game.wave,
      act: game.act,
      enemies: game.enemies().length,
      bullets: game.bullets().length,
      mode: "campaign",
      difficulty: "hard",
      field: "upright",
      practice: true,
      seed: 7,
      hash: game.hash(),
    });
  });

  it.each([
    ["--mode original", { status: "over", player: { lives: 0 } }],
    ["--mode original --practice", { status: "running", tick: 100_000 }],
    ["--mode original --buttons up10", { tick: 10, player: { y: 370 } }],
    ["--mode original --buttons up10 --ticks 4", { tick: 4, player: { y: 388 } }],
    ["--mode original --buttons fire1000000000", { status: "over" }],
  ])("knows when to stop with %s", (line, result) => expect(play(line)).toMatchObject(result));

  it("names the act only while the game runs", () => {
    expect(ouro(...RUN, "--ticks", "1").stdout).toContain("stage   1 (title)\n");
    expect(ouro(...RUN).stdout).toMatch(/^status {2}over\n.*^stage {3}1\n/ms);
  });

  it.each([
    ["--game tetris", '--game must be "snake" or "shooter", not "tetris"'],
    ["--mode original", "--mode original is a mode of --game shooter, not of snake"],
    ["--game shooter --width 9", "--width is an option of --game snake, not of shooter"],
    ["--game shooter --no-border", "is an option of --game snake"],
    ["--game shooter --mode arcade", 'mode must be "original"'],
    ["--game shooter --stage 6", "--stage must be a whole number from 1 to 5"],
    ["--game shooter --buttons up,fire+", '"fire+" at character 4'],
    ["--game shooter --buttons up1000000000,up", "at most 1000000000 ticks"],
  ])("refuses %s", (line, message) => expectError(["run", ...line.split(" ")], message));
});

import { describe, expect, it } from "vitest";
import { createSnake } from "../../web/engine/index.ts";
import { expectError, ouro } from "./command.ts";

function play(line: string, ...more: string[]) {
  const { status, stdout, stderr } = ouro("run", "--json", "--seed", "7", ...line.split(" "), ...more);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

describe("ouro run", () => {
  it("prints the board and the result", () => {
    const { stdout } = ouro(..."run --seed 7 --width 6 --height 3 --food 0 --moves ru2".split(" "));
    expect(stdout.replace(/[\da-f]{16}/, "HASH").split("\n")).toEqual([
      "...X..",
      "..oo..",
      "......",
      "",
      "status  over (wall)",
      "tick    3",
      "score   0",
      "length  3",
      "seed    7",
      "hash    HASH",
      "",
    ]);
  });

  it("plays the game that the library plays", () => {
    const game = createSnake({ preset: "wide", seed: 7, width: 9, height: 8, wrap: true, food: 30 });
    for (const move of ["down", "down", "left", undefined, "up"] as const) game.step(move);
    expect(play("--preset wide --width 9 --height 8 --wrap --food 30 --moves d2l.u")).toEqual({
      winner: null,
      food: game.food(),
      pieces: [],
      snakes: [{ score: game.score, length: game.snakes[0].length, cause: game.snakes[0].cause ?? null }],
      status: "running",
      cause: null,
      tick: 5,
      score: game.score,
      length: game.snakes[0].length,
      head: { x: 7, y: 1 },
      direction: "up",
      width: 9,
      height: 8,
      wrap: true,
      seed: 7,
      hash: game.hash(),
      board: game.toString().split("\n"),
    });
  });

  it.each(["rruu.ld", "R2U2.1LD", " r2, u2 ,. l\nd r0", "right2 Up,UP none left down"])(
    "reads the moves %j",
    (moves) => {
      expect(play("--food 0 --moves", moves)).toMatchObject({ tick: 7, head: { x: 5, y: 5 }, direction: "down" });
    },
  );

  it("prints a random seed that plays the same game again", () => {
    const first = JSON.parse(ouro("run", "--preset", "classic", "--json").stdout);
    expect(JSON.parse(ouro("run", "--preset", "classic", "--json", "--seed", `${first.seed}`).stdout)).toEqual(first);
  });

  it.each([
    ["--food 0", { status: "over", cause: "wall", tick: 13 }],
    ["--food 0 --wrap", { status: "running", tick: 100_000 }],
    ["--food 0 --wrap --moves d40000r", { tick: 40_001, head: { x: 5, y: 2 } }],
    ["--moves u --ticks 4", { tick: 4, head: { x: 4, y: 3 } }],
    ["--moves u9 --ticks 2", { tick: 2, head: { x: 4, y: 5 } }],
    ["--moves r1000000000", { status: "over", tick: 13 }],
    ["--ticks 0", { tick: 0 }],
    ["--moves=", { tick: 0 }],
    ["--width 2 --height 2 --moves rul", { status: "won" }],
  ])("knows when to stop with %s", (line, result) => expect(play(line)).toMatchObject(result));

  it("leaves out a board that is too large to read", () => {
    expect(play("--width 100").board).toHaveLength(15);
    expect(play("--width 101").board).toBeNull();
    expect(ouro("run", "--height", "101").stdout).toContain("The board is 17x101");
  });

  it.each([
    ["--preset clasic", 'preset must be "standard"'],
    ["--width 1", "--width must be a whole number from 2 to 32768, not 1"],
    ["--height 2.5", "--height must be a whole number"],
    ["--seed -1", "--seed must be a whole number"],
    ["--seed 0x10", "--seed must be a whole number"],
    ["--food=", "--food must be a whole number"],
    ["--ticks 1000000001", "--ticks must be a whole number from 0 to 1000000000"],
    ["--preset box --width 2", "width must be at least 3"],
    ["--moves rrx", '"x" at character 3'],
    ["--moves 3r", "a count may follow it"],
    ["--moves r1000000000u", "at most 1000000000 ticks"],
    [`--moves r${"9".repeat(400)}`, "at most 1000000000 ticks"],
  ])("refuses %s", (line, message) => expectError(["run", ...line.split(" ")], message));
});

import { describe, expect, test } from "vitest";
import { createSnake, Move } from "../../web/engine/index.ts";
import { SPECIAL_KINDS, specialKinds } from "../../web/engine/snake/foods.ts";
import { cellsOf } from "../support/model/rules.ts";
import { expectPicture, gameOf, play } from "../support/pictures.ts";

const lengthAndScore = ({ snakes: [{ length, score }] }) => [length, score];

test.each([
  ["gold scores 5", "oo>$..", "R", "ooo>..", 4, 5],
  ["shrink takes three segments", "ooooo>%.", "R", "....oo>.", 3, 1],
  ["shrink stops at one", "o>%.", "R", "..>.", 1, 1],
  ["poison halves length and score, rounding down", "ooooo>$!.", "RR", ".....oo>.", 3, 2],
  ["poison stops at one", ">!.", "R", ".>.", 1, 0],
  ["flip swaps head and tail", ".oo>~", "R", ".<ooo", 4, 1],
  ["flip turns a snake of length 1 round", "..>~", "R-", ".<o.", 2, 1],
  ["a flip leads back through a portal", "..>@.@~", "R-", ".<o@.@.", 2, 1],
  ["a ghost comes out beyond walls", "o>?##..", "RR", ".oo##>.", 3, 1],
  ["for a ghost the edges wrap", "..o>?", "RR", ">..oo", 3, 1],
  ["a ghost passes the wall at a portal's exit", ">?@.@#.", "RR", ".o@.@#>", 2, 1],
  ["a ghost in a wall passes over portals", ">?#@.@.", "RR", ".o#@>@.", 2, 1],
])("%s", (_, before, moves, after, length, score) => {
  const floor = ".".repeat(before.length);
  const game = play(gameOf(`${before} ${floor}`), moves);
  expectPicture(game, `${after} ${floor}`);
  expect([game.status, ...lengthAndScore(game)]).toEqual(["running", length, score]);
});

describe("with a coil", () => {
  test.each([
    ["shrink", "o>%.. .....", 6, "oo>.. .....", 3],
    ["poison", "o>!.. .....", 9, "oo>.. .....", 4],
  ])("%s takes from the coil first", (_, before, start, after, length) => {
    const game = play(gameOf(before, { lengths: [start] }), "R");
    expectPicture(game, after);
    expect(game.snakes[0].length).toBe(length);
  });

  test("a flip leaves it on the new tail", () => {
    const game = play(gameOf("...o>~ ......", { lengths: [4] }), "R--");
    expectPicture(game, ".<oooo ......");
    expectPicture(play(game, "-"), "<oooo. ......");
  });
});

test("after a flip the snake heads away from its new neck", () => {
  expectPicture(play(gameOf(".... o... o>~."), "R-"), "^... o... oo..");
});

describe("fast and slow", () => {
  test.each([
    ["+", "fast", 86],
    ["-", "slow", 195],
  ])("%s changes the tick for 40 ticks", (mark, kind, tickMs) => {
    const game = play(gameOf(`>${mark}.. ....`, { wrap: true }), "R");
    expect([game.tickMs, game.effects()]).toEqual([tickMs, [{ kind, ticksLeft: 40, ticks: 40 }]]);
    expect(play(game, "-".repeat(39)).tickMs).toBe(tickMs);
    expect([play(game, "-").tickMs, game.effects()]).toEqual([130, []]);
  });

  test("the later one counts, and two in one tick cancel out", () => {
    expect(play(gameOf(">+-. ...."), "RR").tickMs).toBe(195);
    expect(play(gameOf(">+.. >-.."), "RR").tickMs).toBe(130);
  });
});

describe("a ghost", () => {
  test("lasts for 30 ticks", () => {
    const game = play(gameOf(">?.. ...."), `R${"-".repeat(29)}`);
    expect(game.effects()).toEqual([{ kind: "ghost", snake: 0, ticksLeft: 1, ticks: 30 }]);
    expect([play(game, "-").effects(), game.status]).toEqual([[], "running"]);
    expect(play(game, "-").snakes[0].cause).toBe("wall");
  });

  test("that finds no other floor comes round to itself", () => {
    expect(play(gameOf(".>?. ####"), "RD").snakes[0].cause).toBe("self");
  });

  test("dies at a portal whose line has no floor", () => {
    expect(play(gameOf(">?@. ...# ##@#"), "RR").snakes[0].cause).toBe("wall");
  });

  test("may come out in a sealed room, and leave it again", () => {
    const visitor = play(gameOf(">?#... ..#..."), "RRR");
    expectPicture(visitor, "..#o>. ..#...");
    expectPicture(play(visitor, "RRR"), "o>#... ..#...");
    expect(visitor.status).toBe("running");
  });
});

describe("coming and going", () => {
  test.each(SPECIAL_KINDS)("a listed %s runs out, and is not one of the apples", (kind) => {
    const ticksLeft = kind === "gold" ? 128 : 256;
    const game = createSnake({ wrap: true, food: [{ x: 0, y: 0, kind }] });
    expect(game.food()).toEqual([{ x: 0, y: 0, kind, ticksLeft }]);
    expect(play(game, "-".repeat(ticksLeft - 1)).food()).toMatchObject([{ ticksLeft: 1 }]);
    expect([play(game, "-").food(), game.events()]).toEqual([[], [{ type: "expired", x: 0, y: 0, kind }]]);
  });

  test.each([
    [17, 15, true],
    [64, 64, ["slow", "flip"]],
  ])("on %i×%i about one cell in 128 has one, of the kinds %o", (width, height, specials) => {
    const snakes = [{ body: [{ x: 0, y: 0 }], direction: "up" }];
    const game = createSnake({ seed: 1, width, height, specials, snakes, peaceful: true, food: 0 });
    const samples = Array.from({ length: 300 }, () => game.run(new Uint8Array(100)) && game.food()).flat();
    expect(new Set(samples.map(({ kind }) => kind))).toEqual(new Set(specialKinds(specials)));
    expect((samples.length / 300 / (width * height)) * 128).toBeCloseTo(0.95, 0.5);
  });

  test("one makes way for the last apple", () => {
    const game = play(gameOf("o>* oo!"), "R");
    expect(game.events().at(-1)).toEqual({ type: "expired", x: 2, y: 1, kind: "poison" });
    expect(play(game, "D").status).toBe("won");
  });

  test("none comes to a board that is half covered, where it could not be avoided", () => {
    const snakes = [
      {
        body: cellsOf(12, 7)
          .map(({ x, y }) => ({ x: y % 2 ? 11 - x : x, y }))
          .reverse(),
        direction: "down",
      },
    ];
    const game = createSnake({ seed: 1, width: 12, height: 12, specials: true, snakes, peaceful: true, food: 0 });
    for (let i = 0; i < 200; i++)
      expect([game.run(new Uint8Array(20).fill(Move.right)), game.food()]).toEqual([20, []]);
  });
});

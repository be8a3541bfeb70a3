import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { bytes, core } from "../../web/engine/core.ts";
import { createSnake } from "../../web/engine/index.ts";
import { expectPicture, gameOf, play } from "../support/pictures.ts";

const causes = (game) => game.snakes.map(({ cause }) => cause ?? "-").join(" ");

test.each([
  ["a body kills", "0>11 ..v. ....", "RD", "snake -"],
  ["a tail leaves first", "0>1 ..v ...", "RD", "- -"],
  ["unless its head moves onto food", "0>1 ..v ..*", "RD", "snake -"],
  ["the tail of one that dies leaves too", "0>1 ..v", "RD", "- wall"],
  ["but its body kills", "0>11 ..v.", "RD", "snake wall"],
  ["the longer wins head-on", "00>.<1 ......", "RL", "- head-on"],
  ["equals both die", "0>.<1 .....", "RL", "head-on head-on"],
  ["two equals take a shorter one with them", "..v.. 1>.<2", "DRL", "head-on head-on head-on"],
  ["a wall comes before head-on", ">#< ...", "RL", "wall wall"],
  ["two of length 1 cannot swap", ">< ..", "RL", "head-on head-on"],
  ["a head that has left is a neck", "0>< ...", "RL", "- snake"],
  ["heads meet through a portal", ">@.@.< ......", "RL", "head-on head-on"],
])("%s", (_, board, moves, expected) => {
  expect(causes(play(gameOf(board), moves))).toBe(expected);
});

test("a coiled tail stays, and a coil counts head-on", () => {
  expect(causes(play(gameOf("0>1 ..v ...", { lengths: [2, 3] }), "RD"))).toBe("snake -");
  expect(causes(play(gameOf(">.< ...", { lengths: [1, 2] }), "RL"))).toBe("head-on -");
});

test("bodies come before head-on", () => {
  const body = [
    [1, 0],
    [0, 0],
    [0, 1],
    [1, 1],
    [1, 2],
  ].map(([x, y]) => ({ x, y }));
  const snakes = [
    { body, direction: "right" },
    { body: [{ x: 2, y: 1 }], direction: "left", length: 9 },
  ];
  expect(causes(play(createSnake({ snakes, food: 0 }), "DL"))).toBe("self snake");
});

test("food on which heads die stays, and the winner eats it", () => {
  expectPicture(play(gameOf(">$< ..."), "RL"), "X$X ...");
  expect(play(gameOf("0>$< ...."), "RL").score).toBe(5);
});

describe("the dead", () => {
  test("leave the board if the game goes on", () => {
    const game = play(gameOf("00> 1>. 2>."), "RRR");
    expectPicture(game, "... .1> .2>");
    expect(game.snakes[0]).toMatchObject({ onBoard: false, length: 0, head: { x: 2, y: 0 }, returnsIn: undefined });
    expect([game.snakes[0].body(), game.safeMoves(0), game.owner(1, 0), game.owner(1, 2)]).toEqual([
      [],
      [],
      undefined,
      2,
    ]);
  });

  test("stay if it ends, with a winner or a draw", () => {
    const [won, drawn] = [play(gameOf("00> 1>."), "RR"), play(gameOf("00> 11>"), "RR")];
    expectPicture(won, "00X .1>");
    expectPicture(drawn, "00X 11X");
    expect([won.status, won.winner, drawn.status, drawn.winner]).toEqual(["over", 1, "over", undefined]);
    expect(won.events().at(-1)).toEqual({ type: "won", snake: 1, x: 2, y: 1 });
  });

  test("give up a tail's cell to the winner, and keep their length", () => {
    const game = play(gameOf("0>1 ..v"), "RD");
    expectPicture(game, ".0> ..X");
    expect(game.snakes[1].length).toBe(2);
    expect(play(gameOf("0>^ ..."), "RU").snakes[1]).toMatchObject({ onBoard: false, head: { x: 2, y: 0 } });
  });
});

test("safeMoves trusts another's tail only if it cannot stay", () => {
  expect(gameOf("0>1 ..v ...").safeMoves(0)).toEqual(["right", "down"]);
  expect(gameOf("0>1 ..v ..*").safeMoves(0)).toEqual(["down"]);
});

describe("starts", () => {
  test("a count is spread evenly and heads clockwise, coiled at length 3", () => {
    const spread = (snakes) => createSnake({ snakes, width: 9, height: 5, food: 0 });
    expectPicture(spread(2), "......... ......... ..^...v.. ......... .........");
    expectPicture(spread(4), "......... ..>...v.. ......... ..^...<.. .........");
    expect(spread(4).snakes.map(({ length }) => length)).toEqual([3, 3, 3, 3]);
  });

  test.each([
    [17, 15, 255, false],
    [2, 300, 7, false],
    [300, 3, 298, true],
    [1000, 1000, 50_000, true],
  ])("%i×%i holds %i", (width, height, snakes, border) => {
    const game = createSnake({ width, height, snakes, border, food: 0 });
    expect(game.snakes.filter(({ head }, index) => game.owner(head.x, head.y) === index)).toHaveLength(snakes);
    game.step();
    expect(game.tick).toBe(1);
    game.dispose();
  });
});

test.each([3, 40_000])("a run of %i snakes longer than a chunk equals its steps", (snakes) => {
  const options = { seed: 1, width: 600, height: 600, snakes, mode: "zen" };
  const [stepped, ran] = [createSnake(options), createSnake(options)];
  const moves = Uint8Array.from({ length: 120_000 }, (_, i) => ((i * i) % 7) % 5);
  const directions = Array.from(moves, (move) => ["up", "right", "down", "left"][move]);
  for (let at = 0; at < moves.length; at += snakes) stepped.step(directions.slice(at, at + snakes));
  expect([ran.run(moves), ran.hash()]).toEqual([moves.length / snakes, stepped.hash()]);
});

test("moves may lie in the core's own memory", () => {
  const address = core.allocate(4n);
  const moves = bytes().subarray(address, address + 4);
  moves.set([1, 1, 1, 2]);
  const game = gameOf(">.. >.. ...");
  expect(game.run(moves)).toBe(2);
  expectPicture(game, "..> ... .v.");
  core.release(address);
});

describe("an arena", () => {
  test("turns every second cell of the dead into food, and brings them back after 20 ticks", () => {
    const game = play(gameOf("000>$ ..... ..... >....", { arena: true }), "RR RU");
    expectPicture(game, "*.*.* ..... .^... .....");
    expect(game.snakes[0]).toMatchObject({ alive: false, cause: "wall", score: 5, returnsIn: 20 });
    play(game, "-L -D -R -U ".repeat(5).slice(0, -3));
    expect(game.snakes[0].returnsIn).toBe(1);
    expect(play(game, "-U").snakes[0]).toMatchObject({ alive: true, score: 0, length: 3, returnsIn: undefined });
    expect(game.events()).toEqual([{ type: "returned", snake: 0, ...game.snakes[0].head }]);
  });

  test("goes on with nobody alive, and returns them even to a board full of food", () => {
    const game = play(createSnake({ width: 2, height: 2, food: 4, arena: true }), "U".repeat(22));
    expect([game.status, game.events()[0].type]).toEqual(["running", "returned"]);
  });

  test("ends with a sprint or a goal", () => {
    expect(play(gameOf(">. >$", { arena: true, goal: 5 }), "RR")).toMatchObject({ status: "over", winner: 1 });
    expect(play(gameOf(">. >$", { arena: true, sprint: 1 }), "RR".repeat(9))).toMatchObject({ tick: 8, winner: 1 });
  });
});

test("a game shows its state in JSON and in the console", () => {
  const game = play(gameOf("00> 1>+"), "RR");
  expect(JSON.parse(JSON.stringify(game))).toMatchObject({
    status: "over",
    winner: 1,
    snakes: [{ cause: "wall" }, { length: 3 }],
    effects: [{ kind: "fast" }],
  });
  expect(inspect(game).split("\n")).toEqual([
    "SnakeGame 3×2, seed 1, tick 1: over",
    "snake 0: length 3, score 0, at (2, 0), dead (wall)",
    "snake 1: length 3, score 1, at (2, 1), heading right, the winner",
    "00X",
    "11>",
  ]);
  game.dispose();
  expect(inspect(game)).toContain("dispose()");
});

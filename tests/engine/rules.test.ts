import { describe, expect, test } from "vitest";
import { expectPicture, expectPictureWithoutFood, gameOf, movesOf, play } from "../support/pictures.ts";

describe("moving", () => {
  test("no command keeps the heading", () => {
    const game = play(gameOf("oo>... ......"), "--");
    expectPicture(game, "..oo>. ......");
    expect([game.tick, game.score, game.status, game.events()]).toEqual([2, 0, "running", []]);
  });

  test("the body follows the head round corners", () => {
    const game = gameOf(`
      oooo>.
      ......
      ......`);
    expectPicture(
      play(game, "DDLU"),
      `....o.
       ...^o.
       ...oo.`,
    );
  });

  test.each([
    ["oo>. ....", "L", ".oo> ...."],
    [".<oo ....", "R", "<oo. ...."],
    [".. ^. o.", "D", "^. o. .."],
    ["o. v. ..", "U", ".. o. v."],
    [".>. ...", "L", "..> ..."],
  ])("a command to reverse is ignored: %s", (before, move, after) => {
    expectPicture(play(gameOf(before), move), after);
  });

  test("a list holds one move for each snake", () => {
    const game = gameOf("o>. ... ...");
    game.step(["down"]);
    game.step([undefined]);
    expectPicture(game, "... .o. .v.");
  });

  test("the head may take the cell that the tail is leaving, again and again", () => {
    const game = gameOf(`
      oo.
      ov.`);
    expectPicture(play(game, "L"), "oo. <o.");
    expectPicture(play(game, "URDL".repeat(20)), "oo. <o.");
    expect([game.status, game.tick]).toEqual(["running", 81]);
  });
});

describe("eating", () => {
  test("scores 1, and the tail stays in that same tick", () => {
    const game = play(gameOf("oo>*. ....."), "-");
    expectPictureWithoutFood(game, "ooo>. .....");
    expect([game.score, game.snakes[0].length, game.food().length]).toEqual([1, 4, 1]);
    expect(game.events()).toEqual([{ type: "ate", snake: 0, x: 3, y: 0, kind: "apple" }]);
  });

  test("events are those of the last tick only", () => {
    expect(play(gameOf("o>** ****"), "-").events()).toHaveLength(1);
    const game = play(gameOf(`o>*${".".repeat(40)} ${".".repeat(43)}`), "--");
    expect([game.score, game.events()]).toEqual([1, []]);
  });

  test("the other foods stay, and the new one takes the only free cell", () => {
    expectPicture(play(gameOf("o>* *.*"), "-"), "oo> ***");
  });

  test("with no cell free, no food comes", () => {
    expectPicture(play(gameOf("o>* ***"), "-D"), "ooo **v");
  });
});

describe("dying", () => {
  test.each([
    ["the top edge", "o> ..", "U", "oX ..", { x: 1, y: -1 }],
    ["the right edge", "o> ..", "R", "oX ..", { x: 2, y: 0 }],
    ["the bottom edge", ".. <o", "D", ".. Xo", { x: 0, y: 2 }],
    ["the left edge", ".. <o", "L", ".. Xo", { x: -1, y: 1 }],
    ["a wall", "#### #o># #..# ####", "R", "#### #oX# #..# ####", { x: 3, y: 1 }],
  ])("%s kills, the tick counts, and the snake stays", (_, before, move, after, point) => {
    const game = play(gameOf(before), move);
    expectPicture(game, after);
    expect(game).toMatchObject({ status: "over", tick: 1, winner: undefined });
    expect(game.snakes[0]).toMatchObject({ alive: false, cause: "wall", length: 2 });
    expect(game.events()).toEqual([{ type: "died", snake: 0, ...point, cause: "wall" }]);
  });

  test("the body kills", () => {
    const game = gameOf(`
      oooo>
      .....`);
    expectPicture(
      play(game, "DLU"),
      `..ooo
       ...Xo`,
    );
    expect(game.events()).toEqual([{ type: "died", snake: 0, x: 3, y: 0, cause: "self" }]);
  });

  test("a finished game does not change, and run says how far it came", () => {
    const game = gameOf("o>.. ....");
    expect(game.run(movesOf("-----"))).toBe(3);
    const before = game.snapshot();
    game.step("down");
    expect(game.run(movesOf("DD"))).toBe(0);
    expect(game.snapshot()).toEqual(before);
  });
});

describe("wrap", () => {
  test.each([
    ["..o> ....", "R", ">..o ...."],
    [".... <o..", "L", ".... o..<"],
    [".^ .o ..", "U", ".o .. .^"],
    [".. o. v.", "D", "v. .. o."],
  ])("leads round: %s", (before, move, after) => {
    expectPicture(play(gameOf(before, { wrap: true }), move), after);
  });

  test("a start may lie across the edge, and food beyond it is eaten", () => {
    expectPicture(play(gameOf(">..o ....", { wrap: true }), "-"), "o>.. ....");
    expectPicture(play(gameOf("*o> ***", { wrap: true }), "-"), ">oo ***");
  });

  test("the body kills beyond the edge, but the leaving tail does not", () => {
    expectPicture(play(gameOf("oo> ...", { wrap: true }), "-"), ">oo ...");
    const game = play(gameOf("oo> o..", { wrap: true }), "-");
    expect(game.events()).toEqual([{ type: "died", snake: 0, x: 0, y: 0, cause: "self" }]);
  });

  test("on a board 2 wide the neck is also ahead", () => {
    expectPicture(play(gameOf("o> ..", { wrap: true }), "---"), ">o ..");
    expectPicture(play(gameOf("o> o.", { wrap: true }), "-"), "oX o.");
    expectPicture(play(gameOf(">o ..", { wrap: true }), "-"), "o> ..");
  });

  test("a ring of walls still kills", () => {
    expect(play(gameOf("#### #o># #..# ####", { wrap: true }), "-").snakes[0].cause).toBe("wall");
  });
});

describe("a coil", () => {
  test("leaves its cell one segment at a time", () => {
    const game = gameOf(">.... .....", { lengths: [3] });
    const columns = () => game.snakes[0].body().map(({ x }) => x);
    expect(columns()).toEqual([0, 0, 0]);
    expectPicture(play(game, "-"), "o>... .....");
    expect(columns()).toEqual([1, 0, 0]);
    expectPicture(play(game, "-"), "oo>.. .....");
    expectPicture(play(game, "-"), ".oo>. .....");
  });

  test("kills until its last segment leaves", () => {
    expectPicture(play(gameOf(">.. ...", { lengths: [5] }), "RDLU"), "oo. Xo.");
    expectPicture(play(gameOf(">.. ...", { lengths: [4] }), "RDLU"), "^o. oo.");
  });

  test("stays whole when the snake eats", () => {
    const game = play(gameOf(">** ***", { lengths: [3] }), "-");
    expect(game.snakes[0].body().map(({ x }) => x)).toEqual([1, 0, 0, 0]);
  });
});

describe("winning", () => {
  test("a snake that covers the field has won", () => {
    const game = play(gameOf("o> **"), "DL");
    expectPicture(game, "oo <o");
    expect(game).toMatchObject({ status: "won", winner: 0, score: 2 });
    expect(game.events().map(({ type }) => type)).toEqual(["ate", "won"]);
    expect([game.snakes[0].alive, game.safeMoves(), play(game, "U").tick]).toEqual([true, [], 2]);
  });

  test("walls are not part of the field", () => {
    expect(play(gameOf("#### #o># #**# ####"), "DL").status).toBe("won");
  });

  test("a coil wins only once it has unwound", () => {
    const game = gameOf(">.. ...", { lengths: [6] });
    expect(play(game, "RRDL").status).toBe("running");
    expect(play(game, "L").events()).toEqual([{ type: "won", snake: 0, x: 0, y: 1 }]);
  });

  test("a start that covers the field has won at tick 0", () => {
    expect(gameOf("oo ov")).toMatchObject({ status: "won", tick: 0 });
  });
});

describe("safeMoves", () => {
  test.each([
    ["in the open, all but the way back", "... o>. ...", {}, ["up", "right", "down"]],
    ["in a corner", "o> ..", {}, ["down"]],
    ["in a corner that wraps", ".o> ... ...", { wrap: true }, ["up", "right", "down"]],
    ["food is safe", "o>* .*.", {}, ["right", "down"]],
    ["the leaving tail is safe", "oo ov ..", {}, ["down", "left"]],
    ["a coiled tail is not", "oo ov ..", { lengths: [5] }, ["down"]],
    ["in a trap", "<o. oo. o..", {}, []],
  ])("%s", (_, board, options, safe) => {
    expect(gameOf(board, options).safeMoves()).toEqual(safe);
  });
});

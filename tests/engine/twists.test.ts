import { describe, expect, test } from "vitest";
import { createSnake, type SnakeGame } from "../../web/engine/index.ts";
import { TWISTS } from "../../web/engine/snake/presets.ts";
import { expectPicture, expectPictureWithoutFood, gameOf, play } from "../support/pictures.ts";
import { alongLoop, inCorner } from "../support/routes.ts";

const typesOf = (game: SnakeGame) => game.events().map(({ type }) => type);
const kindsOf = (items) => items.map(({ kind }) => kind).sort();
const stonesOf = (game: SnakeGame) => game.pieces().filter(({ kind }) => kind === "stone");
const floor = (rows: number, width: number) => ` ${".".repeat(width)}`.repeat(rows);

test("flipping: an apple swaps head and tail, and gold does not", () => {
  const game = play(gameOf("..o>$*.. ........", { flipping: true }), "-");
  expect(game.snakes[0].head).toEqual({ x: 4, y: 0 });
  expectPictureWithoutFood(play(game, "-"), "..<ooo.. ........");
  expect(game.events().at(-1)).toEqual({ type: "flipped", snake: 0, x: 2, y: 0 });
});

describe("tunnels", () => {
  const tunnels = { tunnels: true };

  test("a head comes out of the twin, and both go", () => {
    const game = play(gameOf(`o>*..... ........ .....*..${floor(3, 8)}`, tunnels), "-");
    expect([game.snakes[0].head, game.score, typesOf(game)]).toEqual([{ x: 5, y: 2 }, 1, ["tunnelled", "ate"]]);
    expect(game.food().map(({ pair }) => pair)).toEqual([1, 1]);
  });

  test("two heads that enter both ends each come out and eat", () => {
    const game = play(gameOf(">*...... ........ .....*<.", tunnels), "--");
    expect(game.snakes.map(({ head, score }) => [head.x, head.y, score])).toEqual([
      [5, 2, 1],
      [1, 0, 1],
    ]);
  });

  test("two heads that enter one end collide at the other, and the apples stay", () => {
    const game = play(gameOf(">*<..... ........ .....*..", tunnels), "--");
    expect(game.events().map(({ cause, x, y }) => [cause, x, y])).toEqual(Array(2).fill(["head-on", 5, 2]));
    expect(game.food()).toHaveLength(2);
  });
});

describe("flying", () => {
  test("an apple steps diagonally in every third tick, and bounces out of a corner", () => {
    const game = gameOf(`>.......${floor(4, 8)} .......*`, { flying: true });
    expect(play(game, "--").food()).toMatchObject([{ x: 7, y: 5 }]);
    expect(play(game, "-").food()).toEqual([{ x: 6, y: 4, kind: "apple", drift: { x: -1, y: -1 } }]);
  });

  test("an apple next to a head holds still", () => {
    expect(play(gameOf("........ >...*... ........", { flying: true }), "----").score).toBe(1);
  });
});

describe("shields", () => {
  /** The snake is to meet the apple's left side after four moves. */
  function withLeftShield(isShielded: boolean, first = ".") {
    for (let seed = 0; ; seed++) {
      const game = gameOf(`........ >${first}...*.. ........`, { shields: true, seed });
      if (game.food().at(-1).shields.includes("left") === isShielded) return play(game, "----");
    }
  }

  test("a shield is a wall, and an open side is not", () => {
    const shielded = withLeftShield(true);
    expect(shielded.safeMoves()).toEqual(["up", "down"]);
    expect(play(shielded, "-").snakes[0].cause).toBe("wall");
    expect(play(withLeftShield(false), "-").score).toBe(1);
  });

  test("a ghost ignores it", () => {
    expect(play(withLeftShield(true, "?"), "-").score).toBe(2);
  });

  test("two apples never shut each other in", () => {
    for (let seed = 0; seed < 40; seed++) {
      const game = gameOf(".......... .####.###. >####*###. .####*###. .####.###. ..........", { shields: true, seed });
      const [upper, lower] = game.food().map(({ shields }) => shields);
      expect([upper.includes("up"), lower.includes("down")]).toEqual([false, false]);
    }
  });
});

describe("keys", () => {
  test("a chest is a wall", () => {
    expect(play(gameOf("o>).( ....."), "-").snakes[0].cause).toBe("wall");
  });

  test("a key is no meal, and turns its own chest into an apple", () => {
    const game = play(gameOf("o>(..) ...... (....)"), "-");
    expectPicture(game, ".o>..* ...... (....)");
    expect([game.score, game.events()]).toEqual([0, [{ type: "unlocked", snake: 0, x: 5, y: 0 }]]);
  });

  test("a key stays if the heads that reach it die", () => {
    expect(kindsOf(play(gameOf(">(<.) ....."), "--").food())).toEqual(["key"]);
  });

  test("a ghost passes over a chest", () => {
    expect(play(gameOf(">?).. ....("), "--").snakes[0].head).toEqual({ x: 3, y: 0 });
  });
});

describe("crates", () => {
  const room = (row: string) => `........ ........ ${row} ........ ........`;

  test("a crate that is pushed onto a mark becomes an apple", () => {
    const game = play(gameOf(room("o>&._...")), "-");
    expectPicture(game, room(".o>&_..."));
    expectPicture(play(game, "-"), room("..o>*..."));
    expect([typesOf(game), game.pieces(), game.score]).toEqual([["pushed", "delivered"], [], 0]);
  });

  test.each(["#", "*", "&"])("a crate with %s behind it is a wall", (mark) => {
    expect(play(gameOf(room(`o>&${mark}.._.`)), "-").snakes[0].cause).toBe("wall");
  });

  test("a crate that is pushed against an edge breaks, and another comes", () => {
    const game = play(gameOf(`.......... .&<....... .......... ..._......${floor(6, 10)}`), "-");
    expect([typesOf(game), kindsOf(game.pieces())]).toEqual([
      ["pushed", "broke"],
      ["crate", "mark"],
    ]);
    expect(game.cell(0, 1)).toBe("empty");
  });

  test("a crate breaks in a passage where no head can get behind it", () => {
    const game = play(gameOf(".....#### .....#### _..>&.... .....#### .....####"), "-");
    expect(typesOf(game)).toEqual(["pushed", "broke"]);
  });

  test("a crate breaks when a head takes the cell that it is pushed to", () => {
    const game = play(gameOf(room(".>&.<._.")), "--");
    expect([typesOf(game), game.status]).toEqual([["pushed", "broke"], "running"]);
  });

  test("of two crates that are pushed to one cell, the same one breaks in either order of the snakes", () => {
    const game = gameOf(room(".>&_&<._"));
    const reversed = createSnake({ ...game.options, snakes: game.options.snakes.toReversed() });
    const [one, other] = [game, reversed].map((each) =>
      play(each, "--")
        .events()
        .find(({ type }) => type === "delivered"),
    );
    expect([one.snake + other.snake, typesOf(game).includes("broke")]).toEqual([1, true]);
  });

  test.each([">&._. >(.).", ">(.). >&._."])(
    "in %s, a new twin never stops the crate that is being pushed",
    (picture) => {
      for (let seed = 0; seed < 50; seed++) {
        using game = play(gameOf(picture, { tunnels: true, seed }), "--");
        expect(typesOf(game).sort()).toEqual(["pushed", "unlocked"]);
      }
    },
  );

  test("no special food hides a mark", () => {
    const seen = { specials: 0, onMarks: 0 };
    for (let seed = 0; seed < 200; seed++) {
      using game = gameOf(`<.......${" ________".repeat(3)}`, { specials: true, peaceful: true, seed });
      for (let tick = 0; tick < 100; tick++) {
        game.step();
        const specials = game.food().filter(({ kind }) => kind !== "apple");
        seen.specials += specials.length;
        seen.onMarks += specials.filter(({ y }) => y > 0).length;
      }
    }
    expect(seen.specials).toBeGreaterThan(0);
    expect(seen.onMarks).toBe(0);
  });

  test("a spare mark does not prevent a win", () => {
    expect(play(gameOf(">_ ..", { trail: true }), "-DL").status).toBe("won");
  });
});

describe("statues", () => {
  const statues = { statues: true, peaceful: true };
  const picture = `o>*.......${floor(5, 10)}`;

  test("the cells that the body covered at a meal turn to stone as the tail leaves", () => {
    const game = play(gameOf(picture, statues), "-----");
    expect(String(game).split("\n")[0].replace("*", ".")).toBe("|||.oo>...");
  });

  test("a snake cannot follow a tail that turns to stone", () => {
    const game = gameOf(`oo... *<...${floor(3, 5)}`, { statues: true });
    expect(play(game, "-").safeMoves()).toEqual(["down"]);
  });

  test("without meals, stones crack and then crumble", () => {
    const game = gameOf(`<|........${floor(5, 10)}`, statues);
    const looks = [];
    while (game.tick < 200) looks.push(stonesOf(play(game, "-".repeat(50)))[0]?.cracked);
    expect(looks.join()).toMatch(/^(false,){0,2}true,+$/);
  });
});

test("dark: the light shrinks from 5 to 2, and a meal gives back 2", () => {
  const game = gameOf(`>${".".repeat(24)}*${floor(1, 26)}`, { dark: true });
  const lights = ["-----", "-", "------", "------", "------", "-"].map((moves) => play(game, moves).snakes[0].light);
  expect(lights).toEqual([5, 4, 3, 2, 2, 4]);
});

describe("trail", () => {
  test("each move is a point and a segment, whatever is eaten", () => {
    const game = play(gameOf(">.$!%. ......", { trail: true }), "----");
    expectPicture(game, "oooo>. ......");
    expect(game.score).toBe(4);
  });

  test("no special food comes behind a trail that fences the field", () => {
    const picture = `......o${".".repeat(11)} ......o${".".repeat(11)} ......o>${".".repeat(10)}`;
    const columns = Array.from({ length: 200 }, (_, seed) => {
      using game = gameOf(picture, { trail: true, specials: true, seed });
      game.run("r9");
      return game.food().map(({ x }) => x);
    }).flat();
    expect(columns.length).toBeGreaterThan(5);
    expect(Math.min(...columns)).toBeGreaterThan(6);
  });

  test("the last one alive wins", () => {
    const game = play(gameOf(">... ..^. ....", { trail: true }), "-- -R");
    expect([game.winner, game.snakes[0].cause]).toEqual([1, "snake"]);
  });
});

test.each(TWISTS.filter((name) => name !== "flipping"))("with %s, a crowded board can still be filled", (name) => {
  const [width, height] = [8, 8];
  const body = [];
  for (let cell = { x: 0, y: 0 }; body.length < 34; ) {
    body.unshift(cell);
    const way = alongLoop(cell, width, height);
    cell = { x: cell.x + (way === "right") - (way === "left"), y: cell.y + (way === "down") - (way === "up") };
  }
  const snakes = [{ body, direction: alongLoop(body[0], width, height) }];
  using game = createSnake({ seed: 1, width, height, snakes, food: 2, [name]: true });
  while (game.status === "running" && game.tick < 5000) game.step(alongLoop(game.snakes[0].head, width, height));
  expect(game.status).toBe("won");
});

test.each(TWISTS)("with %s, a tick's counted work does not grow with the board", (name) => {
  const [small, large] = [64, 1024].map((side) => {
    const food = Array.from({ length: 20 }, (_, i) => ({ x: 2 + 3 * i, y: 0 }));
    using game = createSnake({
      seed: 1,
      width: side,
      height: side,
      snakes: inCorner(),
      food,
      peaceful: true,
      [name]: true,
    });
    // Up to the first meal, and what replaces it.
    while (game.events().length === 0) game.step();
    return game.work;
  });
  expect(large).toBeLessThanOrEqual(3 * small + 100);
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { core } from "../../web/engine/core.ts";
import { createBots, createSnake, Move, parseLevel } from "../../web/engine/index.ts";
import { STRENGTHS } from "../../web/engine/snake/bots.ts";
import { DIRECTIONS } from "../../web/engine/snake/names.ts";
import { anyGame } from "../support/model/games.ts";
import { expectRefusal } from "../support/refusals.ts";

function play(options, strengths, ticks, seed = 1, until = (_) => false) {
  const game = createSnake({ seed: 1, ...options });
  const bots = createBots(game, strengths, { seed });
  while (game.status === "running" && game.tick < ticks && !until(game)) game.run(bots.moves());
  bots.dispose();
  return game;
}

const hasEaten = (game) => game.score > 0;
const line = (x, y, length) => Array.from({ length }, (_, i) => ({ x: x - i, y }));

describe("createBots", () => {
  it("refuses bad arguments by name", () => {
    const game = createSnake({ snakes: 2 });
    expectRefusal(() => createBots({}, "easy"), "game must be what createSnake returned");
    expectRefusal(() => createBots(game), 'strengths must be "easy", "medium", "hard" or "expert", or a list of 2');
    expectRefusal(() => createBots(game, ["easy"]), "a list of 2, one for each snake, not a list of 1");
    expectRefusal(() => createBots(game, ["easy", "Hard"]), "strengths[1] must be");
    expectRefusal(() => createBots(game, ["easy", null]), "strengths[1] must be");
    expectRefusal(() => createBots(game, "easy", { seed: -1 }), "seed must be a whole number");
    expectRefusal(() => createBots(game, "easy", { sead: 1 }), 'unknown option "sead"');
  });

  it("refuses to go on once it or its game is disposed of", () => {
    const game = createSnake();
    const [first, second] = [createBots(game, "hard"), createBots(game, "hard")];
    first.dispose();
    first.dispose();
    expectRefusal(() => first.moves(), "the bots were used after dispose()");
    game.dispose();
    expectRefusal(() => second.moves(), "the game was used after dispose()");
    expectRefusal(() => createBots(game, "hard"), "the game was used after dispose()");
    second.dispose();
  });

  it("leaves people's snakes alone, and hands out arrays that are the caller's", () => {
    const bots = createBots(createSnake({ snakes: 3 }), [undefined, "easy", undefined]);
    const moves = bots.moves();
    expect([...moves].map((move) => move === Move.none)).toEqual([true, false, true]);
    moves.fill(9);
    expect(bots.moves()[0]).toBe(Move.none);
    expect(moves[0]).toBe(9);
  });

  it.each(STRENGTHS)("plays %s the same for the same seed, and otherwise for another", (strength) => {
    const hashFor = (seed) => play({ width: 30, height: 30, snakes: 12, arena: true }, strength, 300, seed).hash();
    expect(hashFor(5)).toBe(hashFor(5));
    expect(hashFor(5)).not.toBe(hashFor(6));
  });

  it("steers the most snakes that a game can have", () => {
    const game = play({ width: 2048, height: 2048, snakes: 50_000, food: 50_000 }, "medium", 10);
    expect(game.snakes.filter(({ alive }) => alive).length).toBeGreaterThan(49_900);
    expect(game.snakes.slice(-1000).some(({ score }) => score > 0)).toBe(true);
    game.dispose();
  });

  it("frees its memory, also when it is forgotten", async () => {
    const settle = async () => {
      for (let i = 0; i < 10; i++) {
        await new Promise((resolve) => setTimeout(resolve));
        globalThis.gc();
      }
    };
    const game = createSnake({ width: 200, height: 200, snakes: 1000 });
    await settle();
    const before = core.bytesInUse();
    createBots(game, "easy").dispose();
    expect(core.bytesInUse()).toBe(before);
    (() => void createBots(game, "easy").moves())();
    expect(core.bytesInUse()).toBeGreaterThan(before);
    await settle();
    expect(core.bytesInUse()).toBe(before);
    game.dispose();
  });
});

describe.each(STRENGTHS)("%s", (strength) => {
  it("crosses a huge board for its one food, by nearly the shortest way", () => {
    const snakes = [{ body: line(10, 10, 3), direction: "right" }];
    const game = play({ width: 4096, height: 4096, snakes, food: [{ x: 4000, y: 3000 }] }, strength, 7000, 1, hasEaten);
    expect(game.score).toBe(1);
    game.dispose();
  });

  it("takes the short way round a wrapping edge", () => {
    const snakes = [{ body: [{ x: 1, y: 5 }], direction: "up" }];
    expect(play({ width: 99, wrap: true, snakes, food: [{ x: 97, y: 5 }] }, strength, 3).score).toBe(1);
  });

  it("goes round poison", () => {
    const food = [
      { x: 6, y: 7, kind: "poison" },
      { x: 9, y: 7 },
    ];
    const game = play({ food }, strength, 20, 1, hasEaten);
    expect(game.snakes[0]).toMatchObject({ score: 1, length: 4, head: { x: 9, y: 7 } });
  });

  it("finds its way round a long wall, and through a portal", () => {
    const wall = (height) => Array.from({ length: height }, (_, y) => ({ x: 20, y }));
    const starts = [{ x: 15, y: 2, direction: "right" }];
    const level = { ...parseLevel("...\n.>.\n..."), width: 40, height: 40, starts, food: [] };
    const portal = [
      { x: 3, y: 30 },
      { x: 35, y: 30 },
    ];
    for (const way of [{ walls: wall(38) }, { walls: wall(40), portals: [portal] }]) {
      const game = play({ level: { ...level, ...way }, food: [{ x: 25, y: 2 }] }, strength, 600, 1, hasEaten);
      expect(game.score).toBe(1);
    }
  });

  it("keeps going on a board with no food", () => {
    expect(play({ food: 0 }, strength, 2000).status).toBe("running");
  });

  it("breaks a peaceful stand-off over one food", () => {
    const snakes = [
      { body: [{ x: 5, y: 7 }], direction: "right" },
      { body: [{ x: 11, y: 7 }], direction: "left" },
    ];
    const game = play({ peaceful: true, snakes, food: [{ x: 8, y: 7 }] }, strength, 200);
    expect(game.snakes[0].score + game.snakes[1].score).toBeGreaterThan(5);
  });
});

describe("expert", () => {
  const duel = (seed) => createSnake({ width: 11, height: 11, snakes: 2, seed, record: true });

  it("leaves no trace in the game, and is put back with a look-ahead", () => {
    const [game, twin] = [duel(1), duel(1)];
    const bots = createBots(game, "expert", { seed: 1 });
    while (game.status === "running" && game.tick < 100) {
      const moves = game.lookAhead(() => bots.moves());
      expect(bots.moves()).toEqual(moves);
      expect(game.snapshot()).toEqual(twin.snapshot());
      game.run(moves);
      twin.run(moves);
    }
    expect(game.tick).toBe(100);
    expect(game.replay()).toEqual(twin.replay());
  });

  it("cannot foresee food", () => {
    const snakes = [
      { body: line(3, 3, 3), direction: "right" },
      { body: line(3, 7, 3), direction: "right" },
    ];
    const movesToMeal = (seed) => {
      const game = createSnake({ width: 11, height: 11, snakes, food: [{ x: 9, y: 4 }], seed });
      const bots = createBots(game, "expert", { seed: 1 });
      const moves = [];
      while (game.snakes.every(({ score }) => score === 0) && game.tick < 50)
        game.run(moves[moves.push(bots.moves()) - 1]);
      return moves;
    };
    for (const seed of [2, 3, 4]) expect(movesToMeal(seed)).toEqual(movesToMeal(1));
  });
});

it("takes a safe move whenever there is one, and changes nothing, under any rules and across jumps in time", () => {
  const strengths = fc.array(fc.constantFrom(...STRENGTHS), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(anyGame(12), fc.boolean(), strengths, fc.nat(), (options, arena, team, seed) => {
      const game = createSnake({ ...options, arena });
      const bots = createBots(game, team.slice(0, game.snakes.length), { seed });
      let saved = game.snapshot();
      for (let turn = 0; turn < 80; turn++) {
        if (turn === 10) saved = game.snapshot();
        if (turn === 35) game.restore(saved);
        if (turn === 60) game.reset();
        const hash = game.hash();
        const moves = bots.moves();
        expect(game.hash()).toBe(hash);
        game.snakes.forEach(({ alive }, i) => {
          const safe = game.safeMoves(i);
          // A peaceful snake may wait on purpose.
          if (safe.length > 0 && !game.options.peaceful) expect(safe).toContain(DIRECTIONS[moves[i]]);
          if (!alive || game.status !== "running") expect(moves[i]).toBe(Move.none);
        });
        game.run(moves);
      }
      bots.dispose();
      game.dispose();
    }),
    { numRuns: 300 },
  );
});

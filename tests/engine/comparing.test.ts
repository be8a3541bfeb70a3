// tests/runners.test.ts has the same from the built package, in each test runner.
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Button, createAutopilot, createBots, createShooter, createSnake, playReplay } from "../../web/engine/index.ts";
import { MODE_NAMES } from "../../web/engine/snake/presets.ts";
import { gameOf } from "../support/pictures.ts";
import { expectRefusal } from "../support/refusals.ts";
import { inCorner } from "../support/routes.ts";

const roundTrip = (value: unknown) => JSON.parse(JSON.stringify(value));

/** Few seeds and short games, so that many pairs come out the same by different commands. */
function expectEqualAsHashesAre(games: fc.Arbitrary<{ hash(): string; state(): object }[]>) {
  const seen = { true: 0, false: 0 };
  fc.assert(
    fc.property(games, ([a, b]) => {
      const isSame = a.hash() === b.hash();
      seen[`${isSame}`]++;
      expect([a, { ...a }, a.state()].map((each, i) => isDeepStrictEqual(each, [b, { ...b }, b.state()][i]))).toEqual(
        Array(3).fill(isSame),
      );
      expect(roundTrip(a.state())).toStrictEqual(a.state());
    }),
    { numRuns: 400, seed: 1 },
  );
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(20);
}

test("games of Snake are equal exactly when their hashes are", () => {
  const rules = fc.record({
    mode: fc.constantFrom(undefined, ...MODE_NAMES),
    snakes: fc.constantFrom(1, 2),
    arena: fc.boolean(),
  });
  const turn = fc.record({ seed: fc.nat(1), record: fc.boolean(), last: fc.nat(4) });
  expectEqualAsHashesAre(
    fc.tuple(rules, fc.array(fc.nat(4), { maxLength: 30 }), turn, turn).map(([options, moves, ...turns]) =>
      turns.map(({ last, ...own }) => {
        const game = createSnake({ ...options, ...own, width: 9, height: 9 });
        game.run(Uint8Array.from([...moves, last].flatMap((move) => Array(options.snakes).fill(move))));
        return game;
      }),
    ),
  );
});

test("so are shooters", () => {
  const turn = fc.constantFrom(0, Button.focus, Button.left, Button.left | Button.right);
  expectEqualAsHashesAre(
    fc
      .tuple(fc.constantFrom("original", "campaign", "endless"), fc.nat(600), turn, turn)
      .map(([mode, ticks, ...turns]) =>
        turns.map((last) => {
          const game = createShooter({ mode, seed: 1 });
          game.run(new Uint8Array(ticks).fill(Button.fire));
          game.step(last);
          return game;
        }),
      ),
  );
});

test("games that differ only in what no getter shows are not equal", () => {
  expect(createSnake({ seed: 1 })).not.toEqual(createSnake({ seed: 1, peaceful: true }));
  expect(createSnake({ seed: 1 })).not.toEqual(createShooter({ seed: 1 }));
});

describe("snakes", () => {
  test("compare by their bodies, also in different games", () => {
    const [bent, straight] = [gameOf(".o. .o> ..."), gameOf("... oo> ...")].map(({ snakes }) => snakes[0]);
    expect(bent).not.toEqual(straight);
    expect(straight).toEqual(gameOf("...* oo>. ....").snakes[0]);
  });

  test("do so too when the bodies are too long to list", () => {
    const [a, b, twin] = ["down", "right", "down"].map((first) => {
      const game = createSnake({ width: 99, height: 99, food: 0, snakes: inCorner(5000) });
      for (const move of first === "down" ? ["down", "right"] : ["right", "down"]) game.step(move);
      game.step("right");
      return game.snakes[0];
    });
    expect([a.head, a.direction]).toEqual([b.head, b.direction]);
    expect(a).not.toEqual(b);
    expect(a).toEqual(twin);
  });
});

test("a huge game is compared and written as JSON without its lists, and state() names its limit", () => {
  const options = { seed: 1, width: 5000, height: 5000, food: 5000, snakes: inCorner(2 ** 24 + 1) };
  const [game, twin] = [createSnake(options), createSnake(options)];
  expect(game).toEqual(twin);
  expect(JSON.stringify(game).length).toBeLessThan(600);
  expect(roundTrip(game).hash).toBe(game.hash());
  expectRefusal(() => game.state(), "state() gives at most 16777216 cells");
});

test("state() is a copy, with the hash, the bodies and the food", () => {
  const game = gameOf("o>* ...", { seed: 4 });
  const [state, hash] = [game.state(), game.hash()];
  expect(roundTrip(game)).toEqual(state);
  game.step();
  const body = [1, 0].map((x) => ({ x, y: 0 }));
  expect(state).toStrictEqual({
    ...{ kind: "snake", status: "running", tick: 0, tickMs: 130, score: 0, seed: 4, hash },
    ...{ width: 3, height: 2, wrap: false, board: ["o>*", "..."] },
    snakes: [{ alive: true, length: 2, score: 0, direction: "right", head: body[0], onBoard: true, body }],
    ...{ food: [{ x: 2, y: 0, kind: "apple" }], portals: [], effects: [] },
  });
});

test("a shooter's state() has its planes and bullets", () => {
  const game = createShooter({ mode: "original", seed: 1, record: true });
  game.run(new Uint8Array(200).fill(Button.fire));
  const { kind, hash, player, enemies, bullets } = game.state();
  expect([kind, hash, player, enemies]).toEqual(["shooter", game.hash(), game.player, game.enemies()]);
  expect(Math.min(enemies.length, bullets.length)).toBeGreaterThan(0);
  expect(new Set(bullets)).toEqual(new Set(game.bullets()));
  expect(playReplay(game.replay())).toEqual(game);
});

test.each([createSnake, createShooter])("every public getter of a game is its own: %o", (create) => {
  const game = create();
  const inherited = [];
  for (let type = Object.getPrototypeOf(game); type !== Object.prototype; type = Object.getPrototypeOf(type)) {
    for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(type))) {
      if (get && !Object.hasOwn(game, name)) inherited.push(name);
    }
  }
  const internal = ["handle", "jumps", "recorder", "settings", "snapshotSize", "pools", "work"];
  expect(inherited.filter((name) => !internal.includes(name))).toEqual([]);
});

test("disposed games cannot pass for equal", () => {
  const [a, b] = [createSnake(), createSnake()];
  for (const game of [a, b]) game.dispose();
  expectRefusal(() => isDeepStrictEqual(a, b), "after dispose()");
});

test("bots and autopilots equal only themselves", () => {
  const game = createSnake();
  expect(createBots(game, "easy")).not.toEqual(createBots(game, "hard"));
  expect(createAutopilot(game)).not.toEqual(createAutopilot(createSnake()));
});

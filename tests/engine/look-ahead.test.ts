import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { core } from "../../web/engine/core.ts";
import {
  createAutopilot,
  createBots,
  createShooter,
  createSnake,
  Move,
  OuroError,
  playReplay,
} from "../../web/engine/index.ts";
import { RULE_ROWS, SWITCHES } from "../../web/engine/snake/rules.ts";
import { anyShooterOptions, anySnakeOptions, roam } from "../support/arbitraries.ts";
import { expectRefusal } from "../support/refusals.ts";

const choices = fc.array(fc.nat(2 ** 20), { minLength: 8, maxLength: 8 });
const ticks = fc.noBias(fc.nat(80));
const bytesOf = (game) => Buffer.from(game.snapshot()).toString("base64");

/** A snapshot leaves out whose body a cell is. */
function viewOf(game) {
  const owners = game.snakes?.map((snake) => snake.onBoard && snake.body().map(({ x, y }) => game.owner(x, y)));
  return [bytesOf(game), JSON.stringify(owners)];
}

/** `play` moves a game on, the same way each time. */
function expectLikeClone(game, play: (game, round: number) => void): void {
  using ahead = game.clone();
  using untouched = game.clone();
  game.lookAhead(() => {
    for (const each of [game, ahead]) play(each, 1);
    expect(viewOf(game)).toEqual(viewOf(ahead));
    game.lookAhead(() => play(game, 2), { seed: 2 });
    expect(viewOf(game)).toEqual(viewOf(ahead));
    for (const each of [game, ahead]) play(each, 3);
    expect(viewOf(game)).toEqual(viewOf(ahead));
  });
  expect(viewOf(game)).toEqual(viewOf(untouched));
  for (const each of [game, untouched]) play(each, 4);
  expect(viewOf(game)).toEqual(viewOf(untouched));
}

const straight = (count: number) => new Uint8Array(count).fill(Move.none);

describe("it plays as a clone does, and leaves no trace", () => {
  test("in any game of Snake", () => {
    const property = fc.property(anySnakeOptions(12), ticks, ticks, choices, (options, before, span, list) => {
      let game: ReturnType<typeof createSnake>;
      try {
        game = createSnake(options);
      } catch (error) {
        fc.pre(!(error instanceof OuroError));
        throw error;
      }
      roam(game, before, list);
      expectLikeClone(game, (each, round) => roam(each, span, list.slice(round)));
      game.dispose();
    });
    fc.assert(property, { numRuns: 300 });
  });

  // From the table, so that a new rule is tried from the day that it is added.
  const switches = RULE_ROWS.filter(([name, rule]) => SWITCHES.includes(name) || rule.fromText("") === true);
  test.each(switches.map(([name]) => name))("with %s", (name) => {
    for (let seed = 0; seed < 6; seed++) {
      using game = createSnake({ width: 12, height: 12, food: 8, snakes: 1 + (seed % 3), seed, [name]: true });
      for (let part = 0; part < 3; part++) expectLikeClone(game, (each, round) => roam(each, 40, [seed + round], 50));
    }
  });

  test("in any game of the shooter", () => {
    const property = fc.property(anyShooterOptions, fc.noBias(fc.nat(1500)), choices, (options, before, list) => {
      using game = createShooter(options);
      const commands = (count: number, round: number) =>
        Uint8Array.from({ length: count }, (_, tick) => list[((tick >> 4) + round) % list.length] % 128);
      game.run(commands(before, 0));
      expectLikeClone(game, (each, round) => each.run(commands(150, round)));
    });
    fc.assert(property, { numRuns: 30 });
  });

  test("when a ring that has wrapped round grows and moves", () => {
    const snakes = [{ body: [{ x: 0, y: 1 }], direction: "right", length: 64 }];
    const food = Array.from({ length: 200 }, (_, i) => ({ x: 101 + i, y: 1 }));
    using game = createSnake({ width: 1000, height: 3, border: false, snakes, food, seed: 1 });
    game.run(straight(90));
    expectLikeClone(game, (each) => each.run(straight(150)));
    expect(game.snakes[0].length).toBeGreaterThan(128);
  });

  test("when bots have cleared the index of a huge board's food", () => {
    using game = createSnake({ width: 800, height: 800, snakes: 200, food: 2000, arena: true, seed: 1 });
    expectLikeClone(game, (each) => roam(each, 60, [1], 1000));
  });
});

test("only the files that are known to note their changes write to memory", () => {
  const writers = readdirSync("assembly/snake", { recursive: true })
    .filter((file) => /^(twists\/)?[^/]+\.ts$/.test(file))
    .filter((file) => /store<|\.store\(|memory\.(copy|fill)/.test(readFileSync(`assembly/snake/${file}`, "utf8")));
  const noting = [
    "body",
    "food",
    "food-index",
    "specials",
    "state",
    "timers",
    "twists/pieces",
    "twists/statues",
    "walls",
  ];
  const outsideLookAhead = [
    "lifetime",
    "portals",
    "run",
    "snapshot",
    "sparse",
    "start",
    "twists/memory",
    "validate",
    "validate-grid",
  ];
  const scratchOnly = ["collisions", "overview", "prefetch", "search"];
  const known = [...noting, ...outsideLookAhead, ...scratchOnly].map((name) => `${name}.ts`);
  expect(writers.sort(), "a rule's write needs game.note: see assembly/snake/look-ahead.ts").toEqual(known.sort());
});

describe.each([
  ["Snake", (options = {}) => createSnake({ wrap: true, peaceful: true, food: 150, seed: 1, ...options }), 5],
  ["the shooter", (options = {}) => createShooter({ mode: "original", practice: true, seed: 1, ...options }), 32],
])("in %s", (_, create, range) => {
  const play = (game, count = 300) => game.run(Uint8Array.from({ length: count }, (_, i) => (i >> 2) % range));

  test("it returns the result, and puts the game back after a throw", () => {
    using game = create();
    const before = bytesOf(game);
    expect(game.lookAhead(() => play(game, 7))).toBe(7);
    const fail = () => {
      play(game);
      throw new RangeError("mine");
    };
    expect(() => game.lookAhead(() => game.lookAhead(fail))).toThrow(RangeError);
    expect(bytesOf(game)).toBe(before);
  });

  test("a seed decides the luck to come, whatever the game's own was", () => {
    using game = create();
    const future = (options?) =>
      game.lookAhead(() => {
        play(game);
        return JSON.stringify([game.food?.(), game.enemies?.()]);
      }, options);
    const futures = [undefined, { seed: 0 }, { seed: game.seed }, { seed: 2 ** 32 - 1 }].map(future);
    expect(new Set(futures).size).toBe(4);
    expect([future({}), future({ seed: 0 })]).toEqual(futures.slice(0, 2));
    expect(game.lookAhead(future, { seed: 0 })).toBe(futures[1]);
    expect(game.lookAhead(() => game.options, { seed: 9 })).toEqual(game.options);
  });

  test("nothing reaches the replay", () => {
    using game = create({ record: true });
    using twin = create({ record: true });
    for (const each of [game, twin]) play(each, 9);
    const [copy, snapshot] = game.lookAhead(() => {
      game.step();
      play(game);
      expectRefusal(() => game.replay(), "inside lookAhead");
      return [game.clone(), game.snapshot()];
    });
    expect(bytesOf(copy)).toBe(Buffer.from(snapshot).toString("base64"));
    expectRefusal(() => copy.replay(), "record: true");
    expectRefusal(() => game.restore(snapshot), "outside lookAhead");
    for (const each of [game, twin]) play(each, 9);
    expect(game.replay()).toBe(twin.replay());
    expect(playReplay(game.replay()).hash()).toBe(game.hash());
  });

  test("reset and restore are refused inside", () => {
    using game = create();
    const snapshot = game.snapshot();
    game.lookAhead(() => {
      play(game, 3);
      expectRefusal(() => game.reset(), "reset() cannot be used inside lookAhead");
      expectRefusal(() => game.restore(snapshot), "restore() cannot be used inside lookAhead");
      expect(game.tick).toBe(3);
    });
    expect(game.snapshot()).toEqual(snapshot);
  });

  test("dispose inside frees everything", () => {
    const before = core.bytesInUse();
    const game = create();
    const playAndDispose = () => {
      play(game);
      game.dispose();
      return "done";
    };
    expect(game.lookAhead(() => game.lookAhead(playAndDispose))).toBe("done");
    expectRefusal(() => game.lookAhead(() => 0), "after dispose");
    expect(core.bytesInUse()).toBe(before);
  });

  test("bad arguments, and functions that would finish later, are refused", () => {
    using game = create();
    const step = () => game.step();
    expectRefusal(() => game.lookAhead("up"), 'must be a function, not "up"');
    expectRefusal(() => game.lookAhead(step, { seed: -1 }), "seed must be a whole number");
    expectRefusal(() => game.lookAhead(step, { sead: 1 }), 'unknown option "sead"');
    expectRefusal(() => game.lookAhead(step, 7), "must be an object");
    expectRefusal(() => game.lookAhead(async () => step(await 0)), "async");
    expectRefusal(() => game.lookAhead(function* () {}), "generator");
    expectRefusal(() => game.lookAhead(() => Promise.resolve(step())), "promise");
    expect(game.tick).toBe(0);
  });

  test("calls nest 1,000 deep and no further", () => {
    using game = create();
    const before = bytesOf(game);
    const dive = (left: number) =>
      game.lookAhead(() => {
        game.step();
        return left > 1 ? dive(left - 1) : game.tick;
      });
    expect(dive(1000)).toBe(1000);
    expectRefusal(() => dive(1001), "at most 1000 deep");
    expect(bytesOf(game)).toBe(before);
  });
});

test("events and kept views show the game ahead, and then the game as it was", () => {
  const snakes = [{ body: [{ x: 1, y: 1 }], direction: "right" }];
  using game = createSnake({ width: 6, height: 3, border: false, snakes, food: [{ x: 2, y: 1 }], seed: 1 });
  game.step();
  const { grid } = game;
  const [snake] = game.snakes;
  const read = () => [game.events().map(({ type }) => type), snake.alive, grid.join()];
  const before = read();
  const ahead = game.lookAhead(() => game.run(straight(9)) && read());
  expect([before, ahead].map((seen) => seen.slice(0, 2))).toEqual([
    [["ate"], true],
    [["died"], false],
  ]);
  expect(ahead[2]).not.toBe(before[2]);
  expect(read()).toEqual(before);
});

describe.each([
  ["bots", { snakes: 4, arena: true }, (game) => createBots(game, "easy", { seed: 1 })],
  ["the autopilot", {}, createAutopilot],
  ["the autopilot among special foods", { specials: true }, createAutopilot],
  ["the autopilot of a large board", { width: 200, height: 200, food: 40 }, createAutopilot],
])("%s", (_, options, hire) => {
  function play(game, helper, count: number): string {
    for (let tick = 0; tick < count; tick++) helper.next ? game.step(helper.next()) : game.run(helper.moves());
    helper.run?.(count);
    return bytesOf(game);
  }

  test("play the same inside, and afterwards as if nothing had happened", () => {
    using game = createSnake({ seed: 3, ...options });
    using twin = game.clone();
    using helper = hire(game);
    using twinHelper = hire(twin);
    for (let round = 0; round < 12; round++) {
      game.lookAhead(() => play(game, helper, 40), { seed: round });
      const ahead = game.lookAhead(() => {
        game.lookAhead(() => play(game, helper, 30), { seed: round });
        return play(game, helper, 7);
      });
      expect([ahead, play(game, helper, 7)]).toEqual(Array(2).fill(play(twin, twinHelper, 7)));
    }
  });

  test("may be made and disposed of inside", () => {
    const before = core.bytesInUse();
    const game = createSnake({ seed: 3, ...options });
    const twin = game.clone();
    const earlier = hire(game);
    play(game, earlier, 0);
    const [copy, bytes, helper] = game.lookAhead(() => {
      const helper = hire(game);
      for (const each of [earlier, helper]) game.lookAhead(() => play(game, each, 5));
      for (const each of [earlier, helper]) play(game, each, 5);
      earlier.dispose();
      // It would take the place of what was freed.
      const copy = game.clone();
      return [copy, bytesOf(copy), helper];
    });
    expect(bytesOf(copy)).toBe(bytes);
    const twinHelper = hire(twin);
    expect(play(game, helper, 20)).toBe(play(twin, twinHelper, 20));
    for (const each of [game, twin, copy, helper, twinHelper]) each.dispose();
    expect(core.bytesInUse()).toBe(before);
  });
});

test("a bot's word is for the position ahead, and then for the game's own", () => {
  using game = createSnake({ snakes: 2, seed: 1, arena: true });
  using twin = game.clone();
  using bots = createBots(game, "easy", { seed: 1 });
  using twinBots = createBots(twin, "easy", { seed: 1 });
  for (let tick = 0; tick < 60; tick++) {
    for (const move of ["up", "down"]) game.lookAhead(() => [game.step([move, move]), bots.move(1)]);
    for (const each of [game, twin]) each.step([(each === game ? bots : twinBots).move(0), undefined]);
    expect(bots.move(1)).toBe(twinBots.move(1));
  }
});

test("a long look-ahead gives its memory back", () => {
  using game = createSnake({ wrap: true, food: 0, seed: 1 });
  const before = core.bytesInUse();
  expect(game.lookAhead(() => game.run(straight(100_000)))).toBe(100_000);
  expect(core.bytesInUse()).toBe(before);
});

import { expect, test } from "vitest";
import { core } from "../../web/engine/core.ts";
import { createAutopilot, createBots, createSnake, Move } from "../../web/engine/index.ts";
import { gameOf } from "../support/pictures.ts";
import { expectRefusal } from "../support/refusals.ts";
import { inCorner, lap } from "../support/routes.ts";

/** The call must run out of memory while all of it is taken. */
function expectNoRoom(call: () => unknown): void {
  const taken: number[] = [];
  for (let size = 1n << 31n; size > 0n; ) {
    const block = core.allocate(size);
    if (block) taken.push(block);
    else size >>= 1n;
  }
  try {
    expectRefusal(call, "out of memory");
  } finally {
    for (const block of taken) core.release(block);
  }
}

test("a look-ahead that cannot begin, or cannot go on, leaves the game as it was", () => {
  using game = createSnake({ seed: 1, wrap: true, peaceful: true });
  using twin = game.clone();
  const before = game.snapshot();
  const moves = new Uint8Array(1000).fill(Move.none);
  expectNoRoom(() => game.lookAhead(() => 0));
  game.lookAhead(() => game.step());
  expectNoRoom(() => game.lookAhead(() => game.run(moves)));
  game.lookAhead(() => {
    expectNoRoom(() => game.run(moves));
    expect(twin.run(moves.subarray(0, game.tick))).toBeGreaterThan(0);
    expect(game.snapshot()).toEqual(twin.snapshot());
  });
  expect(game.snapshot()).toEqual(before);
});

test("a long snake's death is not played without room to undo it", () => {
  using game = createSnake({ seed: 1, width: 200, height: 200, food: 0, snakes: inCorner(5000), arena: true });
  game.run(lap(200, 200).subarray(0, 5001));
  const before = game.hash();
  game.lookAhead(() => game.step());
  game.lookAhead(() => {
    expectNoRoom(() => game.step("up"));
    expect(game.hash()).toBe(before);
    game.step("up");
    expect(game.snakes[0].onBoard).toBe(false);
  });
  expect(game.hash()).toBe(before);
});

test.each([
  ["its first stones", { statues: true }, "o>*..... ........"],
  ["a longer trail", { trail: true }, `>${".".repeat(99)} ${".".repeat(100)}`],
])("a tick that has no room for %s changes nothing", (_, rules, picture) => {
  using game = gameOf(picture, rules);
  const moves = new Uint8Array(90).fill(Move.none);
  using twin = game.clone();
  expectNoRoom(() => game.run(moves));
  twin.run(moves.subarray(0, game.tick));
  expect([game.status, game.snapshot()]).toEqual(["running", twin.snapshot()]);
});

test("bots and the autopilot give no move that could not be taken back", () => {
  using game = createSnake({ seed: 1, width: 60, height: 60, snakes: 2 });
  using bots = createBots(game, "easy");
  using pilot = createAutopilot(game);
  const path = pilot.path();
  game.lookAhead(() => {
    expectNoRoom(() => Array.from({ length: 99 }, () => bots.moves()));
    expectNoRoom(() => pilot.next());
    expectNoRoom(() => pilot.path());
    expect(pilot.path()).toEqual(path);
  });
});

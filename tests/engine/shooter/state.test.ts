import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { MOST_ENEMIES, MOST_HOSTILE_BULLETS, MOST_PICKUPS, MOST_SHOTS } from "../../../assembly/shooter/layout.ts";
import { core } from "../../../web/engine/core.ts";
import { Button, createShooter, createSnake, type ShooterGame } from "../../../web/engine/index.ts";
import { MODES } from "../../../web/engine/shooter/names.ts";
import { bulletViews, FIXED_ONE } from "../../../web/engine/shooter/read.ts";
import { expectRefusal } from "../../support/refusals.ts";
import { bullet, emptySky, fidget, hold, pickup, plane } from "./scene.ts";

function picture(game: ShooterGame) {
  const { tick, seed, status, score, player, boss, act, actTicks, chain, scroll } = game;
  const lists = [game.enemies(), game.bullets(), game.pickups(), game.events()];
  return { tick, seed, status, score, player, boss, act, actTicks, chain, scroll, lists, hash: game.hash() };
}

describe.each([
  ...MODES.map((mode) => [mode, "wide"] as const),
  ["campaign", "upright"],
  ["endless", "upright"],
] as const)("%s on the %s field", (mode, field) => {
  const options = { mode, field, seed: 5, practice: true };
  const [past, future] = [fidget(1500, 1), fidget(1500, 2)];
  const played = () => {
    const game = createShooter(options);
    game.run(past);
    pickup(game, "bomb", { x: 30, y: 30 });
    return game;
  };
  const expectTwins = (twin: ShooterGame, game: ShooterGame) => {
    expect(picture(twin)).toEqual(picture(game));
    twin.run(future);
    expect(twin.hash()).not.toBe(game.hash());
    game.run(future);
    expect(picture(twin)).toEqual(picture(game));
    expect(twin.snapshot()).toEqual(game.snapshot());
  };

  it("runs as it steps, past the size of one chunk", () => {
    const commands = fidget(40_000, 3);
    const [stepped, run] = [createShooter(options), createShooter(options)];
    for (const buttons of commands) stepped.step(buttons);
    expect(run.run(commands)).toBe(stepped.tick);
    expect(picture(run)).toEqual(picture(stepped));
  });

  it("restores a snapshot into a game with another seed and past", () => {
    const [game, other] = [played(), createShooter({ ...options, seed: 6 })];
    other.run(fidget(4000, 4));
    other.restore(game.snapshot());
    expectTwins(other, game);
  });

  it("clones", () => {
    const game = played();
    expectTwins(game.clone(), game);
  });

  it("resets", () => {
    const game = played();
    game.reset(9);
    expectTwins(game, createShooter({ ...options, seed: 9 }));
  });

  it("changes nothing once it is over", () => {
    const game = createShooter({ mode, seed: 5 });
    expect(hold(game, 200_000)).toBe(game.tick);
    const end = picture(game);
    game.step(Button.fire, 9, 9);
    expect(hold(game, 5)).toBe(0);
    expect([end.status, picture(game)]).toEqual(["over", end]);
  });

  it("never uses an id twice", () => {
    const game = createShooter(options);
    let [known, newest] = [new Set<number>(), 0];
    for (const buttons of fidget(6000, 5)) {
      game.step(buttons);
      const ids = game.enemies().map(({ id }) => id);
      for (const id of ids.filter((id) => !known.has(id))) {
        expect(id).toBeGreaterThan(newest);
        newest = id;
      }
      known = new Set(ids);
    }
    expect(newest).toBeGreaterThan(30);
  });

  it("shows the painter the same bullets in place", () => {
    const game = played();
    hold(game, 13, Button.fire);
    bullet(game, "pellet", { x: 9, y: 9, dx: -1 });
    const seen = bulletViews(game).flatMap(({ count, x, dy, hostile }) =>
      Array.from({ length: count }, (_, i) => ({ x: x[i] / FIXED_ONE, dy: dy[i] / FIXED_ONE, hostile })),
    );
    expect(game.bullets()).toMatchObject(seen);
  });
});

it("keeps only what is live in a snapshot", () => {
  expect(createShooter().snapshot().length).toBeLessThan(400);
});

it("refuses a snapshot that is damaged or not its own, and stays as it was", () => {
  const game = createShooter({ seed: 1 });
  hold(game, 500, Button.fire);
  const [before, snapshot] = [picture(game), game.snapshot()];
  expectRefusal(() => game.restore(snapshot.subarray(0, -1)), "damaged");
  expectRefusal(() => game.restore(snapshot.with(99, snapshot[99] ^ 1)), "damaged");
  expectRefusal(() => game.restore(createSnake().snapshot()), "other options");
  for (const other of [
    { mode: "endless" },
    { difficulty: "hard" },
    { stage: 2 },
    { practice: true },
    { field: "upright" },
  ] as const) {
    expectRefusal(() => game.restore(createShooter(other).snapshot()), "other options");
  }
  expect(picture(game)).toEqual(before);
});

it("hashes bullets whatever their order, and notices each of their properties", () => {
  const hashOf = (...bullets: Parameters<typeof plane>[1][]) => {
    const game = emptySky();
    for (const one of bullets) bullet(game, "pellet", one);
    return game.hash();
  };
  const [a, b] = [
    { x: 1, y: 2 },
    { x: 3, y: 4 },
  ];
  expect(hashOf(a, b)).toBe(hashOf(b, a));
  const changes = [{}, { x: 9 }, { y: 9 }, { dx: 9 }, { dy: 9 }];
  expect(new Set(changes.map((change) => hashOf({ ...a, ...change }, b))).size).toBe(changes.length);
});

// Stored games depend on these. If one changes, the rules of `original` have changed.
it.each([
  [1, 0, "2b6039b385073930"],
  [7, 3000, "61bd04b00f45eb4f"],
  [2 ** 32 - 1, 50_000, "f0437d75503be392"],
])("plays original with seed %i for %i ticks to its pinned hash", (seed, ticks, hash) => {
  const game = createShooter({ mode: "original", seed, practice: true });
  for (const [tick, buttons] of fidget(ticks, 1).entries()) game.step(buttons, (tick % 255) - 127, 40);
  expect(game.hash()).toBe(hash);
});

describe("a full pool drops the newcomer, and nothing else changes", () => {
  it.each([
    ["shot", MOST_SHOTS],
    ["pellet", MOST_HOSTILE_BULLETS],
  ] as const)("of %ss", (kind, most) => {
    const game = emptySky();
    for (let i = 0; i < most; i++) expect(bullet(game, kind, { x: 10 + i / 64, y: 10 })).toBe(true);
    const [full, before] = [game.bullets(), game.snapshot()];
    expect(bullet(game, kind, { x: 300, y: 300 })).toBe(false);
    expect(game.snapshot()).toEqual(before);
    if (kind === "pellet") plane(game, { x: 500, y: 100 }, true);
    hold(game, 300, kind === "shot" ? Button.fire : 0);
    const copy = game.clone();
    copy.restore(game.snapshot());
    expect(copy.bullets()).toEqual(full);
  });

  it("of enemies and pick-ups", () => {
    const game = emptySky();
    for (let i = 0; i < MOST_PICKUPS + 3; i++) pickup(game, "life", { x: i, y: 5 });
    const ids = Array.from({ length: MOST_ENEMIES + 3 }, (_, i) => plane(game, { x: i, y: 9 }));
    expect(game.enemies().map(({ id }) => id)).toEqual(ids.slice(0, MOST_ENEMIES));
    expect(game.pickups().map(({ x }) => x)).toEqual([...Array(MOST_PICKUPS).keys()]);
  });
});

it("gives back all its memory", () => {
  const before = core.bytesInUse();
  const game = createShooter({ seed: 1 });
  hold(game, 999, Button.fire);
  game.clone().dispose();
  game.dispose();
  expect(core.bytesInUse()).toBe(before);
});

it.each([
  [{}, "Shooter (campaign, normal, stage 1): running, tick 1, score 0, lives 3"],
  [{ mode: "endless", practice: true }, "Shooter (endless, normal, wave 0): running, tick 1, score 0, practice"],
  [{ mode: "original" }, "Shooter (original): running, tick 1, score 0, lives 3"],
])("sums up %j in one line", (options, line) => {
  const game = createShooter(options);
  game.step();
  expect([String(game), inspect(game)]).toEqual([line, line]);
  game.dispose();
  expect(inspect(game)).toBe("Shooter (disposed)");
});

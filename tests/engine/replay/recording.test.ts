import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  createAutopilot,
  createBots,
  createShooter,
  createSnake,
  Move,
  parseLevel,
  playReplay,
} from "../../../web/engine/index.ts";
import { readReplay } from "../../../web/engine/replay/read.ts";
import { DIRECTIONS } from "../../../web/engine/snake/names.ts";
import { MODE_NAMES, PRESET_NAMES } from "../../../web/engine/snake/presets.ts";
import { expectRefusal } from "../../support/refusals.ts";
import { endless } from "../../support/replays.ts";

const level = parseLevel(readFileSync(new URL("../../samples/format-1.txt", import.meta.url)));
const seed = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const optional = { requiredKeys: ["seed" as const] };
const rules = {
  seed,
  preset: fc.constantFrom(...PRESET_NAMES),
  mode: fc.constantFrom(...MODE_NAMES),
  snakes: fc.integer({ min: 1, max: 5 }),
  food: fc.oneof(fc.nat(4), fc.constant([])),
  wrap: fc.boolean(),
  peaceful: fc.boolean(),
  arena: fc.boolean(),
  specials: fc.boolean(),
  sprint: fc.oneof(fc.boolean(), fc.integer({ min: 1, max: 9 })),
  goal: fc.integer({ min: 1, max: 9 }),
  tickMs: fc.integer({ min: 100, max: 300 }),
  fastestTickMs: fc.integer({ min: 1, max: 100 }),
};
const snakeOptions = fc.oneof(
  fc.record({ ...rules, width: fc.integer({ min: 6, max: 50 }), border: fc.boolean() }, optional),
  fc.record(rules, optional).map((options) => ({ ...options, level })),
);
const shooterOptions = fc.oneof(
  fc.record({ seed, mode: fc.constantFrom("original", "endless"), practice: fc.boolean() }, optional),
  fc.record({ seed, mode: fc.constantFrom("campaign", "endless"), field: fc.constant("upright") }),
  fc.record({ seed, difficulty: fc.constantFrom("easy", "hard"), stage: fc.integer({ min: 1, max: 5 }) }, optional),
);
const actions = fc.array(
  fc.record({
    kind: fc.constantFrom("step", "step", "step", "run", "run", "save", "restore", "clone", "reset", "reopen"),
    numbers: fc.array(fc.nat(254), { minLength: 5, maxLength: 40 }),
  }),
  { maxLength: 40, size: "max" },
);

const SNAKE = {
  create: createSnake,
  step: (game, numbers) => game.step(game.snakes.map((_, i) => DIRECTIONS[numbers[i] % 6])),
  run: (game, numbers) => game.run(Uint8Array.from(numbers.flatMap((n) => game.snakes.map((_, i) => (n + i) % 5)))),
};
const SHOOTER = {
  create: createShooter,
  step: (game, [buttons, dx, dy]) => game.step(buttons & 127, dx - 127, dy - 127),
  run: (game, numbers) => game.run(Uint8Array.from(numbers.flatMap((n) => Array(n % 32).fill(n & 127)))),
};

/** The same actions go to a game that does not record, so recording cannot change play either. */
function act({ create, step, run }, options, list) {
  let game = create({ ...options, record: true });
  const plain = create(options);
  const saved = [];
  for (const { kind, numbers } of list) {
    if (kind === "step") for (const each of [game, plain]) step(each, numbers);
    if (kind === "run") expect(run(game, numbers)).toBe(run(plain, numbers));
    if (kind === "reset") for (const each of [game, plain]) each.reset(numbers[0] % 2 ? numbers[1] : undefined);
    if (kind === "save") saved.push({ snapshot: game.snapshot(), text: game.replay() });
    if (kind === "restore" && saved.length > 0) {
      const { snapshot, text } = saved[numbers[0] % saved.length];
      for (const each of [game, plain]) each.restore(snapshot);
      expect(game.replay()).toBe(text);
    }
    if (kind === "clone" || kind === "reopen") {
      const old = game;
      game = kind === "clone" ? old.clone() : playReplay(old.replay());
      run(old, numbers);
      old.dispose();
    }
  }
  const replayed = playReplay(game.replay());
  expect([replayed.hash(), replayed.tick, replayed.score]).toEqual([plain.hash(), plain.tick, plain.score]);
  expect(replayed.replay()).toBe(game.replay());
  for (const each of [game, plain, replayed]) each.dispose();
}

test("any play of Snake replays to the same hash", () => {
  fc.assert(
    fc.property(snakeOptions, actions, (options, list) => act(SNAKE, options, list)),
    { numRuns: 400 },
  );
});

test("any play of the shooter replays to the same hash", () => {
  fc.assert(
    fc.property(shooterOptions, actions, (options, list) => act(SHOOTER, options, list)),
    { numRuns: 100 },
  );
});

test("a refused command is not recorded", () => {
  const game = endless();
  game.step("up");
  const before = game.replay();
  expectRefusal(() => game.run(Uint8Array.of(Move.left, 9)), "moves[1]");
  expectRefusal(() => game.run([1, 9]), "moves[1]");
  expectRefusal(() => game.step("north"), 'moves has "north"');
  expect(game.replay()).toBe(before);
});

test("the autopilot's run is recorded, and plays as it does unrecorded", () => {
  const [game, plain] = [true, false].map((record) => createSnake({ seed: 3, width: 10, height: 8, record }));
  expect(createAutopilot(game).run(100_000)).toBe(createAutopilot(plain).run(100_000));
  expect(playReplay(game.replay()).hash()).toBe(plain.hash());
  expect(plain.status).toBe("won");
});

test("a level's unused starts and foods need not be on the board", () => {
  const odd = {
    ...level,
    starts: [{ x: -1, y: 0.5, direction: "up" as const }],
    food: [{ x: -4, y: 1e9, kind: "gold" as const }],
  };
  const game = endless({ level: odd, food: [], snakes: [{ body: [{ x: 1, y: 1 }], direction: "right" }] });
  game.step();
  expect(playReplay(game.replay()).hash()).toBe(game.hash());
  expect(readReplay(game.replay()).options).toMatchObject({ level: { name: "뱀의 정원 #1" } });
});

test("replay() needs the option, and a game that is still there", () => {
  expectRefusal(() => createSnake().replay(), "record: true");
  expectRefusal(() => createShooter({ record: false }).clone().replay(), "record: true");
  expectRefusal(() => createShooter({ record: 1 as never }), "record must be true or false");
  const game = endless();
  game.dispose();
  expectRefusal(() => game.replay(), "after dispose()");
});

describe("a recording game's snapshot", () => {
  const played = () => {
    const game = endless({ width: 5, height: 5 });
    game.run(Uint8Array.of(0, 3, 2, 4, 1));
    return game;
  };

  test("restores in another process", () => {
    const library = new URL("../../../dist/lib/index.js", import.meta.url);
    const script = `import { createSnake } from "${library}"; import { readFileSync } from "node:fs";
      const game = createSnake({ record: true, wrap: true, peaceful: true, food: 0, width: 5, height: 5 });
      game.restore(readFileSync(0)); game.step("up"); process.stdout.write(game.replay());`;
    const game = played();
    const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", script], { input: game.snapshot() });
    game.step("up");
    expect(String(stdout)).toBe(game.replay());
  });

  test("is refused with any byte changed or any end cut off, and nothing changes", () => {
    const snapshot = played().snapshot();
    const game = endless({ width: 5, height: 5 });
    game.step("down");
    const before = game.replay();
    const damage = /damaged or cut short|must be what snapshot\(\) returned/;
    for (let at = 0; at < snapshot.length; at++) {
      expect(() => game.restore(snapshot.with(at, snapshot[at] ^ 1))).toThrow(damage);
      expect(() => game.restore(snapshot.subarray(0, at))).toThrow(damage);
    }
    expect(game.replay()).toBe(before);
  });

  test("restores into a game that does not record, but not the other way round", () => {
    const game = played();
    const plain = endless({ width: 5, height: 5, record: false });
    plain.restore(game.snapshot());
    expect(plain.hash()).toBe(game.hash());
    plain.step();
    expectRefusal(() => game.restore(plain.snapshot()), "this game records and needs its commands");
    expect(game.replay()).toBe(played().replay());
  });

  test("is refused by a game of other options", () => {
    expectRefusal(() => endless().restore(played().snapshot()), "other options");
  });
});

test("long games stay small", () => {
  const ship = createShooter({ mode: "endless", practice: true, seed: 1, record: true });
  for (let tick = 0; tick < 216_000; tick += 12) ship.run(new Uint8Array(12).fill(16 | ((tick / 12) % 9)));
  expect(ship.replay().length).toBeLessThan(60_000);
  const arena = createSnake({
    arena: true,
    width: 300,
    height: 300,
    snakes: 301,
    food: 1200,
    tickMs: 120,
    sprint: 180,
    seed: 1,
    record: true,
  });
  const bots = createBots(arena, "medium", { seed: 1 });
  while (arena.status === "running") arena.run(bots.moves());
  expect(arena.replay().length).toBeLessThan(250_000);
  expect(playReplay(arena.replay()).hash()).toBe(arena.hash());
});

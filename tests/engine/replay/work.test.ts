import { afterEach, expect, test } from "vitest";
import { createAutopilot, createBots, createSnake, Move, playReplay } from "../../../web/engine/index.ts";
import { LIMITS } from "../../../web/engine/limits.ts";
import { Playback } from "../../../web/engine/replay/playback.ts";
import { readReplay } from "../../../web/engine/replay/read.ts";
import { expectRefusal } from "../../support/refusals.ts";
import { endless } from "../../support/replays.ts";

// The true limit takes minutes to reach.
const limit = LIMITS.replay;
const TRUE_LIMIT = limit.work;
afterEach(() => {
  limit.work = TRUE_LIMIT;
});

const straightOn = (ticks: number) => new Uint8Array(ticks).fill(Move.none);
const prepare = (text: string) => [...new Playback(readReplay(text)).prepare()];

/** Every tick searches the whole board in vain for a place for a special food. */
const crowded = () => endless({ width: 512, height: 512, food: 512 ** 2, specials: true });

const OPTIONS = {
  plain: { width: 8, height: 8, food: 20 },
  chaos: { mode: "chaos", peaceful: true },
  arena: { arena: true, snakes: 12, width: 12, height: 12, mode: "feast" },
};

test.each(Object.entries(OPTIONS))("the work of %s does not depend on how its ticks were reached", (_, options) => {
  const game = createSnake({ ...options, seed: 3, record: true });
  const bots = createBots(game, "hard", { seed: 1 });
  const [works, moves, snapshots] = [[game.work], [], []];
  while (game.tick < 300 && game.status === "running") {
    snapshots.push(game.snapshot());
    moves.push(...bots.moves());
    game.safeMoves();
    game.run(Uint8Array.from(moves.slice(-game.snakes.length)));
    works.push(game.work);
  }
  expect([works[0], game.work > 0]).toEqual([0, true]);

  const bare = createSnake({ ...options, seed: 3 });
  bare.run(Uint8Array.from(moves));
  expect([bare.work, game.clone().work, playReplay(game.replay()).work]).toEqual(Array(3).fill(game.work));

  const playback = new Playback(readReplay(game.replay()));
  for (const _ of playback.prepare());
  for (const tick of [game.tick, 1, game.tick >> 1, 0, game.tick - 1]) {
    playback.seek(tick);
    expect([playback.game.work, playback.fork().work]).toEqual([works[tick], works[tick]]);
  }
  bare.restore(snapshots[9]);
  expect(bare.work).toBe(works[9]);
  bare.reset();
  expect(bare.work).toBe(0);
});

test("the autopilot's own loop does the work that its moves do one by one", () => {
  const [looped, stepped] = [false, true].map((record) => createSnake({ width: 10, height: 10, seed: 1, record }));
  for (const game of [looped, stepped]) createAutopilot(game).run(100_000);
  expect([looped.status, looped.work > 0]).toEqual(["won", true]);
  expect([looped.work, playReplay(stepped.replay()).work]).toEqual([stepped.work, stepped.work]);
});

const row = (length: number) => Array.from({ length }, (_, i) => ({ x: length - 1 - i, y: 0 }));
const long = { width: 5000, height: 2, snakes: [{ body: row(4000), direction: "right" }] };

// A higher count could refuse a stored replay: web/engine/replay/README.md says what such a change takes.
test.each([
  ["a search in vain", crowded, 1, 4207],
  ["counting to a free cell", () => endless({ width: 900, height: 900, food: 900 ** 2 - 5 }), 1, 10_625],
  ["sowing", () => endless({ width: 300, height: 300, food: 89_000, snakes: 200 }), 1, 22_616],
  [
    "a wall without a place",
    () => endless({ width: 99, height: 99, food: 999, obstacles: 9999, walls: true, peaceful: false, arena: true }),
    300,
    62_577,
  ],
  [
    "a return to a crowd",
    () => endless({ width: 20, height: 20, snakes: 90, arena: true, peaceful: false }),
    60,
    34_016,
  ],
  ["a long snake's flip", () => endless({ ...long, food: [{ x: 4000, y: 0, kind: "flip" }] }), 1, 8002],
])("%s has a fixed cost", (_, make, ticks, work) => {
  const game = make();
  game.run(straightOn(ticks * game.snakes.length));
  expect(game.work).toBe(work);
});

test("what is written at the limit is read, and a unit more is neither written nor read", () => {
  const game = crowded();
  game.run(straightOn(50));
  limit.work = game.work;
  const text = game.replay();
  expect(playReplay(text).hash()).toBe(game.hash());
  prepare(text);

  limit.work--;
  const words = `a replay holds at most ${limit.work.toLocaleString("en")} units of work`;
  expectRefusal(() => game.replay(), `the game is too large for a replay: ${words}`);
  expectRefusal(() => playReplay(text), `the replay is too large: ${words}`);
  expectRefusal(() => prepare(text), `the replay is too large: ${words}`);
});

test("the limit follows a game through a replay, a clone, a snapshot and a reset", () => {
  const first = crowded();
  first.run(straightOn(50));
  limit.work = first.work;
  const [text, early] = [first.replay(), first.snapshot()];
  const game = playReplay(text);
  game.run(straightOn(5));
  const other = crowded();
  other.restore(game.snapshot());
  for (const each of [game, game.clone(), other]) expectRefusal(() => each.replay(), "units of work");
  other.restore(early);
  expect(other.replay()).toBe(text);
  game.reset();
  expect(playReplay(game.replay()).tick).toBe(0);
});

test("a replay is given up soon after the limit, and not at its end", () => {
  limit.work = 1000;
  const playback = new Playback({ ...readReplay(crowded().replay()), ticks: 20_000_000 });
  expectRefusal(() => playback.seek(playback.ticks), "units of work");
  expect(playback.game.tick).toBeLessThanOrEqual(4096);
});

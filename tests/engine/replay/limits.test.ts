import { expect, onTestFinished, test, vi } from "vitest";
import { createAutopilot, createShooter, Move, parseLevel, playReplay } from "../../../web/engine/index.ts";
import { LIMITS } from "../../../web/engine/limits.ts";
import { Playback } from "../../../web/engine/replay/playback.ts";
import { readReplay } from "../../../web/engine/replay/read.ts";
import { expectRefusal } from "../../support/refusals.ts";
import { endless, forge, sample } from "../../support/replays.ts";

const blank = endless().replay();
const TOO_LARGE = "the replay is too large: a replay holds at most";
const UNWRITTEN = "the game is too large for a replay: a replay holds at most";

test("a file has at most 32 MiB", () => {
  expect(readReplay(blank.padEnd(32 * 2 ** 20)).text).toBe(blank);
  expectRefusal(() => readReplay(new Uint8Array(32 * 2 ** 20 + 1)), "too large: a replay file is at most 32 MiB");
});

test.each([
  ["one snake", blank, 20_000_000],
  ["four snakes", sample("snake-rivals"), 5_000_000],
  ["the shooter", sample("shooter-stick"), 1_296_000],
])("the ticks of %s are limited", (_, text, most) => {
  expect(readReplay(forge(text, /ticks=\d+/, `ticks=${most}`)).ticks).toBe(most);
  for (const ticks of [most + 1, "9".repeat(400)]) {
    expectRefusal(
      () => readReplay(forge(text, /ticks=\d+/, `ticks=${ticks}`)),
      `${TOO_LARGE} ${most.toLocaleString("en")} ticks`,
    );
  }
});

test("a board has the sides that any game may have", () => {
  expect(readReplay(forge(blank, "width=17", "width=32768")).options).toMatchObject({ width: 32_768 });
  expectRefusal(
    () => readReplay(forge(blank, "width=17", "width=32769")),
    "width must be a whole number from 2 to 32768",
  );
});

const coiled = (length: number) => ({ snakes: [{ body: [{ x: 0, y: 0 }], direction: "right" as const, length }] });

test.each([
  ["10,000 snakes", 10_000, (snakes) => ({ snakes }), /snakes=\d+/, "snakes=10001"],
  ["1,000,000 apples", 1_000_000, (food) => ({ food }), /food=\d+/, "food=1000001"],
  ["4,000,000 segments", 4_000_000, coiled, /starts=\w+/, "starts=1GIJN5100"],
])("a replay holds %s", (words, most, options, field, oneMore) => {
  const [within, past] = [most, most + 1].map((count) => endless({ width: 2048, height: 2048, ...options(count) }));
  for (const game of [within, past]) game.step();
  expect(playReplay(within.replay()).hash()).toBe(within.hash());
  expectRefusal(() => readReplay(forge(within.replay(), field, oneMore)), `${TOO_LARGE} ${words}`);
  expect(past.tick).toBe(1);
  expectRefusal(() => past.replay(), `${UNWRITTEN} ${words}`);
});

test("a level's name is cut at 1,000 characters, and never inside one", () => {
  const level = { ...parseLevel("#####\n#>..#\n#####"), name: `a${"🐍".repeat(1000)}` };
  expect(readReplay(endless({ level }).replay()).options.level.name).toBe(`a${"🐍".repeat(999)}`);
});

test("options have at most 2,000,000 characters", () => {
  const listed = (count: number) => {
    const food = Array.from({ length: count }, (_, i) => ({ x: 36 + (i % 800), y: 36 + Math.floor(i / 800) }));
    return endless({ width: 900, height: 900, food, snakes: coiled(1).snakes });
  };
  const text = listed(399_970).replay();
  expect(readReplay(text).encoding.options.length).toBeGreaterThan(1_999_900);
  expectRefusal(
    () => readReplay(forge(text, "foods=", `foods=${"110".repeat(40)}`)),
    `${TOO_LARGE} 2,000,000 characters`,
  );
  expectRefusal(() => listed(400_000).replay(), `${UNWRITTEN} 2,000,000 characters of options`);
});

test("commands have at most 8,000,000 characters", () => {
  const game = endless();
  game.run(new Uint8Array(8_000_000).map((_, tick) => tick % 2));
  const text = game.replay();
  expect(playReplay(text).hash()).toBe(game.hash());
  expectRefusal(() => readReplay(forge(text, "commands=", "commands=4")), `${TOO_LARGE} 8,000,000 characters`);
  game.step("up");
  expectRefusal(() => game.replay(), `${UNWRITTEN} 8,000,000 characters of commands`);
});

test("past the last tick play goes on, and going back brings the replay back", () => {
  const game = endless();
  game.run(new Uint8Array(20_000_000).fill(Move.none));
  const [snapshot, text] = [game.snapshot(), game.replay()];
  expect(playReplay(text).tick).toBe(20_000_000);
  expect(createAutopilot(game).run(5)).toBe(5);
  const late = game.snapshot();
  expectRefusal(() => game.clone().replay(), `${UNWRITTEN} 20,000,000 ticks`);
  game.restore(snapshot);
  expect(game.replay()).toBe(text);
  game.restore(late);
  expect(game.tick).toBe(20_000_005);
  expectRefusal(() => game.replay(), UNWRITTEN);
  game.reset();
  expect(game.replay()).toBe(blank);
});

test("six hours of a stick that never rests fit", () => {
  const ship = createShooter({ mode: "original", practice: true, seed: 1, record: true });
  for (let tick = 0; tick < 1_296_000; tick++) ship.step(16 + (tick % 2) * 64, -1 - (tick % 2), -1 - (tick % 2));
  expect(readReplay(ship.replay()).ticks).toBe(1_296_000);
  ship.step();
  expectRefusal(() => ship.replay(), `${UNWRITTEN} 1,296,000 ticks`);
});

test("no clock decides whether a replay holds", () => {
  const game = endless({ specials: true });
  game.run(new Uint8Array(3 * 4096).fill(Move.none));
  let now = 0;
  const clocks = [Date, performance].map((clock) => vi.spyOn(clock, "now").mockImplementation(() => (now += 100_000)));
  onTestFinished(() => {
    for (const clock of clocks) clock.mockRestore();
  });
  expect(playReplay(game.replay()).hash()).toBe(game.hash());
  const playback = new Playback(readReplay(game.replay()));
  for (const _ of playback.prepare());
  expect(playback.finalScore).toBe(game.score);
});

test("a special food on every tick of a large board is far within the limit on work, at the most ticks", () => {
  const game = endless({ width: 1000, height: 1000, specials: true, food: 1 });
  game.run(new Uint8Array(LIMITS.replay.moves / 200).fill(Move.none));
  expect(game.food().length).toBeGreaterThan(3000);
  expect(game.work * 200).toBeLessThan(LIMITS.replay.work / 100);
});

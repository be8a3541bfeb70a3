import { expect, it } from "vitest";
import { dailyOptions, today } from "../../../web/app/daily/days.ts";
import { text } from "../../../web/app/language/index.ts";
import { captionOf, caveatOf } from "../../../web/app/replays/caption.ts";
import { createSnake } from "../../../web/engine/index.ts";
import { readReplay } from "../../../web/engine/replay/read.ts";
import { SAMPLE_NAMES, sample } from "../../support/replays.ts";

const replayOf = (name: string) => readReplay(sample(name));

it.each([
  ["snake-arena", /^Snake · Arena · 60×60 · Seed 27$/],
  ["snake-level", /^Snake · [^·]+ · Special foods · .* · Peaceful · 11×6 · Seed 22$/],
  ["snake-zen", /^Snake · Zen · \d+×\d+ · Seed \d+$/],
  ["snake-neon", /^Snake · Neon · \d+×\d+ · Seed \d+$/],
  ["shooter-practice", /^Shooter · Campaign · Normal · Seed \d+$/],
])("says what %s is", (name, caption) => {
  expect(captionOf(replayOf(name))).toMatch(caption);
});

it("marks a practice run, and no other", () => {
  const marked = SAMPLE_NAMES.filter((name) => caveatOf(replayOf(name)));
  expect(marked).toEqual(SAMPLE_NAMES.filter((name) => sample(name).includes("practice=true")));
  expect(marked).toContain("shooter-practice");
});

it("names a mode, and a daily game with its day", () => {
  const captionFor = (options) => captionOf(readReplay(createSnake({ seed: 1, ...options, record: true }).replay()));
  expect(captionFor({ mode: "feast" })).toMatch(/^Snake · Feast · \d+×\d+ · Seed 1$/);
  const daily = captionFor(dailyOptions("snake", today()));
  expect(daily).toMatch(new RegExp(`^Daily Snake · ${text.daily.day(today())} · `));
  expect(daily).not.toMatch(/Standard|.Daily Snake/);
});

import { expect, it } from "vitest";
import { dailyOptions, today } from "../../../web/app/daily/days.ts";
import { dailyNameOf } from "../../../web/app/daily/replays.ts";
import { text } from "../../../web/app/language/index.ts";
import { GAMES } from "../../../web/engine/games.ts";
import { readReplay } from "../../../web/engine/replay/read.ts";

const day = today(Date.now() - 400 * 86_400_000);

it.for([
  ["snake", "Daily Snake"],
  ["shooter", "Daily Shooter"],
])("knows a daily game of %s by its seed and its rules together", ([kind, name]) => {
  const nameOf = (options) => dailyNameOf(readReplay(GAMES[kind].create({ ...options, record: true }).replay()));
  const options = dailyOptions(kind, day);
  expect(nameOf(options)).toBe(`${name} · ${text.daily.day(day)}`);
  expect(nameOf({ ...options, seed: 1 })).toBeUndefined();
  expect(nameOf({ ...options, ...(kind === "snake" ? { width: 30 } : { practice: true }) })).toBeUndefined();
});

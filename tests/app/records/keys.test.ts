import { expect, it } from "vitest";
import { nameOf, nameOfUnfinished } from "../../../web/app/records/keys.ts";

it.for([
  ["snake/standard/17x15/130ms/1food", "Snake: Standard, 17×15"],
  ["snake/box/24x21/144ms/3food/wrap", "Snake: Box, 24×21, Fast, 3 foods, Wrapping edges"],
  ["snake/standard/17x15/130ms/3food/feast", "Snake: Feast, 17×15, 3 foods"],
  ["snake/standard/17x15/130ms/1food/wrap/wrap,portals", "Snake: Standard, 17×15, Wrapping edges, Portals"],
  ["snake/split/50/standard/17x15/130ms/3food/feast", "Speedrun splits: Feast · 50 apples, 17×15, 3 foods"],
  ["snake/split/all/standard/17x15/130ms/1food", "Speedrun splits: Standard · All apples, 17×15"],
  ["snake/arena/chaos", "Snake: Arena, Chaos"],
  ["snake/level/four-stones", "Campaign: 2. Four Stones"],
  ["shooter/campaign/hard/from3", "Shooter: Campaign, Hard, from stage 3"],
  ["shooter/campaign/hard/upright/from3", "Shooter: Campaign, Hard, Upright, from stage 3"],
  ["snake/toString", "Other games: snake/toString"],
])("puts %s into words", ([key, words]) => {
  const { group, title, details } = nameOf(key);
  expect(`${group}: ${[title, ...details].join(", ")}`).toBe(words);
});

it.for([
  [{ link: { game: "rivals" } }, "Rivals"],
  [{ link: { game: "level", campaign: "2" } }, "2. Four Stones"],
  [{ link: { game: "snake" }, recordKey: "snake/standard/17x15/130ms/3food/feast" }, "Feast"],
  [{ link: { game: "level", level: "packed" } }, "대전"],
])("names the unfinished %j in today's language, unless its maker named it", ([game, title]) => {
  expect(nameOfUnfinished({ ...game, title: "대전" }).title).toBe(title);
});

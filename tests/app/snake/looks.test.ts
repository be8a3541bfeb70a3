import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { LEVEL_ORDER, MOST_STARS, progress } from "../../../web/app/snake/campaign/progress.ts";
import { claimLooks, feats, featsSoFar, isEarned, PRICES } from "../../../web/app/snake/looks/earned.ts";
import { dress, outfitOf, SNAKES, WORLDS } from "../../../web/app/snake/looks/load.ts";
import { chosenLooks, playerColour } from "../../../web/app/snake/looks/worn.ts";
import { bests } from "../../../web/app/storage/games.ts";
import { rgbOf } from "../../../web/paint/shapes.ts";
import { FIRST_LOOKS } from "../../../web/paint/snake/looks/looks.ts";
import { skinOf } from "../../../web/paint/snake/skins.ts";

const scoreOn = (...days) => bests.update(() => Object.fromEntries(days.map((day) => [`daily/${day}`, 3])));

beforeEach(() => {
  const items = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  for (const each of [bests, progress, chosenLooks]) each.update(() => ({}));
  feats.update(() => ({ stars: 0, streak: 0 }));
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

it("counts the longest streak ever, within one game", () => {
  scoreOn("snake/2026-03-01", "snake/2026-02-28", "snake/2026-02-27", "shooter/2026-03-02", "snake/2026-03-03");
  expect(featsSoFar().streak).toBe(3);
});

it("tells of a look once, and keeps it when its records are deleted", () => {
  scoreOn("shooter/2026-12-31", "shooter/2027-01-01");
  progress.update(() => ({ [LEVEL_ORDER[0].id]: 3, [LEVEL_ORDER[1].id]: 2 }));
  expect([claimLooks(), claimLooks()]).toEqual([["strawberry", "watermelon"], []]);
  scoreOn();
  expect(["watermelon", "ruby"].map((name) => isEarned(name, featsSoFar()))).toEqual([true, false]);
});

it("asks for no more stars than the campaign has", () => {
  const stars = Object.values(PRICES).flatMap(([feat, least]) => (feat === "stars" ? least : []));
  expect(Math.max(...stars)).toBeLessThanOrEqual(LEVEL_ORDER.length * MOST_STARS);
});

it("reads a colour that was chosen in a room under version 1", () => {
  expect(playerColour.read({ version: 1, data: 6 })).toEqual({ value: SNAKES.indexOf("mint") });
});

it("keeps a look that it does not know, and shows the first in its place", () => {
  chosenLooks.update(() => ({ fruit: "pear" }));
  chosenLooks.prepareImport({ version: 1, data: { fruit: "grapes", world: "constructor" } })();
  expect(chosenLooks.export().data).toEqual({ fruit: "pear", world: "constructor" });
  expect(outfitOf({ ...chosenLooks.value, colour: 99 })).toEqual({ snake: "gold", fruit: "pear", world: "garden" });
});

it("wears what loaded when the world did not", async () => {
  vi.spyOn(WORLDS, "reef").mockRejectedValue(new TypeError("Failed to fetch"));
  const worn = signal(FIRST_LOOKS);
  await expect(dress(worn, () => ({ colour: 2, fruit: "pear", world: "reef" }))).rejects.toThrow("Failed to fetch");
  expect(worn.value).toMatchObject({ colour: 2, fruit: { colour: "#cfdc4a" }, world: { name: "garden" } });
});

it("lets no slow download overtake a later choice", async () => {
  const worn = signal(FIRST_LOOKS);
  let world = "pond";
  const slow = dress(worn, () => ({ colour: null, world }));
  world = "garden";
  await Promise.all([slow, dress(worn, () => ({ colour: null, world }))]);
  expect(worn.value).toBe(FIRST_LOOKS);
});

it.for(Object.entries(WORLDS))("sets every snake and the walls off from the floor of the %s", async ([, load]) => {
  const light = (colour) =>
    rgbOf(colour).reduce((sum, value, i) => sum + [0.2126, 0.7152, 0.0722][i] * (value / 255) ** 2.2, 0.05);
  const { floor, stone } = await load();
  const contrast = (colour) => light(colour) / Math.max(...floor.map(light));
  expect(Math.min(...SNAKES.map((_, colour) => contrast(skinOf(colour).back)))).toBeGreaterThan(1.4);
  expect(contrast(stone.top)).toBeGreaterThan(2.5);
});

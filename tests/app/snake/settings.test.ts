import { beforeEach, expect, it } from "vitest";
import { planOf } from "../../../web/app/snake/link.ts";
import { records } from "../../../web/app/snake/records.ts";
import { keepSettings, snakeSettings } from "../../../web/app/snake/settings.ts";
import { changeMode, changeSetting, settingsIn } from "../../../web/app/snake/settings-change.ts";
import { createSnake } from "../../../web/engine/index.ts";
import { MODE_NAMES, MODES } from "../../../web/engine/snake/presets.ts";
import { stubStorage } from "../../support/local-storage.ts";

const GAMES = [
  "game=snake",
  "game=snake&preset=box",
  "game=snake&seed=7",
  "game=snake&width=1024&height=1024",
  "game=snake&with=specials,wrap",
  "game=autopilot",
  ...MODE_NAMES.map((mode) => `game=snake&mode=${mode}`),
];

const linkOf = (query) => Object.fromEntries(new URLSearchParams(query));
const settingsAt = (link) => settingsIn(planOf(link).options);

function forget() {
  stubStorage();
  snakeSettings.update(() => ({}));
}

function change(link, name, value, now = settingsAt(link)) {
  const made = changeSetting(link, now, name, value);
  made.store();
  return made.link;
}

beforeEach(forget);

it.each(GAMES)("changes one thing in %s, and nothing in any other game", (query) => {
  const link = linkOf(query);
  const others = () => GAMES.filter((each) => each !== query).map((each) => planOf(linkOf(each)));
  const [before, untouched] = [settingsAt(link), others()];
  const changes = {
    size: { width: 24, height: 21 },
    speed: "fast",
    foods: before.foods === 1 ? 10 : 1,
    wrap: !before.wrap,
  };
  for (const [name, value] of Object.entries(changes)) {
    forget();
    const next = change(link, name, value);
    expect(settingsAt(next)).toEqual({ ...before, [name]: value });
    expect([next.seed, next.mode]).toEqual([link.seed, link.mode]);
    expect(others()).toEqual(untouched);
  }
});

it("keeps a mode's change for the next game of that mode", () => {
  change(linkOf("game=snake&mode=zen"), "speed", "slow");
  expect(settingsAt({ mode: "zen" })).toMatchObject({ speed: "slow", wrap: true });
});

it("keeps the rest of a resumed game, whatever was stored since", () => {
  const link = { game: "snake" };
  const resumed = settingsAt(link);
  change(link, "size", { width: 10, height: 9 });
  change(link, "wrap", true);
  expect(settingsAt(change(link, "speed", "fast", resumed))).toEqual({ ...resumed, speed: "fast" });
});

it("keeps the board and the speed through a change of mode, and not the old mode's rules", () => {
  const chaos = change(change(linkOf("game=snake&mode=chaos"), "speed", "fast"), "size", { width: 24, height: 21 });
  const now = settingsAt(chaos);
  expect(settingsAt(changeMode(chaos, now, { ...chaos, mode: "mason" }))).toEqual({ ...now, foods: 1, wrap: false });
});

it("starts a preset's games from the settings that were stored for the whole preset", () => {
  keepSettings("standard", { size: { width: 24, height: 21 }, speed: "fast", foods: 1, wrap: false });
  expect(planOf({}).recordKey).toBe("snake/standard/24x21/94ms/1food");
  expect(planOf({ mode: "chaos" }).recordKey).toBe("snake/standard/24x21/94ms/3food/wrap/chaos");
  expect(planOf({ game: "autopilot" }).options.width).toBe(17);
});

it("keeps a mix without wrapping apart from games that wrap", () => {
  expect(planOf({ with: "wrap", wrap: "false" }).recordKey).toBe("snake/standard/17x15/130ms/1food");
  expect(planOf({ with: "wrap" }).recordKey).toBe("snake/standard/17x15/130ms/1food/wrap/wrap");
});

it("takes a mode's record whether its replay names the mode or not", async () => {
  const { options, recordKey } = planOf({ mode: "feast", seed: "1" });
  for (const played of [options, { ...MODES.feast, preset: "standard", seed: 1 }]) {
    const game = createSnake(played);
    const allowed = await records.optionsFor(recordKey, game.options);
    expect(allowed.map((each) => createSnake({ ...each, seed: 1 }).options)).toContainEqual(game.options);
  }
});

it.each(["speed", "foods", "wrap"])("refuses a link with a bad %s", (name) => {
  expect(() => planOf({ [name]: "7" })).toThrow(new RegExp(`^${name} must be .*, not "7"`));
});

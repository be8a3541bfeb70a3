import { beforeEach, describe, expect, it } from "vitest";
import { text } from "../../../web/app/language/index.ts";
import { arenaOptions } from "../../../web/app/snake/arena/options.ts";
import { describeDeath, describeSnake } from "../../../web/app/snake/describe.ts";
import { planOf } from "../../../web/app/snake/link.ts";
import { excludedBy } from "../../../web/app/snake/modes/rules.ts";
import { Demo } from "../../../web/app/snake/modes/scenes.ts";
import { surprise } from "../../../web/app/snake/modes/surprise.ts";
import { tileGroups } from "../../../web/app/snake/modes/tiles.ts";
import { matchOf, roundOptions } from "../../../web/app/snake/rivals/match.ts";
import { snakeSettings } from "../../../web/app/snake/settings.ts";
import { changeMode, changeSetting, settingsIn } from "../../../web/app/snake/settings-change.ts";
import { createSnake } from "../../../web/engine/index.ts";
import { isTwist, rulesOf, TWISTS } from "../../../web/engine/snake/presets.ts";
import { SWITCHES } from "../../../web/engine/snake/rules.ts";
import { stubStorage } from "../../support/local-storage.ts";

const words = text.snakeModes;
const tiles = () => Object.values(tileGroups()).flat();

beforeEach(() => {
  stubStorage();
  snakeSettings.update(() => ({}));
});

describe("the tiles", () => {
  it("each begin at a moment that tells their rule, on every loop", () => {
    for (const { title, scene } of tiles()) {
      const demo = new Demo(scene, 1.75);
      for (let loop = 0; loop < 5; loop++, demo.begin())
        expect([demo.game.status, scene.tells(demo.game)], title).toEqual(["running", true]);
      demo.dispose();
    }
  });

  it("each have a record of their own", () => {
    const keys = tiles().flatMap(({ recordKey }) => recordKey ?? []);
    expect(new Set(keys).size).toBe(keys.length);
    expect(keys).toContain("snake/standard/17x15/130ms/1food/keys");
    expect(keys).toContain("snake/standard/17x15/130ms/0food/trail");
  });
});

describe("a twist", () => {
  it.each(TWISTS)("%s is named by itself, and explained in a mix", (twist) => {
    const rule = { name: words.switches[twist], line: words.twists[twist] };
    expect(describeSnake(planOf({ with: twist }).options)).toMatchObject({ ...rule, more: [] });
    expect(describeSnake(planOf({ with: `portals,${twist}` }).options)).toMatchObject({
      line: "Portals",
      more: [rule],
    });
  });

  it.each(TWISTS)("%s opens in the arena, and on a huge board with the most foods", (twist) => {
    const huge = planOf({ with: twist, width: "4096", height: "4096", foods: "10" }).options;
    for (const options of [arenaOptions(rulesOf(undefined, [twist])), huge]) {
      const game = createSnake(options);
      game.step();
      expect([game.status, game.options[twist]]).toEqual(["running", true]);
      game.dispose();
    }
  });

  it("has one record with wrapping, from the mixer or from Settings", () => {
    expect(planOf({ with: "wrap,keys" }).recordKey).toBe(planOf({ with: "keys", wrap: "true" }).recordKey);
  });

  it("keeps settings of its own", () => {
    const link = { game: "snake", with: "keys" };
    changeSetting(link, settingsIn(planOf(link).options), "wrap", true).store();
    const wraps = ["keys", "dark", "keys,dark"].map((mix) => planOf({ with: mix }).options.wrap);
    expect(wraps).toEqual([true, false, false]);
  });

  it("names both switches of a pair that cannot go together", () => {
    expect(() => planOf({ with: "trail,statues" })).toThrow("“Statues” cannot go with “Trail”");
    expect([excludedBy("flying", ["shields"]), excludedBy("shields", ["flying"])]).toEqual(["shields", "flying"]);
  });

  it("names a level's own twist when a link's cannot go with it", () => {
    const link = { campaign: "27", with: "flying" };
    expect(() => roundOptions(link, matchOf(link))).toThrow("“Flying apples” cannot go with “Shields”");
  });
});

describe("a trail", () => {
  it("has apples only for a rule that uses them", () => {
    const foods = ["trail", "obstacles,trail", "tunnels,trail"].map((mix) => planOf({ with: mix }).options.food);
    expect(foods).toEqual([0, 0, 1]);
  });

  it("gives the apples back to the next mode", () => {
    const link = { game: "snake", with: "trail" };
    expect(changeMode(link, settingsIn(planOf(link).options), { game: "snake" })).toEqual({ game: "snake" });
  });
});

it("surprises with mixes that can be played, and seldom with the same one", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const mixes = [[]];
  while (mixes.length <= 300) {
    const mix = surprise(mixes.at(-1), random);
    expect(mix).not.toEqual(mixes.at(-1));
    expect([mix.some(isTwist), mix.length > 1]).toEqual([true, true]);
    createSnake(planOf({ with: mix.join() }).options).dispose();
    mixes.push(mix);
  }
  expect(new Set(mixes.map(String)).size).toBeGreaterThan(150);
  expect(SWITCHES.filter((name) => !mixes.flat().includes(name))).toEqual(["peaceful"]);
});

it.each([
  ["shields", "shield"],
  ["keys", "chest"],
  ["crates", "crate"],
  ["statues", "stone"],
])("tells a death by a piece of %s from one by a wall", (twist, piece) => {
  const told = new Set();
  for (let seed = 0; seed < 300; seed++) {
    const game = createSnake({ [twist]: true, width: 12, height: 10, food: 6, seed });
    // It wanders, and takes care only until there has been time for a meal.
    for (let turn = seed; game.status === "running"; turn = (turn * 31 + 7) % 1009) {
      const moves = game.tick < 40 ? game.safeMoves() : ["up", "right", "down", "left"];
      game.step(moves[turn % moves.length]);
    }
    if (game.snakes[0].cause === "wall") told.add(describeDeath(game, 0));
    game.dispose();
  }
  expect(told).toEqual(new Set([text.snake.causes.wall, words.hits[piece]]));
});

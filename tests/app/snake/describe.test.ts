import { expect, it } from "vitest";
import { text } from "../../../web/app/language/index.ts";
import { DAILY_MIXES, dailyRules } from "../../../web/app/snake/daily.ts";
import { describeSnake } from "../../../web/app/snake/describe.ts";
import { createSnake, parseLevel } from "../../../web/engine/index.ts";
import { MODE_NAMES, MODES } from "../../../web/engine/snake/presets.ts";
import { SWITCHES } from "../../../web/engine/snake/rules.ts";

function described(options) {
  const game = createSnake(options);
  const { name, line, more } = describeSnake(game.options);
  game.dispose();
  return [`${name}: ${line}`, ...more.map((rule) => `${rule.name}: ${rule.line}`)].join("\n");
}

it.each(MODE_NAMES)("knows %s by its name, and by its rules alone", (mode) => {
  const expected = `${text.snakeModes.names[mode]}: ${text.snakeModes.captions[mode]}`;
  expect([described({ mode }), described(MODES[mode])]).toEqual([expected, expected]);
});

it.each(SWITCHES)("names the switch %s in a mix", (name) => {
  expect(described({ specials: true, sprint: true, [name]: true })).toContain(text.snakeModes.switches[name]);
});

it("knows every daily game, also one that has a mode's switches", () => {
  for (const mix of DAILY_MIXES) expect(described(dailyRules(mix))).toMatch(/^Daily Snake: /);
});

it.each([
  [{}, "Standard: Eat, grow, and do not crash"],
  [{ wrap: true }, "Standard: Wrapping edges"],
  [{ specials: true }, "Mixed rules: Special foods"],
  [
    { mode: "blitz", trail: true },
    "Blitz: Special foods · Timed sprint\nTrail: Your tail never leaves, and each move scores",
  ],
  [{ ...MODES.feast, food: 10, wrap: true }, "Feast: Special foods · Wrapping edges"],
  [{ mode: "warp", wrap: false }, "Warp: Portals"],
  [{ mode: "blitz", food: 1 }, "Blitz: Special foods · Timed sprint"],
  [{ preset: "box" }, "Box: A crash starts the next game"],
  [{ preset: "box", mode: "blitz" }, "Box · Blitz: One minute, five apples"],
  [{ width: 1024, height: 1024 }, "Huge board: Eat, grow, and do not crash"],
  [{ snakes: 3, sprint: 120, walls: true }, "Rivals · Mason: The last snake alive wins · Each apple builds a wall"],
  [
    { level: parseLevel("name: Pond\ngoal: 4\nswitches: peaceful\n\n.....\n..>..\n.....") },
    "Pond: Reach a score of 4 · Peaceful",
  ],
])("describes game %#", (options, expected) => {
  expect(described(options)).toBe(expected);
});

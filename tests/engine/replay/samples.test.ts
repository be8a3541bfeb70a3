// The samples are never made again. If one fails, the rules have changed: see web/engine/replay/README.md.

import { expect, onTestFinished, test } from "vitest";
import { playReplay } from "../../../web/engine/index.ts";
import { MODES as SHOOTER_MODES } from "../../../web/engine/shooter/names.ts";
import { MODE_NAMES, MODES, PRESET_NAMES, PRESETS } from "../../../web/engine/snake/presets.ts";
import outcomes from "../../samples/replays/outcomes.json";
import { SAMPLE_NAMES, sample } from "../../support/replays.ts";

test.each(SAMPLE_NAMES)("%s plays as it did", (name) => {
  const game = playReplay(sample(name));
  expect({ status: game.status, tick: game.tick, score: game.score, hash: game.hash() }).toEqual(outcomes[name]);
  expect(game.replay()).toBe(sample(name));
  game.dispose();
});

test("every preset and mode has a sample", () => {
  const snake = [...PRESET_NAMES, ...MODE_NAMES, "level", "rivals", "arena", "battlesnake"].map(
    (name) => `snake-${name}`,
  );
  const shooter = [...SHOOTER_MODES, "stick", "upright"].map((name) => `shooter-${name}`);
  expect(SAMPLE_NAMES).toEqual(expect.arrayContaining([...snake, ...shooter]));
});

test("a change to a preset's or a mode's data leaves old replays alone", () => {
  const [presets, modes] = [{ ...PRESETS }, { ...MODES }];
  onTestFinished(() => {
    Object.assign(PRESETS, presets);
    Object.assign(MODES, modes);
  });
  const preset = { ...PRESETS.box, width: 9, height: 9, tickMs: 77, fastestTickMs: 7 };
  const switches = { wrap: true, obstacles: 3, walls: true, portals: 2, sprint: 5, peaceful: true };
  for (const name of PRESET_NAMES) Object.assign(PRESETS, { [name]: preset });
  for (const name of MODE_NAMES) Object.assign(MODES, { [name]: { ...switches, tickMs: 9, food: 9, specials: true } });
  for (const name of SAMPLE_NAMES.filter((each) => each.startsWith("snake"))) {
    expect(playReplay(sample(name)).hash()).toBe(outcomes[name].hash);
  }
});

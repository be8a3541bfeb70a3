import { expect, it } from "vitest";
import { createShooter } from "../../../web/engine/index.ts";
import { expectRefusal } from "../../support/refusals.ts";

it("is a campaign on normal by default", () => {
  const defaults = { mode: "campaign", difficulty: "normal", stage: 1, practice: false, width: 640, height: 480 };
  expect(createShooter({ mode: undefined, stage: undefined })).toMatchObject(defaults);
});

it.each([
  [null, "the options must be an object"],
  [{ mode: "arcade" }, 'mode must be "original", "campaign" or "endless", not "arcade"'],
  [{ difficulty: 1 }, 'difficulty must be "easy", "normal" or "hard", not 1'],
  [{ stage: 0 }, "stage must be a whole number from 1 to 5"],
  [{ stage: 6 }, "stage must be a whole number from 1 to 5"],
  [{ mode: "endless", stage: 2 }, 'stage must be 1 in the mode "endless", not 2'],
  [{ mode: "original", difficulty: "hard" }, 'difficulty must be "normal" in the mode "original"'],
  [{ field: "tall" }, 'field must be "wide" or "upright", not "tall"'],
  [{ mode: "original", field: "upright" }, 'field must be "wide" in the mode "original", not "upright"'],
  [{ seed: -1 }, "seed must be a whole number"],
  [{ practice: "yes" }, "practice must be true or false"],
  [{ width: 9 }, 'unknown option "width"'],
])("refuses the options %j", (options, words) => expectRefusal(() => createShooter(options as never), words));

it.each([
  ["step", [128], "buttons must be a whole number from 0 to 127, not 128"],
  ["step", ["fire"], "buttons must be"],
  ["step", [null], "buttons must be"],
  ["step", [0, -128], "dx must be a whole number from -127 to 127"],
  ["step", [0, 0, 0.5], "dy must be"],
  ["step", [0, Number.NaN], "dx must be"],
  ["run", [[1]], "commands must be a Uint8Array"],
  ["run", [new Uint8Array(40_000).with(39_999, 128)], "commands[39999] must be Button bits, 0 to 127, not 128"],
  ["reset", [2 ** 32], "seed must be"],
  ["restore", ["bytes"], "snapshot must be"],
] as const)("refuses a bad argument to %s, and stays as it was (%#)", (method, args, words) => {
  const game = createShooter();
  const before = game.hash();
  expectRefusal(() => Reflect.apply(game[method], game, args), words);
  expect(game.hash()).toBe(before);
});

it("refuses every use after dispose()", () => {
  const game = createShooter();
  game.dispose();
  game.dispose();
  const members = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(game)));
  const internal = ["constructor", "adopt", "readOptions"];
  expectRefusal(() => game.options, "after dispose()");
  for (const [name, { get, value }] of members) {
    if (!internal.includes(name)) expectRefusal(() => (get ?? value).call(game), "after dispose()");
  }
});

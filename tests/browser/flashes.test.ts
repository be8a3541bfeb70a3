import { expect, it } from "vitest";
import { Button } from "../../web/engine/shooter/names.ts";
import { SAMPLE_LINK } from "../support/replays.ts";
import { MOST_FLASHING_SHARE, measureFlashing } from "./support/flashes.ts";
import { describePage } from "./support/page.ts";

/** Sparks and flames fly the same way in every run. */
function fixChance() {
  let state = 1;
  Math.random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const LIVELY = { reducedMotion: "no-preference", viewport: { width: 560, height: 500 }, before: fixChance };

const slideTo = ({ page }, position) => page.locator(".speed-panel input").fill(String(position));

async function expectUnderLimit(user, seconds, eachFrame?) {
  const flashing = await measureFlashing(user, seconds, eachFrame);
  expect(flashing.general, "general flashes").toBeLessThan(MOST_FLASHING_SHARE);
  expect(flashing.red, "red flashes").toBeLessThan(MOST_FLASHING_SHARE);
}

describePage("flashing", (open) => {
  async function autopilot(rules, length, position) {
    const user = await open(`?game=autopilot&seed=1${rules}`, LIVELY);
    await slideTo(user, 9);
    while ((await user.page.evaluate(() => ouro.game.snakes[0].length)) < length) await user.frames(1, 150);
    await slideTo(user, position);
    return user;
  }

  it("is found at four flashes a second, and not at under three", async () => {
    const user = await open("?game=snake&preset=classic", LIVELY);
    const strobe = (frames, on, off) => `(frame) => {
      const context = document.querySelector("canvas").getContext("2d");
      context.fillStyle = frame % ${frames} < 7 ? "${on}" : "${off}";
      context.fillRect(0, 0, 9999, 9999);
    }`;
    expect(await measureFlashing(user, 1.5, strobe(15, "#888", "#000"))).toEqual({ general: 1, red: 0 });
    // This red is as bright as this grey.
    expect(await measureFlashing(user, 1.5, strobe(15, "#f00", "#808080"))).toEqual({ general: 0, red: 1 });
    expect(await measureFlashing(user, 1.5, strobe(21, "#f00", "#000"))).toEqual({ general: 0, red: 0 });
  });

  it.for([
    ["a long snake", "", 180, 2],
    ["a long snake at 2×", "", 180, 3],
    ["special foods at 2×", "&mode=feast", 0, 3],
    ["Neon at 2×", "&preset=neon", 200, 3],
  ])("stays under the limit in Snake: %s", async ([, rules, length, position]) => {
    await expectUnderLimit(await autopilot(rules, length, position), 2);
  });

  it.for([
    ["4×", "", 100, 4],
    ["100×", "", 20, 8],
    ["1,000×", "&width=40&height=30", 200, 10],
    ["300× in Neon", "&preset=neon", 100, 9],
  ])("stays under the limit with the autopilot at %s", async ([, rules, length, position]) => {
    await expectUnderLimit(await autopilot(rules, length, position), 2);
  });

  it("stays under the limit in a replay at its fastest", async () => {
    const user = await open(SAMPLE_LINK, LIVELY);
    await user.page.locator(".playback select").selectOption("16");
    await expectUnderLimit(user, 2);
  });

  it("stays under the limit in the showpiece, through its opening and at any speed", async () => {
    const user = await open("?game=showpiece", LIVELY);
    await expectUnderLimit(user, 5);
    for (const position of [2, 3, 10, 26]) {
      await user.reload();
      await slideTo(user, position);
      await expectUnderLimit(user, 1.5);
    }
  });

  // Each boss's opening, and the two busiest endings.
  const PHASES = [
    ...[1, 2, 3, 4, 5].map((stage) => ({ stage, phase: 1 })),
    { stage: 4, phase: 3 },
    { stage: 5, phase: 4 },
  ];
  const FIGHTS = PHASES.flatMap((each) => ["wide", "upright"].map((field) => ({ ...each, field })));

  it.for(FIGHTS)("stays under the limit against boss $stage, phase $phase, $field, with bombs", async (fight) => {
    const { stage, phase, field } = fight;
    const link = `?game=shooter&seed=1&mode=campaign&difficulty=hard&practice=1&stage=${stage}&field=${field}`;
    const user = await open(link, field === "wide" ? LIVELY : { ...LIVELY, viewport: { width: 360, height: 620 } });
    await user.press("Space");
    await user.page.keyboard.down("z");
    await user.page.evaluate(
      ([phase, fire]) => {
        while (ouro.game.boss?.phase !== phase) ouro.game.step(fire);
      },
      [phase, Button.fire],
    );
    await user.frames(phase === 1 ? 40 : 12, 190);
    await expectUnderLimit(user, 4, (frame) => {
      const type = ["keydown", "keyup"][frame % 8];
      if (type && frame > 150) dispatchEvent(new KeyboardEvent(type, { code: "KeyX" }));
    });
  });
});

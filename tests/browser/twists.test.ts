import { expect, it } from "vitest";
import { cellColours } from "./support/canvas.ts";
import { MOST_FLASHING_SHARE, measureFlashing } from "./support/flashes.ts";
import { describePage, STANDARD } from "./support/page.ts";
import { eventually } from "./support/user.ts";

const TWIST_ART = /\/layer-[^/]*\.js/;
const RARE_ART = /\/(layer|twist-sounds|flat-themes|overview)-[^/]*\.js/;

describePage("the twists' art", (open) => {
  const fetched = ({ page }) => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const isBlank = ({ page }) =>
    page.evaluate(() => {
      const canvas = document.querySelector("main canvas");
      return !canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    });

  it("is fetched only for a game with a twist", async () => {
    const user = await open(STANDARD);
    await user.press("ArrowUp");
    await user.ticks(2);
    expect((await fetched(user)).filter((name) => RARE_ART.test(name))).toEqual([]);
    await user.visit(`${STANDARD}&with=keys`);
    expect(await fetched(user)).toContainEqual(expect.stringMatching(TWIST_ART));
  });

  it("is waited for: until it comes, nothing is painted or played", async () => {
    const user = await open();
    const held = [];
    await user.page.route(TWIST_ART, (route) => held.push(route));
    await user.goTo(`${STANDARD}&with=keys`);
    await eventually(() => held.length).toBe(1);
    await user.press("ArrowUp");
    await user.page.evaluate(() => stepFrames(20, 50));
    expect([await user.tick(), await isBlank(user)]).toEqual([0, true]);
    await held[0].continue();
    expect(await user.ticks(1)).toEqual(["up"]);
    expect(await isBlank(user)).toBe(false);
  });

  it("says so if it does not load", async () => {
    const user = await open("", { logs: /Failed to (load|fetch)/ });
    await user.page.route(TWIST_ART, (route) => route.abort());
    await user.goTo(`${STANDARD}&with=keys`);
    await eventually(async () => {
      await user.frames(1);
      return user.screen();
    }).toBe("home");
    expect(await user.text("[role=alert]")).toMatch(/load/);
  });

  it("hides the walls in the dark until the end, in high contrast too", async () => {
    const user = await open(`${STANDARD}&with=dark,obstacles`, { contrast: "more" });
    await user.frames(1);
    const [wall, floor] = await user.page.evaluate(() => {
      const { game } = ouro;
      const lights = [game.snakes[0].head, ...game.food()];
      const cells = Array.from({ length: game.width * game.height }, (_, i) => ({ x: i % 17, y: Math.floor(i / 17) }));
      const unlit = cells.filter(({ x, y }) => lights.every((at, i) => Math.hypot(at.x - x, at.y - y) > (i ? 2 : 6)));
      return ["wall", "empty"].map((kind) => unlit.find(({ x, y }) => game.cell(x, y) === kind));
    });
    const hidden = await cellColours(user);
    expect(await hidden(wall)).toEqual(await hidden(floor));
    await user.press("ArrowUp");
    await user.crash();
    await user.pass(1500);
    const shown = await cellColours(user);
    expect(await shown(wall)).not.toEqual(await shown(floor));
  });

  it.for(["dark,tunnels,flipping", "trail,flying", "statues,keys,crates,shields"])(
    "stays under the flash limit with %s",
    async (twists) => {
      const lively = { reducedMotion: "no-preference", viewport: { width: 560, height: 500 } };
      const user = await open(`?game=autopilot&seed=1&with=${twists}`, lively);
      await user.pass(2000);
      const { general, red } = await measureFlashing(user, 2);
      expect(await user.page.evaluate((twist) => ouro.game.options[twist], twists.split(",")[0])).toBe(true);
      expect(Math.max(general, red)).toBeLessThan(MOST_FLASHING_SHARE);
    },
  );
});

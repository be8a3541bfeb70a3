import { expect, it } from "vitest";
import { describePage, STANDARD } from "./support/page.ts";
import { eventually } from "./support/user.ts";

/** Each canvas, shrunk to 32×32 on a copy: reading the canvas itself would move it off the graphics process. */
function thumbnails({ page }): Promise<number[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll("canvas")].flatMap((canvas) => {
      const copy = new OffscreenCanvas(32, 32).getContext("2d", { willReadFrequently: true });
      copy.drawImage(canvas, 0, 0, 32, 32);
      return [...copy.getImageData(0, 0, 32, 32).data];
    }),
  );
}

describePage("a change of density", (open) => {
  it("repaints still pictures, each time", async () => {
    const user = await open("?page=modes");
    const densities = () =>
      user.page.$$eval("canvas", (all) => [...new Set(all.map((each) => Math.round(each.width / each.clientWidth)))]);
    for (const deviceScaleFactor of [2, 3]) {
      const screen = { ...user.page.viewportSize(), deviceScaleFactor, mobile: false };
      await user.devtools.send("Emulation.setDeviceMetricsOverride", screen);
      // Unlike a real change of density, an emulated one leaves media queries alone until something else changes.
      await user.page.emulateMedia({ colorScheme: deviceScaleFactor === 2 ? "dark" : "light" });
      await eventually(densities).toEqual([deviceScaleFactor]);
    }
  });
});

describePage(
  "a restart of the graphics process",
  (open) => {
    it.for([STANDARD, "?game=shooter&mode=campaign&seed=1"])("leaves the picture of %s as it was", async (link) => {
      const user = await open(link, { viewport: { width: 400, height: 400 } });
      await user.frames(2, 0);
      const before = await thumbnails(user);
      await user.page.evaluate(() => {
        document.querySelector("canvas").oncontextrestored = () => Object.assign(window, { isRestored: true });
      });
      const browser = await user.page.context().browser().newBrowserCDPSession();
      await browser.send("Browser.crashGpuProcess");
      const changed = async () => {
        await user.frames(1, 0);
        const after = await thumbnails(user);
        const isRestored = await user.page.evaluate(() => window.isRestored);
        return isRestored && after.filter((value, n) => Math.abs(value - before[n]) > 16).length;
      };
      await eventually(changed).toBe(0);
      expect(new Set(before).size).toBeGreaterThan(50);
    });
  },
  { gpu: true },
);

import { expect, it } from "vitest";
import { describePage } from "./support/page.ts";

const stored = { "ouro.campaign": '{"version":1,"data":{"first-bite":3,"four-stones":2}}' };

describePage("the campaign's map", (open) => {
  it("shows stars and locks, and leads to the next level", async () => {
    const { page } = await open("?page=campaign", { stored, realTime: true });
    await page.getByRole("img", { name: "5 of 126 stars" }).waitFor();
    await page.getByRole("button", { name: "Level 25, Lock and Key: win level 6 to open it" }).waitFor();
    await page.getByRole("button", { name: "Level 2, Four Stones: 2 of 3 stars" }).waitFor();
    expect(await page.locator(".campaign-card:enabled").count()).toBe(3);
    await page.locator("[aria-current]:focus").waitFor();
    await page.keyboard.press("Enter");
    await page.waitForURL(/game=level&campaign=3/);
  });
});

import { expect, it } from "vitest";
import { describePage } from "./support/page.ts";
import { prefer } from "./support/screens.ts";

/** As Chrome's does: each run of text nodes gives way to two nested <font> elements. This one translates to capitals. */
function translate({ page }) {
  return page.evaluate(() => {
    for (const parent of document.querySelectorAll("#app :not(font, option, svg *)")) {
      for (const node of [...parent.childNodes]) {
        if (!(node instanceof Text) || !node.parentNode || !node.data.trim()) continue;
        const font = parent.insertBefore(document.createElement("font"), node);
        const inner = font.appendChild(document.createElement("font"));
        while (font.nextSibling instanceof Text) {
          inner.textContent += font.nextSibling.data.toUpperCase();
          font.nextSibling.remove();
        }
      }
    }
  });
}

describePage("a translated page", (open) => {
  it("keeps its clock running, and the translation of what has not changed", async () => {
    const user = await open("?game=snake&with=sprint,wrap&seed=1");
    await user.press("Space");
    await translate(user);
    expect(await user.text(".chip")).toMatch(/^TIME.*60/);
    await user.pass(2500);
    expect(await user.text(".chip")).toMatch(/^TIME\D*58\D*$/);
  });

  it("says what an untranslated one says, through a round and a change of language", async () => {
    const [plain, translated] = [await open("?game=rivals&bots=3&seed=1"), await open("?game=rivals&bots=3&seed=1")];
    const steps = [
      (user) => user.press("Space").then(() => user.ticks(6)),
      (user) => user.press("p"),
      (user) => user.press("p").then(() => user.pass(9000)),
      (user) => prefer(user, "ja"),
    ];
    for (const step of steps) {
      await translate(translated);
      for (const user of [plain, translated]) await step(user);
      expect((await translated.text("main")).toUpperCase()).toBe((await plain.text("main")).toUpperCase());
    }
  });
});

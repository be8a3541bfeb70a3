import { expect, it } from "vitest";
import { mockGamepads, plugIn } from "./support/gamepads.ts";
import { describePage, STANDARD } from "./support/page.ts";
import { eventually, type User } from "./support/user.ts";

const GARDEN = "rgb(10, 28, 32)";
const POND = "rgb(12, 24, 50)";
const BLUE = "140,205,255";
const LOOK_FILE = /(pond|desert|reef|pear|strawberry|watermelon|grapes|pineapple)-/;

const kept = (data) => JSON.stringify({ version: 1, data });
const IN_POND = { "ouro.looks": kept({ world: "pond", fruit: "pear" }) };
const backdrop = ({ page }: User) => page.locator(".stage").evaluate((stage) => stage.style.backgroundColor);
const radio = ({ page }: User, name: string) => page.getByRole("radio", { name });
const hasColour = ({ page }: User, colour: string) =>
  page
    .locator(".stage canvas")
    .first()
    .evaluate((canvas, wanted) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some((_, i) => i % 4 === 0 && `${data[i]},${data[i + 1]},${data[i + 2]}` === wanted);
    }, colour);

describePage("looks", (open) => {
  it("takes a choice into the next game", async () => {
    const user = await open();
    await user.click("Looks");
    for (const name of ["Blue", "Pear", "Frozen pond"]) await radio(user, name).check();
    await user.goTo(STANDARD);
    await eventually(() => backdrop(user)).toBe(POND);
    await user.frames(2);
    expect([await hasColour(user, BLUE), await hasColour(user, "207,220,74")]).toEqual([true, true]);
  });

  it("says how far off a locked look is, and lets the keys pass it without choosing it", async () => {
    const user = await open("?page=looks", { stored: { "ouro.campaign": kept({ "first-bite": 3 }) } });
    await radio(user, "Pear").focus();
    await user.press("Space", "ArrowRight");
    await eventually(() => user.text(".looks-side")).toContain("Strawberry is not yours yet");
    expect(await radio(user, "Strawberry Locked Win 5 campaign stars 3 of 5").isChecked()).toBe(false);
    await user.press("ArrowRight");
    await eventually(() => user.text(".looks-side")).toContain("Watermelon");
    expect(await radio(user, "Pear").isChecked()).toBe(true);
    expect((await user.stored())["ouro.looks"]).toBe(kept({ fruit: "pear" }));
  });

  it("is worked by a gamepad", async () => {
    const user = await open("?page=looks", { before: mockGamepads });
    const pad = await plugIn(user);
    await radio(user, "Gold").focus();
    await pad.press("right", "a");
    await eventually(() => radio(user, "Blue").isChecked()).toBe(true);
  });

  it("tells of the look that a second day's daily game earns", async () => {
    const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
    const today = new Date().toISOString().slice(0, 10);
    const bests = kept({ [`daily/snake/${yesterday}`]: 4, [`daily/snake/${today}`]: 1 });
    const user = await open("?game=daily", { stored: { "ouro.bests": bests } });
    await user.press("Space");
    await user.crash();
    await user.pass(500);
    await eventually(() => user.text(".notice")).toContain("New in Looks: Watermelon");
  });

  it("fetches only the chosen looks, and has them offline", async () => {
    const requests = [];
    const user = await open(STANDARD, {
      stored: IN_POND,
      serviceWorkers: "allow",
      site: { intercept: ({ url }) => void requests.push(url) },
    });
    expect(await backdrop(user)).toBe(POND);
    expect(requests.flatMap((url) => LOOK_FILE.exec(url)?.[1] ?? []).sort()).toEqual(["pear", "pond"]);
    await user.installed();
    await user.page.context().setOffline(true);
    await user.reload();
    expect(await backdrop(user)).toBe(POND);
  });

  it("plays in the garden while the world does not load, and changes once it does", async () => {
    let isBroken = true;
    const intercept = ({ url }, response) => isBroken && /pond-/.test(url) && response.writeHead(503).end();
    const user = await open(STANDARD, { stored: IN_POND, site: { intercept }, logs: /503/ });
    expect(await backdrop(user)).toBe(GARDEN);
    isBroken = false;
    await user.press("Space");
    await eventually(() => backdrop(user)).toBe(POND);
  });
});

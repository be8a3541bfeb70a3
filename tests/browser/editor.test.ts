import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { unpackLevel } from "../../web/app/snake/level-files.ts";
import { parseLevel } from "../../web/engine/index.ts";
import { SAMPLE_PACKED, SAMPLE_STORED, SAMPLE_TEXT } from "../support/levels.ts";
import { measureBoard } from "./support/canvas.ts";
import { describePage, PHONE } from "./support/page.ts";
import { eventually, type User } from "./support/user.ts";

const EDITOR = "?page=editor";
const MARKUP = "<img src=x onerror=alert(1)>";

const stored = ({ page }: User, key: string) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.data, key);
const draftText = async (user: User) => (await stored(user, "ouro.draft"))?.text;
const mapOf = async (user: User) => (await draftText(user)).split("map:\n")[1].trim().split("\n");
const keptNames = ({ page }: User) => page.locator(".editor-levels li > :first-child span").allTextContents();
const textOf = ({ page }: User, selector: string) => eventually(() => page.locator(selector).first().textContent());

/** The middle of each cell on the screen, for a wrapping board that is wholly in view. */
async function cellsOf(user: User, width: number) {
  await user.frames(1);
  const [{ board }, box] = [await measureBoard(user), await user.page.locator(".editor-board").boundingBox()];
  const height = Math.round((board.height / board.width) * width);
  const cell = board.width / (width + 0.5);
  return (x: number, y: number): [number, number] => [
    box.x + box.width / 2 + (x + 0.5 - width / 2) * cell,
    box.y + box.height / 2 + (y + 0.5 - height / 2) * cell,
  ];
}

function send({ page }: User, how: "drop" | "paste", contents: string, fileName?: string) {
  return page.evaluate(
    ([how, contents, fileName]) => {
      const data = new DataTransfer();
      if (fileName) data.items.add(new File([contents], fileName));
      else data.setData("text/plain", contents);
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(how === "drop" ? new DragEvent(how, init) : new ClipboardEvent(how, init));
    },
    [how, contents, fileName],
  );
}

async function setField(user: User, label: string, value: string) {
  await user.field(label).fill(value);
  await user.press("Enter");
}

describePage("the level editor", (open) => {
  it("places pieces, keeps a key that waits for its chest, and takes pieces away with their rule", async () => {
    const user = await open(EDITOR);
    await user.button("Piece").waitFor();
    await user.press("i", "4", "ArrowRight", "Space", "1", "ArrowRight", "Space");
    await user.reload();
    await textOf(user, ".editor-warnings").toContain("Key needs a chest");
    await user.press("i", "ArrowDown", "Space", "n");
    expect((await mapOf(user)).slice(0, 2)).toEqual([".|(..............", ")................"]);
    expect(await user.page.getByRole("checkbox", { name: /^Trail/ }).isDisabled()).toBe(true);
    await user.page.getByRole("checkbox", { name: /^Statues/ }).uncheck();
    expect((await mapOf(user))[0]).toBe("..(..............");
    await user.page.locator("dialog").getByRole("button", { name: "Undo" }).click();
    expect(parseLevel(await draftText(user)).rules).toEqual({ keys: true, statues: true });
    await user.press("Escape", "p");
    await user.page.waitForURL(/game=level/);
  });

  it("builds a level by keyboard, warns, undoes, and has the draft after a reload", async () => {
    const user = await open();
    await user.click("Level editor");
    await user.button("Wall").waitFor();
    await user.press("x", "b", "Space", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Space", "x");
    expect((await mapOf(user)).slice(0, 3)).toEqual(["###...........###", "#.#...........#.#", "###...........###"]);
    await textOf(user, ".editor-warnings").toBe("2 cells sealed off");
    await user.press("ArrowRight", "s", "Space", "Space", "Space");
    await textOf(user, ".editor-warnings").toContain("Deadly start");
    await user.press("Control+z", "Control+z", "Control+Shift+z", "n");
    await setField(user, "Width", "5");
    await setField(user, "Score to win", "4");
    await user.press("Escape", "n");
    await user.field("Wrap round the edges").check();
    await user.press("Escape", "u");
    await user.reload();
    await textOf(user, ".editor-warnings").toBe("1 cell sealed off");
    const { width, starts, rules } = parseLevel(await draftText(user));
    expect({ width, starts, rules }).toEqual({
      width: 5,
      starts: [{ x: 3, y: 2, direction: "down" }],
      rules: { goal: 4 },
    });
  });

  it("cuts nothing on the way to a width, and names the limit of every number", async () => {
    const user = await open(`${EDITOR}#level=${SAMPLE_PACKED}`);
    await user.click("작은 정원: name and rules");
    await setField(user, "Width", "3");
    await setField(user, "Width", "5000");
    await user.field("Score to win").fill("1.5");
    await user.click("Done");
    expect(await user.page.locator("dialog [role=alert]").allTextContents()).toEqual([
      "Width must be a whole number from 2 to 512.",
      "Score to win must be a whole number from 1 to 1,000,000,000.",
    ]);
    expect(await draftText(user)).toBe(SAMPLE_TEXT);
    await setField(user, "Width", "30");
    await user.press("Escape");
    await textOf(user, ".editor-note").toContain("Score to win must be");
    expect((await mapOf(user))[2]).toBe(".A....A.".padEnd(30, "."));
    await user.press("n");
    await setField(user, "Width", "3");
    await user.click("Done");
    await user.page.locator(".editor-note").getByRole("button", { name: "Undo" }).click();
    expect((await mapOf(user))[0]).toBe("########".padEnd(30, "."));
  });

  it("shows kept levels with pictures, and restores a deleted one after a reload", async () => {
    const user = await open(EDITOR);
    await user.press("Space", "k", "ArrowRight", "Space", "k", "m");
    await eventually(() => keptNames(user)).toEqual(["My level 2", "My level"]);
    const pictures = await user.page.locator(".editor-picture").evaluateAll((all) => all.map((each) => each.innerHTML));
    expect(new Set(pictures).size).toBe(2);
    await user.click("Delete “My level”");
    await user.reload();
    await user.click("My levels");
    await user.page.getByRole("button", { name: /Restore$/ }).click();
    await eventually(() => keptNames(user)).toEqual(["My level", "My level 2"]);
  });

  it("leaves one unfinished trial, of the draft as it is", async () => {
    const user = await open(EDITOR);
    const trials = async () => Object.keys(await user.stored()).filter((key) => key.startsWith("ouro.game."));
    for (const keys of [["Space"], ["ArrowRight", "Space"]]) {
      await user.press(...keys);
      expect(await trials()).toEqual([]);
      await user.press("p");
      await user.button("Edit a copy").waitFor();
      await user.press("Space");
      await user.ticks(2);
      await user.page.goBack();
      await user.button("Wall").waitFor();
      expect(await trials()).toHaveLength(1);
    }
    await user.visit();
    expect(await user.page.evaluate(() => ouro.game.options.level.walls.length)).toBe(2);
  });

  it("says that a link has lost its level", async () => {
    const user = await open("?game=level");
    await textOf(user, ".notice").toContain("the link has lost its level");
  });

  it("tells a level's rules on its cards and in Settings, and explains its score", async () => {
    const user = await open("?game=level&campaign=18");
    await textOf(user, ".game-rule").toMatch(/^18\. Still Water .*26.*Peaceful/);
    await user.inSettings(() => textOf(user, "dialog").toMatch(/Wrapping edges.*Peaceful.*17×15.*8\.3 moves/));
    await user.visit("?game=level&campaign=1");
    await user.press("Space");
    await user.crash();
    await user.pass(700);
    await textOf(user, ".card").toMatch(/You scored \d+, and the goal is \d+\./);
  });

  it("draws by mouse and by touch, and a pinch zooms without drawing", async () => {
    const user = await open(`${EDITOR}#level=${SAMPLE_PACKED}`, PHONE);
    const { page } = user;
    await user.click("Dismiss");
    const at = await cellsOf(user, 8);
    await user.touch("touchStart", at(2, 2));
    await user.touch("touchMove", at(4, 2));
    await user.touch("touchEnd");
    await page.mouse.click(...at(0, 0), { button: "right" });
    await user.click("Food");
    await user.click("Apple");
    await page.mouse.click(...at(7, 1));
    const drawn = [".#######", "..>...**", ".A###.A.", "########"];
    expect(await mapOf(user)).toEqual(drawn);

    await user.touch("touchStart", at(3, 1));
    await user.touch("touchStart", at(3, 1), at(4, 1));
    await user.touch("touchMove", at(1, 1), at(6, 1));
    await user.touch("touchEnd");
    await user.frames(1);
    const { board, canvas } = await measureBoard(user);
    expect(board.width).toBe(canvas.width);
    expect(await mapOf(user)).toEqual(drawn);
    const edges = await page
      .locator("button")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
    expect(Math.max(...edges)).toBeLessThanOrEqual(PHONE.viewport.width);
  });

  it("reads version 1 of what it stores, and shares it without a clipboard", async () => {
    const before = () => delete Navigator.prototype.clipboard;
    const user = await open(EDITOR, { stored: SAMPLE_STORED, before });
    await textOf(user, ".editor-warnings").toContain("Portal needs a partner");
    await user.click("Share");
    await user.click("Copy link");
    const link = new URL(
      await user.field("Link").evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd)),
    );
    expect(link.search).toBe("?game=level");
    expect(unpackLevel(link.hash.replace("#level=", ""))).toEqual(parseLevel(SAMPLE_TEXT));
    const [file] = await Promise.all([user.page.waitForEvent("download"), user.click("Save as a file")]);
    expect(await readFile(await file.path(), "utf8")).toBe(SAMPLE_TEXT);

    await user.press("Escape");
    await user.click("My levels");
    await user.click("Delete “Lane”");
    expect(await keptNames(user)).toEqual([]);
    await user.page.locator("dialog").getByRole("button", { name: "Undo" }).click();
    await user.page.getByRole("button", { name: /^Lane/ }).click();
    await textOf(user, ".editor-note").toContain("Your draft “작은 정원” is in My levels.");
    expect(await mapOf(user)).toEqual([">...", "...."]);
    expect((await stored(user, "ouro.levels"))[0].text).toBe(SAMPLE_TEXT);
  });

  it("opens what is dropped, pasted or picked, and says why it cannot", async () => {
    const user = await open();
    await send(user, "drop", SAMPLE_TEXT.replace("작은 정원", MARKUP), "garden.txt");
    await textOf(user, ".editor-note").toContain(`Opened “${MARKUP}”`);
    await send(user, "paste", "ouro level 1\ngoal: lots\nmap:\n>.\n..");
    await textOf(user, "[role=alert]").toMatch(/line 2, column 7.*goal/i);
    await send(user, "paste", `http://localhost/?game=level#level=${SAMPLE_PACKED.slice(0, -9)}`);
    await textOf(user, "[role=alert]").toContain("cut short");
    await user.click("My levels");
    const pick = (buffer: Buffer) =>
      user.page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    await pick(Buffer.alloc(4 * 2 ** 20 + 1));
    await textOf(user, "[role=alert]").toContain("the limit is 4,194,304");
    expect(await draftText(user)).toContain(MARKUP);
    await pick(Buffer.from(`\ufeff${SAMPLE_TEXT}`, "utf16le"));
    await eventually(() => draftText(user)).toBe(SAMPLE_TEXT);
  });

  it("opens a map in another encoding, and says to save it as UTF-8", async () => {
    const user = await open(EDITOR);
    await user.click("My levels");
    const buffer = Buffer.from("name: \xb9\xec\n####\n#>.#\n####", "latin1");
    await user.page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    await textOf(user, ".editor-note").toContain("save it as UTF-8");
    expect(await mapOf(user)).toContain("#>.#");
  });

  it("takes a name of 1,000 emoji, and no more", async () => {
    const user = await open(EDITOR);
    await user.click("My level: name and rules");
    await user.page.getByLabel("Name", { exact: true }).fill("🐍".repeat(1001));
    await user.press("Tab");
    await eventually(() => draftText(user)).toContain(`name: ${"🐍".repeat(1000)}\n`);
  });

  it("plays the draft at once, and can still undo afterwards", async () => {
    const user = await open(EDITOR);
    const [link] = await Promise.all([
      user.page.waitForEvent("framenavigated").then((frame) => new URL(frame.url())),
      user.press("Space", "p"),
    ]);
    expect(link.search).toBe("?game=level&from=editor");
    expect(unpackLevel(link.hash.replace("#level=", "")).walls).toEqual([{ x: 0, y: 0 }]);
    await eventually(() => user.page.locator(".editor").count()).toBe(0);
    await user.page.goBack();
    await user.click("Undo");
    expect((await mapOf(user))[0]).toBe(".".repeat(17));
  });

  it("loses neither tab's work when two change the same level", async () => {
    const first = await open(EDITOR);
    await first.press("Space", "k");
    const second = await first.newTab(EDITOR);
    await second.press("ArrowRight", "Space", "k");
    await eventually(async () => (await mapOf(first))[0]).toMatch(/^##\./);
    await first.press("ArrowRight", "ArrowRight", "Space", "k", "ArrowRight", "Space");
    await eventually(async () => (await mapOf(second))[0]).toMatch(/^#\.##\./);
    await second.press("ArrowRight", "Space");
    const rows = (await stored(second, "ouro.levels")).map(({ text }) => text.split("map:\n")[1].slice(0, 4));
    expect(rows).toEqual(["#.##", "#.#.", "##..", "#..."]);
  });
});

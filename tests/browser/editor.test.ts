import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { unpackLevel } from "../../web/app/snake/levels/pack.ts";
import { parseLevel } from "../../web/engine/index.ts";
import { SAMPLE_PACKED, SAMPLE_STORED, SAMPLE_TEXT } from "../support/level-samples.ts";
import { describePage, PHONE } from "../support/page.ts";
import { measureBoard } from "../support/pixels.ts";
import { eventually, Player } from "../support/player.ts";

const EDITOR = "?page=editor";
const MARKUP = "<img src=x onerror=alert(1)>";

const stored = ({ page }: Player, key: string) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.data, key);
const draftText = async (player: Player) => (await stored(player, "ouro.draft"))?.text;
const mapOf = async (player: Player) => (await draftText(player)).split("map:\n")[1].trim().split("\n");
const keptNames = ({ page }: Player) => page.locator(".editor-shelf li > :first-child span").allTextContents();
const textOf = ({ page }: Player, selector: string) => eventually(() => page.locator(selector).first().textContent());

/** The middle of each cell on the screen, for a wrapping board that is wholly in view. */
async function cellsOf(player: Player, width: number) {
  await player.frames(1);
  const [{ board }, box] = [await measureBoard(player), await player.page.locator(".editor-board").boundingBox()];
  const height = Math.round((board.height / board.width) * width);
  const cell = board.width / (width + 0.5);
  return (x: number, y: number): [number, number] => [
    box.x + box.width / 2 + (x + 0.5 - width / 2) * cell,
    box.y + box.height / 2 + (y + 0.5 - height / 2) * cell,
  ];
}

function send({ page }: Player, how: "drop" | "paste", contents: string, fileName?: string) {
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

async function setField(player: Player, label: string, value: string) {
  await player.field(label).fill(value);
  await player.press("Enter");
}

describePage("the level editor", (open) => {
  it("builds a level by keyboard, warns, undoes, and has the draft after a reload", async () => {
    const player = await open();
    await player.click("Level editor");
    await player.button("Wall").waitFor();
    await player.press("x", "b", "Space", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Space", "x");
    expect((await mapOf(player)).slice(0, 3)).toEqual(["###...........###", "#.#...........#.#", "###...........###"]);
    await textOf(player, ".editor-warnings").toBe("2 cells sealed off");
    await player.press("ArrowRight", "s", "Space", "Space", "Space");
    await textOf(player, ".editor-warnings").toContain("Deadly start");
    await player.press("Control+z", "Control+z", "Control+Shift+z", "n");
    await setField(player, "Width", "600");
    await setField(player, "Width", "5");
    await setField(player, "Score to win", "4");
    await player.field("Wrap round the edges").check();
    await player.press("Escape", "u");
    await player.reload();
    await textOf(player, ".editor-warnings").toBe("1 cell sealed off");
    const { width, starts, rules } = parseLevel(await draftText(player));
    expect({ width, starts, rules }).toEqual({
      width: 5,
      starts: [{ x: 3, y: 2, direction: "down" }],
      rules: { goal: 4 },
    });
  });

  it("draws by mouse and by touch, and a pinch zooms without drawing", async () => {
    const player = await open(`${EDITOR}#level=${SAMPLE_PACKED}`, PHONE);
    const { page } = player;
    await player.click("Dismiss");
    const at = await cellsOf(player, 8);
    await player.touch("touchStart", at(2, 2));
    await player.touch("touchMove", at(4, 2));
    await player.touch("touchEnd");
    await page.mouse.click(...at(0, 0), { button: "right" });
    await player.click("Food");
    await player.click("Apple");
    await page.mouse.click(...at(7, 1));
    const drawn = [".#######", "..>...**", ".A###.A.", "########"];
    expect(await mapOf(player)).toEqual(drawn);

    await player.touch("touchStart", at(3, 1));
    await player.touch("touchStart", at(3, 1), at(4, 1));
    await player.touch("touchMove", at(1, 1), at(6, 1));
    await player.touch("touchEnd");
    await player.frames(1);
    const { board, canvas } = await measureBoard(player);
    expect(board.width).toBe(canvas.width);
    expect(await mapOf(player)).toEqual(drawn);
    const edges = await page
      .locator("button")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
    expect(Math.max(...edges)).toBeLessThanOrEqual(PHONE.viewport.width);
  });

  it("reads version 1 of what it stores, and shares it without a clipboard", async () => {
    const before = () => delete Navigator.prototype.clipboard;
    const player = await open(EDITOR, { stored: SAMPLE_STORED, before });
    await textOf(player, ".editor-warnings").toContain("Portal needs a partner");
    await player.click("Share");
    await player.click("Copy link");
    const link = new URL(
      await player.field("Link").evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd)),
    );
    expect(link.search).toBe("?game=level");
    expect(unpackLevel(link.hash.replace("#level=", ""))).toEqual(parseLevel(SAMPLE_TEXT));
    const [file] = await Promise.all([player.page.waitForEvent("download"), player.click("Save as a file")]);
    expect(await readFile(await file.path(), "utf8")).toBe(SAMPLE_TEXT);

    await player.press("Escape");
    await player.click("My levels");
    await player.click("Delete “Lane”");
    expect(await keptNames(player)).toEqual([]);
    await player.page.locator("dialog").getByRole("button", { name: "Undo" }).click();
    await player.page.getByRole("button", { name: /^Lane/ }).click();
    await textOf(player, ".editor-note").toContain("Your draft “작은 정원” is in My levels.");
    expect(await mapOf(player)).toEqual([">...", "...."]);
    expect((await stored(player, "ouro.levels"))[0].text).toBe(SAMPLE_TEXT);
  });

  it("opens what is dropped, pasted or picked, and says why it cannot", async () => {
    const player = await open();
    await send(player, "drop", SAMPLE_TEXT.replace("작은 정원", MARKUP), "garden.txt");
    await textOf(player, ".editor-note").toContain(`Opened “${MARKUP}”`);
    await send(player, "paste", "ouro level 1\ngoal: lots\nmap:\n>.\n..");
    await textOf(player, "[role=alert]").toMatch(/line 2, column 7.*goal/i);
    await send(player, "paste", `http://localhost/?game=level#level=${SAMPLE_PACKED.slice(0, -9)}`);
    await textOf(player, "[role=alert]").toContain("cut short");
    await player.click("My levels");
    const pick = (buffer: Buffer) =>
      player.page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    await pick(Buffer.alloc(4 * 2 ** 20 + 1));
    await textOf(player, "[role=alert]").toContain("the limit is 4,194,304");
    expect(await draftText(player)).toContain(MARKUP);
    await pick(Buffer.from(`\ufeff${SAMPLE_TEXT}`, "utf16le"));
    await eventually(() => draftText(player)).toBe(SAMPLE_TEXT);
  });

  it("opens a map in another encoding, and says to save it as UTF-8", async () => {
    const player = await open(EDITOR);
    await player.click("My levels");
    const buffer = Buffer.from("name: \xb9\xec\n####\n#>.#\n####", "latin1");
    await player.page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
    await textOf(player, ".editor-note").toContain("save it as UTF-8");
    expect(await mapOf(player)).toContain("#>.#");
  });

  it("takes a name of 1,000 emoji, and no more", async () => {
    const player = await open(EDITOR);
    await player.click("My level: name and rules");
    await player.page.getByLabel("Name", { exact: true }).fill("🐍".repeat(1001));
    await player.press("Tab");
    await eventually(() => draftText(player)).toContain(`name: ${"🐍".repeat(1000)}\n`);
  });

  it("plays the draft at once, and can still undo afterwards", async () => {
    const player = await open(EDITOR);
    const [link] = await Promise.all([
      player.page.waitForEvent("framenavigated").then((frame) => new URL(frame.url())),
      player.press("Space", "p"),
    ]);
    expect(link.search).toBe("?game=level&from=editor");
    expect(unpackLevel(link.hash.replace("#level=", "")).walls).toEqual([{ x: 0, y: 0 }]);
    await eventually(() => player.page.locator(".editor").count()).toBe(0);
    await player.page.goBack();
    await player.click("Undo");
    expect((await mapOf(player))[0]).toBe(".".repeat(17));
  });

  it("loses neither tab's work when two change the same level", async () => {
    const first = await open(EDITOR);
    await first.press("Space", "k");
    const page = await first.page.context().newPage();
    const second = new Player(page, first.devtools, first.page.url());
    await second.visit();
    await second.press("ArrowRight", "Space", "k");
    await eventually(async () => (await mapOf(first))[0]).toMatch(/^##\./);
    await first.press("ArrowRight", "ArrowRight", "Space", "k", "ArrowRight", "Space");
    await eventually(async () => (await mapOf(second))[0]).toMatch(/^#\.##\./);
    await second.press("ArrowRight", "Space");
    const rows = (await stored(second, "ouro.levels")).map(({ text }) => text.split("map:\n")[1].slice(0, 4));
    expect(rows).toEqual(["#.##", "#.#.", "##.."]);
  });
});

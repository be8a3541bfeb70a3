import { expect, it } from "vitest";
import { LANGUAGES } from "../../web/app/language/languages.ts";
import { SAMPLE_LINK } from "../support/replays.ts";
import { describePage, STANDARD } from "./support/page.ts";
import { eventually } from "./support/user.ts";

const TAGS = Object.keys(LANGUAGES);
const wordsOf = async (tag) => (await LANGUAGES[tag].load()).catalogue;
const languageOf = ({ page }) => page.getAttribute("html", "lang");

function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Blocked", "SecurityError");
    },
  });
}

/** From a page in English. Leaves the settings closed. */
async function choose(user, tag) {
  await user.click("Settings");
  await user.page.getByRole("tab", { name: "General" }).click();
  await user.field("Language").selectOption({ label: LANGUAGES[tag].name });
  await user.click((await wordsOf(tag)).settings.done);
}

describePage("languages", (open) => {
  it.for(TAGS)("opens in %s for a browser that asks for it, and fetches no other", async (locale) => {
    const asked = [];
    const user = await open("?page=records", { locale, site: { intercept: ({ url }) => void asked.push(url) } });
    const { site, records } = await wordsOf(locale);
    expect(await languageOf(user)).toBe(locale);
    expect(await user.page.getAttribute("meta[name=description]", "content")).toBe(site.description);
    expect(await user.text("h1")).toBe(records.title);
    expect(await user.text()).toContain((await wordsOf(locale)).records.none);
    expect(TAGS.filter((tag) => asked.some((url) => url.includes(`/assets/${tag}-`)))).toEqual([locale]);
  });

  it.for(TAGS)("changes to %s in the middle of a game, with storage blocked", async (tag) => {
    const user = await open(STANDARD, { before: blockStorage });
    await user.eat();
    const before = await user.game();
    await choose(user, tag);
    await user.button((await wordsOf(tag)).menu.resume).waitFor();
    expect([await languageOf(user), await user.game()]).toEqual([tag, before]);
  });

  it.for([
    ["ko-KR", "게임을 열 수 없습니다: 레벨 링크가 잘렸습니다. 끝까지 복사하세요."],
    ["ja-JP", "ゲームを開けません：レベルのリンクが途中で切れています。最後までコピーしてください。"],
    ["zh-CN", "无法打开游戏：关卡链接不完整，请完整复制。"],
    ["zh-TW", "That game cannot be opened: the level’s link is cut short; copy the whole of it."],
  ])("tells a browser in %s why a link does not open", async ([locale, words]) => {
    const user = await open("?game=level#level=10026yy8", { locale });
    await eventually(() => user.text(".notice")).toContain(words);
  });

  it("keeps the choice, with a version", async () => {
    const tag = TAGS.at(-1);
    const user = await open("", { locale: "fr" });
    await choose(user, tag);
    expect(JSON.parse((await user.stored())["ouro.language"])).toEqual({ version: 1, data: tag });
    await user.reload();
    await eventually(() => languageOf(user)).toBe(tag);
  });

  it("says in words that no catalogue came", async () => {
    const intercept = ({ url }, response) => url.includes("/en-") && response.writeHead(404).end();
    const user = await open("", { site: { intercept }, logs: /Failed to load/ });
    expect(await user.text("[role=alert]")).toContain("could not be loaded");
  });
});

describePage("a change of language in a game", (open) => {
  it.for([
    ["Snake", STANDARD],
    ["a level", "?game=level&campaign=1"],
    ["the daily game", "?game=daily&kind=snake"],
    ["the shooter", "?game=shooter"],
    ["a replay", SAMPLE_LINK.replace("?", "?back=records&")],
    ["a race", SAMPLE_LINK.replace("?", "?as=race&")],
  ])("reaches the title, the way back and the brief of %s", async ([, link]) => {
    const user = await open(link);
    await choose(user, "ko");
    const labels = await user.page.locator(".bar h1, .bar button, .brief").allTextContents();
    expect(labels.filter((label) => !/\p{Script=Hangul}/u.test(label))).toEqual([]);
  });

  it("takes up a level that was left in another, under its new name", async () => {
    const user = await open("?game=level&campaign=1");
    await user.press("Space");
    await user.ticks(2);
    await choose(user, "ko");
    await user.reload();
    expect([await user.screen(), await user.tick()]).toEqual(["paused", 2]);
    await user.page.evaluate(() => localStorage.removeItem("ouro.language"));
    await user.visit("?page=records");
    await eventually(() => user.text()).toMatch(/First bite/i);
  });
});

import { afterEach, describe, expect, it, vi } from "vitest";
import { matchLanguage } from "../../../web/app/language/languages.ts";

const OFFERED = ["en", "ko", "ja", "zh-Hans"];

it.for([
  [["ko-KR", "en"], "ko"],
  [["JA"], "ja"],
  [["en-GB", "ja"], "en"],
  [["fr", "de", "ja-JP", "en"], "ja"],
  [["zh"], "zh-Hans"],
  [["zh-CN"], "zh-Hans"],
  [["zh-SG"], "zh-Hans"],
  [["zh-Hans-HK"], "zh-Hans"],
  [["zh-TW", "ja"], "ja"],
  [["zh-HK"], undefined],
  [["kok"], undefined],
  [["", "not a tag", "ko"], "ko"],
  [[], undefined],
])("matches %j with %s", ([wanted, tag]) => expect(matchLanguage(wanted, OFFERED)).toBe(tag));

/** A page whose catalogues say only which language they are. `arrive` may delay or fail one. */
async function openPage({ languages, stored, arrive = () => {} }) {
  const fetched = [];
  const rowOf = (tag) => ({
    async load() {
      fetched.push(tag);
      await arrive(tag);
      return { catalogue: { site: { description: tag }, bench: { title: tag } } };
    },
  });
  const [html, meta, events] = [{}, {}, new EventTarget()];
  const setAttribute = (name, value) => Object.assign(meta, { [name]: value });
  vi.stubGlobal("document", { documentElement: html, querySelector: () => ({ setAttribute }) });
  vi.stubGlobal("navigator", { languages });
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  // It cannot be written, as when storage is blocked.
  vi.stubGlobal("localStorage", { getItem: () => (stored ? JSON.stringify({ version: 1, data: stored }) : null) });
  vi.resetModules();
  const LANGUAGES = Object.fromEntries(OFFERED.map((tag) => [tag, rowOf(tag)]));
  vi.doMock("../../../web/app/language/languages.ts", async (original) => ({ ...(await original()), LANGUAGES }));
  const choice = await import("../../../web/app/language/choice.ts");
  const { text } = await import("../../../web/app/language/index.ts");
  await choice.startLanguage();
  const settled = () => new Promise((done) => setTimeout(done));
  const choose = (tag) => settled(choice.languageChoice.update(() => tag));
  const shown = () => [...new Set([html.lang, meta.content, text.site.description])].join();
  return { ...choice, text, fetched, events, choose, settled, shown };
}

const failing = (which) => (tag) => which.test(tag) && Promise.reject(new TypeError("Load failed"));

describe("the page's language", () => {
  afterEach(() => vi.unstubAllGlobals());

  it.for([
    [["ko"], undefined, "ko"],
    [["fr"], undefined, "en"],
    [["ko"], "ja", "ja"],
    [["ko"], "auto", "ko"],
    [["ko"], "constructor", "ko"],
  ])("for a browser in %j and a choice of %s is %s, and nothing else is fetched", async ([languages, stored, tag]) => {
    const page = await openPage({ languages, stored });
    expect([page.shown(), page.fetched]).toEqual([tag, [tag]]);
  });

  it("changes without storage, in tables that modules have kept too", async () => {
    const page = await openPage({ languages: ["ko"] });
    const { bench } = page.text;
    expect(bench.title).toBe("ko");
    await page.choose("ja");
    expect([page.shown(), bench.title]).toEqual(["ja", "ja"]);
    await page.choose("auto");
    expect([page.shown(), bench.title]).toEqual(["ko", "ko"]);
  });

  it("follows the browser's while it is automatic", async () => {
    const page = await openPage({ languages: ["ko"] });
    navigator.languages = ["zh-CN"];
    await page.settled(page.events.dispatchEvent(new Event("languagechange")));
    expect(page.shown()).toBe("zh-Hans");
  });

  it("is the last one chosen, though an earlier one comes later", async () => {
    const late = [];
    const arrive = (tag) => tag === "ko" && new Promise((done) => late.push(done));
    const page = await openPage({ languages: ["en"], arrive });
    await page.choose("ko");
    await page.choose("ja");
    await page.settled(late[0]());
    expect(page.shown()).toBe("ja");
  });

  it("falls back to English for a catalogue that does not come", async () => {
    const page = await openPage({ languages: ["ko"], arrive: failing(/ko/) });
    expect([page.shown(), page.hasLanguageFailed()]).toEqual(["en", true]);
    await expect(openPage({ languages: ["ko"], arrive: failing(/./) })).rejects.toThrow("Load failed");
  });

  it("asks again at the next key for a catalogue that did not come", async () => {
    let isDown = true;
    const page = await openPage({ languages: ["ko"], arrive: (tag) => isDown && failing(/ko/)(tag) });
    isDown = false;
    await page.settled(page.events.dispatchEvent(new Event("keydown")));
    expect([page.shown(), page.hasLanguageFailed()]).toEqual(["ko", false]);
  });

  it("stays as it is when a newly chosen one does not come", async () => {
    const page = await openPage({ languages: ["ko"], arrive: failing(/ja/) });
    await page.choose("ja");
    expect([page.shown(), page.hasLanguageFailed()]).toEqual(["ko", true]);
    await page.choose("en");
    expect([page.shown(), page.hasLanguageFailed()]).toEqual(["en", false]);
  });
});

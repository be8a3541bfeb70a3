import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { LANGUAGES } from "../../web/app/language/languages.ts";
import { describePage } from "./support/page.ts";

const BUDGET = 150_000;
const SITE = new URL("../../dist/site/", import.meta.url);
/** A browser with a window asks for these too. */
const ALWAYS = ["icon.svg", "manifest.webmanifest"];

const starts = Object.keys(LANGUAGES).flatMap((locale) => ["", "?game=snake"].map((query) => ({ locale, query })));

describePage("the first load", (open) => {
  it.for(starts)("is within the budget in $locale at $query, and enough to play", async ({ locale, query }) => {
    const requests = [];
    let isCutOff = false;
    function intercept({ url }) {
      if (!isCutOff) requests.push(url.split("?")[0].slice(1) || "index.html");
      // Whatever is asked for from then on never comes.
      return isCutOff;
    }
    const user = await open(query, { locale, site: { intercept } });
    await user.page.waitForLoadState("networkidle");
    isCutOff = true;
    if (!query) await user.press("Space");
    await user.eat();
    expect(await user.page.getAttribute("html", "lang")).toBe(locale);

    expect(requests, "nothing is fetched twice").toEqual([...new Set(requests)]);
    const asked = new Set([...requests, ...ALWAYS]);
    const sizes = Object.fromEntries(
      [...asked].map((file) => [file, gzipSync(readFileSync(new URL(file, SITE))).length]),
    );
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    console.log(`${total} bytes in ${asked.size} files, in ${locale} at /${query}`);
    expect(total, JSON.stringify(sizes, null, 1)).toBeLessThanOrEqual(BUDGET);
    expect([...asked].filter((file) => file.endsWith(".wasm"))).toHaveLength(1);
  });
});

import { readFile } from "node:fs/promises";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { describeInBrowser, launchBrowser, type Site, serveSite } from "./support/browser.ts";

describeInBrowser("the Benchmark page", () => {
  let browser: Browser;
  let site: Site;
  beforeAll(async () => {
    [browser, site] = await Promise.all([launchBrowser(), serveSite({ base: "/games/ouro/" })]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  async function open(chips = [], using = browser) {
    const page = await using.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(`${site.url}?page=bench`);
    await page.getByRole("radio", { name: "0.4 s" }).check();
    for (const chip of await page.getByRole("checkbox").all())
      await chip.setChecked(chips.includes(await chip.locator("..").innerText()));
    return page;
  }

  const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

  async function exported(page, format) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, `Export ${format}`)]);
    return readFile(await download.path(), "utf8");
  }

  it("measures what was chosen, draws it and exports it", async () => {
    const page = await open(["Rows", "Columns", "16²", "64²"]);
    await press(page, "Run");
    await page.getByText("Done.").waitFor();
    await page.locator(".bench-chart canvas").waitFor();
    expect(await page.locator(".bench-table tbody tr").count()).toBe(6);

    const { measurements } = JSON.parse(await exported(page, "JSON"));
    expect(measurements.map(({ scenario, size }) => `${scenario} ${size}`)).toEqual([
      "rows 16",
      "rows 64",
      "columns 16",
      "columns 64",
    ]);
    const lines = (await exported(page, "CSV")).trim().split("\r\n");
    expect(lines).toHaveLength(13);
    expect(lines[1]).toContain(`rows,16,tick,core,${measurements[0].results[0].ns},`);
  });

  it("stops its workers when asked, and keeps the results so far", async () => {
    const page = await open(["Rows", "Leaks", "Snapshots", "16²", "4,096²"]);
    await press(page, "Run");
    await page.locator(".bench-table").waitFor();
    await press(page, "Stop");
    await page.getByText("Stopped.").waitFor();
    await expect.poll(() => page.workers().length).toBe(0);
    expect(await page.locator(".bench-table tbody tr").count()).toBeGreaterThan(0);
  });

  it("cannot be run with nothing to measure", async () => {
    const page = await open(["Whole game", "4,096²"]);
    expect(await page.getByRole("status").innerText()).toContain("Choose a scenario");
    expect(await page.getByRole("button", { name: "Run" }).isDisabled()).toBe(true);
  });

  it("says so when memory runs out, and goes on", async () => {
    const small = await launchBrowser({ flags: ["--js-flags=--wasm-max-mem-pages=256"] });
    onTestFinished(() => small.close());
    const page = await open(["Rows", "Memory", "16²", "4,096²"], small);
    await press(page, "Run");
    await page.getByText("Done.").waitFor();
    expect(await page.getByRole("alert").innerText()).toContain("ran out of memory at 4,096²");
    const { measurements } = JSON.parse(await exported(page, "JSON"));
    expect(measurements.map(({ outOfMemory }) => outOfMemory)).toEqual([false, true, false, true]);
  });

  it("measures frames, and exports them too", async () => {
    const page = await open();
    await press(page, "Measure frames");
    const view = await page.locator(".bench-frames tbody th").first().innerText();
    await press(page, "Stop");
    expect(JSON.parse(await exported(page, "JSON")).frames[0]).toMatchObject({ view, medianMs: expect.any(Number) });
    expect(await page.locator(".bench-frames tbody tr").first().innerText()).toMatch(/4 ms, (met|missed)/);
  });
});

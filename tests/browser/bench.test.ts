import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { SHORT_SET } from "../../web/bench/runner.ts";
import { MIXED, measured, STORED_RUNS, savedRun } from "../support/bench-runs.ts";
import { describePage } from "./support/page.ts";
import { eventually } from "./support/user.ts";

const BENCH = "?page=bench";

/** The test answers in the worker's place, so it decides what is measured and when. */
function scriptWorker() {
  window.Worker = class {
    postMessage(request) {
      window.worker = Object.assign(this, { request });
    }
    terminate() {
      this.hasEnded = true;
    }
  };
}

const send = (page, data) => page.evaluate((data) => worker.onmessage({ data }), data);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const textOf = (page, selector) => eventually(async () => (await page.locator(selector).allInnerTexts()).join("\n"));
const card = (page, name) => page.locator(".bench-card", { has: page.getByRole("heading", { name, exact: true }) });

async function runShortSet(page, times, count = SHORT_SET.length) {
  await press(page, "Run");
  for (const { scenario, size } of SHORT_SET.slice(0, count))
    await send(page, { measurement: measured(scenario, size, times) });
}

async function choose(page, chips) {
  await page.getByText("Options", { exact: true }).click();
  await page.getByRole("radio", { name: "0.4 s" }).check();
  for (const chip of await page.getByRole("checkbox", { checked: true }).elementHandles()) await chip.uncheck();
  for (const name of chips) await page.getByRole("checkbox", { name, exact: true }).check();
}

async function exported(page, format) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, `Export ${format}`)]);
  return readFile(await download.path(), "utf8");
}

function openFile(page, content) {
  const buffer = Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  return page.locator("[type=file]").setInputFiles({ name: "<b>run.json", mimeType: "application/json", buffer });
}

describePage("the Benchmark page", (open) => {
  it("runs the short set with one button, answers in words and keeps the run", async () => {
    const { page } = await open(BENCH, { before: scriptWorker });
    await runShortSet(page, { core: 10, javascript: 14 });
    expect(await page.evaluate(() => [worker.request.jobs, worker.hasEnded])).toEqual([SHORT_SET, true]);
    const answer =
      /On this device.*WebAssembly is 1\.4× as fast as the best JavaScript.*loses in nothing.*cannot run native/s;
    await textOf(page, ".bench-answer").toMatch(answer);
    await page.reload();
    await textOf(page, ".bench-answer").toMatch(answer);
    expect(await page.locator(".bench-partial").count()).toBe(0);
  });

  it("says where it loses and what is inconclusive, and draws the winner first", async () => {
    const { page } = await open(BENCH, { stored: STORED_RUNS });
    await textOf(page, ".bench-answer").toMatch(
      /1\.25× as fast.*loses at Single ticks \(512²\)\. Inconclusive: Columns \(4,096²\).*not be measured: Last foods.*close other programs/s,
    );
    const [win, loss, draw] = ["Rows", "Single ticks", "Columns"].map((name) => card(page, name));
    expect(await loss.innerText()).toContain("WebAssembly takes 1.5× (1.46–1.55) as long as tuned JavaScript.");
    expect(await loss.locator("li:first-child.winner").innerText()).toMatch(/JavaScript\s+20 ns/);
    expect(await draw.locator(".bench-finding").innerText()).toMatch(/^Inconclusive/);
    expect(await draw.locator(".winner").count()).toBe(0);
    const [first, second] = await win.locator(".bench-bar").evaluateAll((bars) => bars.map((bar) => bar.offsetWidth));
    expect(first / second).toBeCloseTo(1.4, 1);
    await win.getByText("Figures").click();
    expect(await win.locator("tbody tr").nth(1).innerText()).toMatch(/14 ns\s+1\.4\s+1\.36–1\.44/);
    expect(await card(page, "Last foods").innerText()).toContain("Too short");
  });

  it.for([
    ["Stop", (page) => press(page, "Stop")],
    ["a reload", (page) => page.reload()],
    ["a failure", (page) => send(page, { failure: "it broke" })],
    [
      "leaving",
      async (page) => {
        await press(page, "Home");
        await press(page, "Benchmark");
        expect(await page.evaluate(() => worker.hasEnded)).toBe(true);
      },
    ],
  ])("marks a run that was cut by %s as partial", async ([, cut]) => {
    const { page } = await open(BENCH, { before: scriptWorker });
    await runShortSet(page, { core: 10, javascript: 14 }, 2);
    await cut(page);
    await textOf(page, ".bench-partial").toBe(`Partial run: 2 of ${SHORT_SET.length} measurements`);
    expect(JSON.parse(await exported(page, "JSON")).partial).toBe(true);
  });

  it("keeps a whole run through later ones that are stopped, and compares with it", async () => {
    const { page } = await open(BENCH, { before: scriptWorker });
    await runShortSet(page, { core: 10, javascript: 14 });
    await press(page, "Run");
    await press(page, "Stop");
    await textOf(page, ".bench-headline").toContain("1.4× as fast");
    for (const core of [7, 5]) {
      await runShortSet(page, { core, javascript: 14 }, 1);
      await press(page, "Stop");
    }
    await textOf(page, ".bench-changes li").toMatch(/JavaScript: 1\.4× → 2\.8×\s+The last run is 2× \(/);
  });

  it("opens the command's run and its own export, and compares them with the last", async () => {
    const { page } = await open(BENCH, { stored: STORED_RUNS });
    const own = await exported(page, "JSON");
    await openFile(page, savedRun([measured("rows", 512, { core: 11, native: 10, javascript: 44 }), MIXED[1]]));
    await textOf(page, ".bench-answer").toMatch(/^<b>run\.json · Abacus.*takes 1\.1× as long as native code/s);
    await textOf(page, ".bench-changes li").toMatch(/Rows.*takes 2\.86×.*Single ticks.*No change beyond the noise/s);
    await page.getByRole("radio", { name: "The last run" }).check();
    await textOf(page, ".bench-answer").toMatch(/^On this device/);
    await openFile(page, own);
    await textOf(page, ".bench-answer").toMatch(/^<b>run\.json.*Partial run: 6 of 8.*1\.25× as fast/s);
  });

  it("refuses a bad file with the cause, and keeps what it shows", async () => {
    const { page } = await open(BENCH, { stored: STORED_RUNS });
    for (const [content, cause] of [
      [await exported(page, "CSV"), "is CSV"],
      ['{"measurements": [', "cut short"],
      [{ format: "ouro-export" }, "not a run of the benchmark"],
      [savedRun(MIXED, { format: 2 }), "newer Ouro"],
      [savedRun([]), "no measurements"],
      [savedRun([{ ...MIXED[0], size: -1 }]), /damaged.*size/],
      [" ".repeat(4 * 2 ** 20 + 1), "limit of 4 MiB"],
    ]) {
      await openFile(page, content);
      await textOf(page, ".bench-alert").toMatch(cause);
    }
    await textOf(page, ".bench-answer").toMatch(/^On this device.*1\.25× as fast/s);
  });

  it("offers only the boards that the device can hold", async () => {
    const before = () => Object.defineProperty(navigator, "deviceMemory", { value: 1 });
    const { page } = await open(BENCH, { before });
    await choose(page, ["Whole game", "4,096²"]);
    expect(await page.getByRole("checkbox", { name: "16,384²" }).count()).toBe(0);
    await textOf(page, ".bench-options [role=status]").toContain("Choose a scenario");
    expect(await page.getByRole("button", { name: "Run these" }).isDisabled()).toBe(true);
  });

  it("measures what was chosen in real workers, ends them, and exports it", async () => {
    const { page } = await open(BENCH, { realTime: true, site: { base: "/games/ouro/" } });
    await choose(page, ["Rows", "16²", "64²"]);
    await press(page, "Run these");
    await page.getByText("Done.").waitFor();
    await eventually(() => page.workers().length).toBe(0);
    const { measurements, partial } = JSON.parse(await exported(page, "JSON"));
    expect(partial).toBe(false);
    expect(measurements.map(({ scenario, size }) => `${scenario} ${size}`)).toEqual(["rows 16", "rows 64"]);
    // A busy machine may leave a measurement too short, and then it says so.
    for (const { results, tooShort } of measurements)
      expect(results.map(({ contender }) => contender)).toEqual(tooShort ? [] : ["core", "javascript", "tutorial"]);
    expect(await exported(page, "CSV")).toContain("\r\nrows,16,tick,");
  });

  it("measures frames, and exports them too", async () => {
    const { page } = await open(BENCH, { realTime: true });
    await page.getByText("Cost of a frame").click();
    await press(page, "Measure frames");
    const view = await page.locator(".bench-frames tbody th").first().innerText();
    await press(page, "Stop");
    expect(JSON.parse(await exported(page, "JSON")).frames[0]).toMatchObject({ view, medianMs: expect.any(Number) });
    expect(await page.locator(".bench-frames tbody tr").first().innerText()).toMatch(/4 ms, (met|missed)/);
  });
});

describePage(
  "the Benchmark page with little memory",
  (open) => {
    it("says so when memory runs out, and goes on", async () => {
      const { page } = await open(BENCH, { realTime: true });
      await choose(page, ["Rows", "Memory", "16²", "4,096²"]);
      await press(page, "Run these");
      await page.getByText("Done.").waitFor();
      expect(await page.getByRole("alert").innerText()).toContain("ran out of memory at 4,096²");
      const { measurements } = JSON.parse(await exported(page, "JSON"));
      expect(measurements.map(({ outOfMemory }) => outOfMemory)).toEqual([false, true, false, true]);
    });
  },
  { flags: ["--js-flags=--wasm-max-mem-pages=256"] },
);

import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeEach, describe, expect, it, vi } from "vitest";
import { planTasks } from "../../cli/bench/plan.ts";
import { SHORT_SET } from "../../web/bench/runner.ts";
import { MACHINE, measured, runOf } from "../bench/samples.ts";
import { expectError, ouro, start } from "./command.ts";

const folder = mkdtempSync(join(tmpdir(), "ouro-bench-files-"));
afterAll(() => rmSync(folder, { recursive: true }));

beforeEach(() => {
  vi.stubEnv("CC", "no-such-compiler");
  return () => vi.unstubAllEnvs();
});

function file(name, content?) {
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const QUICK = ["bench", "--scenarios", "rows", "--sizes", "16", "--time", "50"];
const jobsOf = (tasks) => tasks.map(({ scenario, size }) => ({ scenario: scenario.name, size }));

describe("what is measured", () => {
  it("is the short set, or what a saved run holds and can be run again", async () => {
    expect(jobsOf(await planTasks({}, {}))).toEqual(SHORT_SET);
    expect((await planTasks({ all: true }, {})).length).toBeGreaterThan(2 * SHORT_SET.length);
    const saved = runOf([measured("rows", 18, {}), measured("rows", 17, {}), measured("batch", 5, {})]);
    expect(jobsOf(await planTasks({}, {}, saved))).toEqual([{ scenario: "rows", size: 18 }]);
  });

  it("names rules alike in any order, and a level by what it holds", async () => {
    const rulesOf = async (flags) => (await planTasks({}, flags))[0].rules;
    expect(await rulesOf({ wrap: true, width: 30, walls: false })).toBe("no walls, width 30, wrap");
    const [open, walled] = [".....\n.>...\n.....\n.....\n", ".....\n.>...\n...#.\n.....\n"];
    const first = await rulesOf({ level: file("a.txt", open) });
    expect(await rulesOf({ level: file("b.txt", open) })).toBe(first);
    expect(await rulesOf({ level: file("a.txt", walled) })).not.toBe(first);
  });

  it("is the user's own rules beside the plain tick, if there are any", () => {
    const { stdout, stderr, status } = ouro("bench", "--wrap", "--width", "12", "--time", "50", "--json");
    expect(status, stderr).toBe(0);
    expect(JSON.parse(stdout).measurements).toMatchObject([
      { scenario: "own", size: 12, rules: "width 12, wrap", results: [{ contender: "core" }, { contender: "plain" }] },
    ]);
  });
});

describe("--out", () => {
  it("saves what --json prints, which --compare measures again", () => {
    const { stdout } = ouro(...QUICK, "--json", "--out", file("run.json"));
    expect(readFileSync(file("run.json"), "utf8")).toBe(stdout);
    const again = JSON.parse(ouro("bench", "--compare", file("run.json"), "--time", "50", "--json").stdout);
    expect(again).toMatchObject({ partial: false, comparison: { changes: [{ scenario: "rows", size: 16 }] } });
  });

  it("replaces a file only with --force", () => {
    expectError([...QUICK, "--out", file("old.CSV", "mine")], "the file exists already");
    expect(readFileSync(file("old.CSV"), "utf8")).toBe("mine");
    ouro(...QUICK, "--out", file("old.CSV"), "--force");
    expect(readFileSync(file("old.CSV"), "utf8")).toMatch(/^scenario,size,.*\r\nrows,16,tick,core,/);
  });

  /** Stops a run of the core alone, which never waits, once it has begun this measurement. */
  async function stopAt(number, out) {
    const sizes = Array.from({ length: 32 }, (_, i) => 16 + 2 * i).join();
    const time = number === 1 ? "60000" : "500";
    const { child, ended } = start("bench", "--scenarios", "ahead", "--sizes", sizes, "--time", time, "--out", out);
    child.stdout.resume();
    for (let seen = ""; !seen.includes(`[${number}/`); ) seen += await once(child.stderr, "data");
    child.kill("SIGINT");
    return ended;
  }

  it.skipIf(process.platform === "win32")("keeps what was measured before Ctrl-C, marked as partial", async () => {
    expect((await stopAt(2, file("cut.json"))).status).toBe(130);
    const { partial, planned, measurements } = JSON.parse(readFileSync(file("cut.json"), "utf8"));
    expect({ partial, planned, first: measurements[0].size }).toEqual({ partial: true, planned: 32, first: 16 });

    expect((await stopAt(1, file("none.json"))).stderr).toContain("nothing is saved");
    expect(existsSync(file("none.json"))).toBe(false);
  });
});

it("compares two saved runs, in any encoding that a shell writes", () => {
  const rows = (core, javascript) => measured("rows", 64, { core, javascript });
  const step = (core, javascript) => measured("step", 64, { core, javascript });
  const before = JSON.stringify(runOf([rows(2, 4), step(2, 1)]));
  const after = runOf([rows(6, 8), step(4, 2)], { planned: 3, machine: { ...MACHINE, runtime: "Node 24" } });
  const files = [file("1.json", Buffer.from(`\ufeff${before}`, "utf16le")), file("2.json", JSON.stringify(after))];
  const words = ouro("bench", "--compare", ...files).stdout.replace(/\s+/g, " ");
  expect(words).toContain("partial (2 of 3 measurements)");
  expect(words).toContain("rows 64 speed over javascript 2× 1.33× 0.667× 0.606 to 0.733 slower");
  expect(words).toContain("The machines differ (runtime: Node 22, then Node 24)");
  expect(words).toContain("The core is slower in rows at 64. No other change is beyond the noise.");
});

const OWN = JSON.stringify(runOf([measured("own", 20, { core: 1 }, { rules: "wrap" })]));

it.each([
  [["--out", "run.txt"], "--out must be the name of a .json or .csv file"],
  [["--out", file("no/run.json")], "its folder does not exist"],
  [["--force"], "--force goes with --out"],
  [["--compare", file("missing.json")], "missing.json: there is no such file"],
  [["--compare", file("huge.json", " ".repeat(2 ** 22 + 1))], "at most 4 MiB"],
  [["--compare", file("own.json", OWN)], "rules again, as flags: wrap"],
  [["--compare", "a", "b", "c"], "must be 1 or 2, not 3"],
  [["--compare", "a", "b", "--time", "50"], "takes no --time"],
  [["--wrap", "--sizes", "64"], "--width and --height"],
  [["--preset", "box", "--wrap"], "use --no-border"],
])("refuses before the run: %#", (args, message) => expectError(["bench", ...args], message));

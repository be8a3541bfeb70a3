import { csvParse } from "d3-dsv";
import { describe, expect, it } from "vitest";
import { judge } from "../../cli/bench/judge.ts";
import { describeReport } from "../../cli/bench/report.ts";
import { answerSentences } from "../../cli/bench/sentences.ts";
import { toCsv } from "../../web/bench/csv.ts";
import { readReport } from "../../web/bench/report.ts";
import { around, measured, runOf } from "./samples.ts";

const RUN = runOf([
  measured("rows", 64, { core: 2.5, native: 2, javascript: 3.5, tutorial: 4000 }),
  measured("snapshot", 64, { core: 12, native: 1, javascript: 4, tutorial: 3 }),
  measured("batch", 1024, { core: 20, javascript: 60 }),
  measured("columns", 64, { core: 5, native: 4, javascript: around(5.5, 0.5) }),
]);

const printed = (run, details = false) => describeReport(run, judge(run.measurements), details).join("\n");

describe("the printed report", () => {
  it("ends with the answer, against whichever JavaScript was best", () => {
    expect(answerSentences(RUN)).toEqual([
      "On this machine the core is 1.25× as fast as the best JavaScript: the median of 4 measurements, from 0.25× in snapshot at 64 to 3× in batch at 1024.",
      "It takes 1.25× the time of native code: the median of 3 measurements, from 1.25× in rows at 64 to 12× in snapshot at 64.",
      "It loses to JavaScript in snapshot at 64 (4× the time).",
      "Too close to call, against one contender or more: columns at 64. Close other programs and measure again with --time 4000.",
    ]);
    for (const details of [false, true]) expect(printed(RUN, details)).toMatch(/--time 4000\.$/);
  });

  it("has a sentence and bars for each measurement, with the quickest first", () => {
    expect(printed(RUN)).toMatch(/native +█{40} +2 ns a tick\n +core +█{32} +2.5 ns.*\n +javascript +█{22}▉ /);
    expect(printed(RUN)).toContain("The core is 1.4× as fast as tuned JavaScript (1.4 to 1.4).");
    expect(printed(RUN)).toContain("The core takes 4× the time of a tutorial's JavaScript (4 to 4).");
    expect(printed(RUN)).toContain("Against tuned JavaScript it is inconclusive: 1.1× as fast (0.55 to 1.65).");
  });

  it("shows the ratio of the times, also where the rounds' own ratios have another median", () => {
    const run = runOf([measured("rows", 64, { core: [1, 2, 4, 1, 2, 4], javascript: [3, 8, 2, 3, 8, 2] })]);
    expect(printed(run, true)).toMatch(/core +2 ns .*\n +javascript +3 ns +\S+ +\S+ +1.5 +0.5 to 4\n/);
  });

  it("answers for the user's own rules, alone or among other scenarios", () => {
    const own = measured("own", 20, { core: 6, plain: 2 }, { rules: "wrap" });
    const answer = "own at 20: A tick takes 6 ns. It takes 3× the time of the plain rules (3 to 3).";
    expect(answerSentences(runOf([own]))).toEqual([answer]);
    expect(answerSentences(runOf([...RUN.measurements, own]))).toContain(answer);
  });

  it("gives a rule's cost as a time, also when it is inconclusive", () => {
    const run = runOf([measured("sprint", 512, { core: around(3, 0.5), plain: 2 })]);
    expect(printed(run)).toContain("It takes 1.5× the time of the plain rules (0.75 to 2.25), which is inconclusive.");
  });

  it("names no winner when nothing is beyond the noise", () => {
    expect(answerSentences(runOf([RUN.measurements[3]]))[0]).toContain("could not be told from the best JavaScript");
  });

  it("gives no figure and no verdict for what was too short to measure", () => {
    const run = runOf([measured("food", 4096, {}, { tooShort: true })]);
    expect(printed(run, true)).toMatch(/too short to measure.*0 met, 0 missed.*Nothing could be measured/s);
  });
});

it.each([
  [2, "met"],
  [1, "missed"],
  [around(1, 0.5), "inconclusive"],
  [around(2, 0.5), "inconclusive"],
])("judges a target by the whole interval: %#", (javascript, status) => {
  const judged = judge([measured("rows", 64, { core: 1, javascript })]).filter(({ value }) => value !== null);
  expect(judged).toMatchObject([{ scenario: "rows", size: 64, bound: "at least", status }]);
});

describe("a saved report", () => {
  const changed = (change) => {
    const copy = structuredClone(RUN);
    change(copy, copy.measurements[0].results);
    return JSON.stringify(copy);
  };

  it("is read back whole, and stays partial", () => {
    const run = runOf(RUN.measurements, { planned: 9 });
    expect(run.partial).toBe(true);
    expect(readReport(JSON.stringify(run))).toEqual(run);
    expect(csvParse(toCsv(run))[1]).toMatchObject({ contender: "native", ns: "2", low: "0.8", partialRun: "true" });
  });

  it("of release 0.1 opens, and gains intervals and ratios that agree with its times", () => {
    const result = (contender, rounds) => ({ contender, ns: 1, ratio: 7, partial: false, units: 9, rounds });
    const results = [result("core", Array(9).fill(2)), result("javascript", [1, 2, 3, 4, 5, 6, 7, 8, 9])];
    const measurements = [{ scenario: "rows", size: 64, unit: "tick", outOfMemory: false, tooShort: false, results }];
    const saved = { version: "0.1.0", machine: { cores: 4, runtime: "Firefox" }, timeMs: 400, rounds: 9, measurements };
    const report = readReport(JSON.stringify({ ...saved, frames: [] }));
    expect(report).toMatchObject({ format: 1, planned: 1, partial: false });
    expect(report.measurements[0].results[1]).toMatchObject({ ns: 5, ratio: 2.5, low: 1, high: 4 });
  });

  it.each([
    ["notJson", "cut short", JSON.stringify(RUN).slice(0, -9)],
    ["csv", "save the run as JSON", toCsv(RUN)],
    ["foreign", "not a benchmark report", "null"],
    ["foreign", "not a benchmark report", '{"version":"1.0.0"}'],
    ["newer", "format 2", changed((run) => (run.format = 2))],
    ["empty", "no measurements", changed((run) => (run.measurements = []))],
    ["damaged", "machine is missing", changed((run) => (run.machine = undefined))],
    ["damaged", "version must be one line", changed((run) => (run.version = "\x1b[2J"))],
    ["damaged", 'not "chess"', changed((run) => (run.measurements[0].scenario = "chess"))],
    ["damaged", "results[1].rounds[2] must be a number", changed((_, results) => (results[1].rounds[2] = 0))],
    ["damaged", "equally many rounds", changed((_, results) => results[1].rounds.pop())],
    ["damaged", "the core's result", changed((_, results) => results.shift())],
    ["damaged", "0 to 2000", changed((run) => (run.measurements = Array(2001).fill(0)))],
  ])("is refused as %s: %s", (fault, words, text) => {
    expect(() => readReport(text)).toThrow(expect.objectContaining({ fault, message: expect.stringContaining(words) }));
  });
});

import { describe, expect, it } from "vitest";
import { LatenessCounter } from "../../cli/load/measurements.ts";
import { describeLoad, judgeLoad } from "../../cli/load/report.ts";
import { expectError, ouro } from "./command.ts";

describe("ouro load", () => {
  it("plays in real rooms, reports, and stops by itself", () => {
    const { status, stdout } = ouro("load", "--rooms", "3", "--seconds", "7", "--json");
    expect(status).toBe(0);
    const report = JSON.parse(stdout);
    expect(report.samples.at(-1)).toMatchObject({ second: 7, rooms: 3, connections: 12 });
    expect(report.samples.map(({ liveBytes }) => Number(liveBytes > 0)).join("")).toBe("001001001");
    expect(report.turns).toBeGreaterThan(0);
    expect(report.sent.ticks).toBeGreaterThan(0);
    expect(report.received.ticks).toBeGreaterThan(report.sent.ticks * 3);
    expect(describeLoad(report).join("\n")).toMatch(/3 rooms of 4 players for 7 s.*not measured {2}growth/s);
  });

  it("misses each target that a run falls short of", () => {
    function verdicts(late: number, growth: number, connections: number) {
      const counter = new LatenessCounter();
      for (let tick = 0; tick < 1000; tick++) counter.add(tick < late ? 20 : 19.9);
      const samples = Array.from({ length: 9 }, (_, i) => {
        const bytes = i < 6 ? 100 : 100 + growth;
        const liveBytes = i % 3 === 2 ? bytes : null;
        return { second: i, rooms: 1, connections, liveBytes, residentBytes: bytes, processor: 0 };
      });
      return judgeLoad({ rooms: 1, seconds: 600, sent: counter.summary, samples }).map(({ status }) => status);
    }
    expect(verdicts(10, 4, 4)).toEqual(["met", "met", "met", "met"]);
    expect(verdicts(11, 6, 3)).toEqual(["missed", "missed", "missed", "missed"]);
  });

  it("refuses what it cannot run", () => {
    expectError(["load", "--rooms", "1001"], "--rooms must be a whole number from 1 to 1000");
    expectError(["load", "--seconds", "4"], "--seconds must be a whole number from 5 to 3600");
  });
});

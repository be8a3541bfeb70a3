import { spawnSync } from "node:child_process";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { LIMITS } from "../../web/engine/limits.ts";
import { expectError, ouro } from "./command.ts";

const hasCompiler = spawnSync("cc", ["--version"]).status === 0;

function withCompiler(name) {
  vi.stubEnv("CC", name);
  onTestFinished(() => void vi.unstubAllEnvs());
}

describe("ouro bench", () => {
  it.skipIf(!hasCompiler)("holds native code to the core's board in every scenario that it plays", () => {
    withCompiler("cc");
    const scenarios = "rows,columns,game,food,count,step,snapshot,memory";
    const { status, stdout, stderr } = ouro(
      "bench",
      "--scenarios",
      scenarios,
      "--sizes",
      "16,22",
      "--time",
      "150",
      "--json",
    );
    expect(status, stderr).toBe(0);
    expect(stderr).toContain("[16/16] memory at 22\n");
    const { native, measurements } = JSON.parse(stdout);
    expect(native.compiler).toContain("-O3");
    for (const { scenario, results } of measurements)
      expect(results.map(({ contender }) => contender)).toEqual(
        scenario === "memory" ? ["core"] : ["core", "native", "javascript", "tutorial"],
      );
  });

  it("says that native code is skipped without a compiler, and prints the rest", () => {
    withCompiler("no-such-compiler");
    const { status, stdout } = ouro("bench", "--scenarios", "rows", "--sizes", "64", "--time", "300", "--details");
    expect(status).toBe(0);
    expect(stdout).toContain('Native code is skipped: CC names "no-such-compiler", which could not be run');
    expect(stdout).toMatch(/core .*\n +javascript .*\n +tutorial /);
    expect(stdout).toMatch(/(met|missed|inconclusive) +rows +64 +speed over JavaScript's/);
    expect(stdout).not.toContain("native's");
    expect(stdout).toContain("\nOn this machine the core ");
  });

  it.each([
    ["--sizes 63", `each of --sizes must be an even number from 16 to ${LIMITS.snake.side}, not 63`],
    ["--sizes 14", "not 14"],
    [`--sizes ${LIMITS.snake.side + 2}`, `not ${LIMITS.snake.side + 2}`],
    ["--sizes 64,,128", 'not ""'],
    ["--sizes 1e3", 'not "1e3"'],
    [`--sizes ${Array(33).fill(16)}`, "at most 32"],
    ["--scenarios rows,row", 'each of --scenarios must be "rows", '],
    ["--scenarios game --sizes 512", "the scenario game takes sizes up to 128"],
    ["--scenarios game,arena --sizes 64,512", "--sizes has 512, which is too large for each of --scenarios"],
    ["--time 9", "--time must be"],
    ["--time 60001", "--time must be"],
  ])("refuses %s", (line, message) => expectError(["bench", ...line.split(" ")], message));
});

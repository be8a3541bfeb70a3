// What a user's own tests see of the built package, in each test runner.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND } from "./cli/command.ts";
import { userProject } from "./support/project.ts";

const { folder, run } = userProject("vitest", "jest", "jest-environment-jsdom", "@vitest");

const SET_UP = `
import { createBatch, createShooter, createSnake, parseLevel, playReplay } from "ouro-arcade";
const withApple = (x) => createSnake({ seed: 1, food: [{ x, y: 0 }] });
const shooter = (seed) => createShooter({ seed });
const snakeFrom = (y) => createSnake({ snakes: [{ body: [{ x: 1, y: 1 }, y ? { x: 1, y: 0 } : { x: 0, y: 1 }], direction: "right" }] }).snakes[0];
const SAME = [[withApple(1), withApple(1)], [shooter(1), shooter(1)], [snakeFrom(0), snakeFrom(0)]];
const DIFFERENT = [[withApple(1), withApple(2)], [shooter(1), shooter(2)], [snakeFrom(0), snakeFrom(1)]];
`;

const SUITE = `${SET_UP}
function failureOf(check) {
  try {
    check();
  } catch (error) {
    return error.message + "\\n" + (error.diff ?? diffOf(error));
  }
  throw new Error("It passed.");
}

test.each(["toEqual", "toStrictEqual", "toMatchObject"])("%s", (matcher) => {
  for (const [a, b] of SAME) expect(a)[matcher](b);
  for (const [a, b] of SAME) expect({ ...a })[matcher]({ ...b });
  for (const [a, b] of DIFFERENT) expect({ ...a }).not[matcher]({ ...b });
  const [apple, seed, body] = DIFFERENT.map(([a, b]) => failureOf(() => expect(a)[matcher](b)));
  expect(apple).toMatch(/- +"x": 2,\\n\\+ +"x": 1,/);
  expect(seed).toMatch(/- +"seed": 2,\\n\\+ +"seed": 1,/);
  expect(body).toMatch(/- +"y": 0,/);
});

test("partial matches", () => {
  for (const game of [withApple(1), shooter(1), snakeFrom(0)]) {
    expect(game).toMatchObject({ score: 0 });
    expect(game).toEqual(expect.objectContaining({ score: 0 }));
    expect(failureOf(() => expect(game).toMatchObject({ score: 5 }))).toMatch(/- +"score": 5,.*\\+ +"score": 0,/s);
  }
  expect(failureOf(() => expect(withApple(1)).toMatchObject({ snakes: [{ length: 4 }] }))).toMatch(/\\+ +"length": 3,/);
  expect(failureOf(() => expect(withApple(1)).toMatchObject({ stride: 0 }))).toMatch(/- +"stride": 0,/);
});

test("snapshots", () => {
  for (const game of [withApple(1), shooter(1), snakeFrom(0)]) expect(game).toMatchSnapshot();
});

test("the rest of the package", () => {
  const game = createSnake({ record: true, level: parseLevel(Uint8Array.of(62, 46, 46, 10, 46, 46, 46)) });
  game.restore(game.snapshot());
  game.step();
  expect(playReplay(game.replay())).toEqual(game);
  expect(createBatch({ count: 2, seed: 1 })).not.toEqual(createBatch({ count: 2, seed: 2 }));
});
`;

const VITEST = `
import { expect, test } from "vitest";
import { processError } from "@vitest/utils/error";
const diffOf = (error) => processError(error).diff;
${SUITE}`;
const JEST_ESM = `const diffOf = () => "";\n${SUITE}`;
const JEST = JEST_ESM.replace(/import (.*) from ("ouro-arcade")/, "const $1 = require($2)");
const jest = (environment: string) => ["node_modules/jest/bin/jest.js", "--env", environment, "--ci=false", "-u"];

test.each([
  ["vitest", VITEST, ["node_modules/vitest/vitest.mjs", "run", "-u"]],
  ["jest-node", JEST, jest("node")],
  ["jest-jsdom", JEST, jest("jsdom")],
  ["jest-esm", JEST_ESM, ["--experimental-vm-modules", ...jest("jsdom")]],
])("games compare by their state in %s", (name, code, command) => {
  const file = `${name}.test.js`;
  run(code, file, [...command, file]);
  const snapshot = readFileSync(join(folder, "__snapshots__", `${file}.snap`), "utf8");
  for (const shown of ['".*...............",', '"kind": "apple"', '"kind": "shooter"', '"body": [']) {
    expect(snapshot).toContain(shown);
  }
});

test("and in node:assert", () => {
  const printed = run(`${SET_UP}
import assert from "node:assert";
for (const [a, b] of SAME) assert.deepEqual(a, b), assert.deepStrictEqual(a, b);
for (const [a, b] of DIFFERENT) assert.notDeepEqual(a, b), assert.notDeepStrictEqual(a, b);
try {
  assert.deepStrictEqual(withApple(1), withApple(2));
} catch (error) {
  console.log(error.message);
}`);
  expect(printed).toMatch(/\+ +x: 1,\n- +x: 2,/);
});

describe("with little address space", () => {
  const PLAY = `const { createBatch, createSnake } = await import("ouro-arcade");
    console.log(createSnake({ width: 2000, height: 2000 }).tick, createBatch({ count: 3 }).count);`;

  test("the package loads on a host that refuses a large memory, as a phone may", () => {
    const printed = run(`const { Memory } = WebAssembly;
      WebAssembly.Memory = function (limits) {
        if (limits.maximum > 4096) throw new RangeError("Out of memory");
        return new Memory(limits);
      };
      ${PLAY}
      try { createSnake({ width: 16384, height: 16384 }); } catch (error) { console.log(error.message.slice(0, 13)); }`);
    expect(printed).toBe("0 3\nout of memory\n");
  });

  test.runIf(process.platform === "linux")("ulimit -v is named, with a flag that works", () => {
    const limited = (...flags: string[]) =>
      spawnSync(
        "sh",
        ["-c", 'ulimit -v 4000000 && exec "$@"', "sh", process.execPath, ...flags, "--input-type=module", "-e", PLAY],
        { cwd: folder, encoding: "utf8" },
      );
    const [, flag] = limited().stderr.match(/^OuroError: .* address space.*ulimit -v.* (--[\w-]+)$/m);
    expect(limited(flag).stdout).toBe("0 3\n");
    const command = spawnSync("sh", ["-c", 'ulimit -v 4000000 && exec "$@"', "sh", process.execPath, COMMAND, "run"]);
    expect(`${command.stderr}`).toMatch(/^.*address space.*\n$/);
  });
});

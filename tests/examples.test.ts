// Runs the docs' examples as they stand, in a project of their own that has the built package installed.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, userProject } from "./support/project.ts";

const { run } = userProject("vitest");

function examplesIn(page: string): string[] {
  return [...readFileSync(join(ROOT, page), "utf8").matchAll(/^```js\n(.*?)^```$/gms)].map(([, code]) => code);
}

const [position, lookAhead, learner, ...unrun] = examplesIn("docs/examples.md");

test("no example is left out", () => expect(unrun).toEqual([]));

test("the README's game is played to its score", () => {
  expect(run(examplesIn("README.md")[0])).toMatch(/\nscore 20, hash [0-9a-f]{16}\n$/);
});

test("the test of a position passes", () => {
  expect(run(position, "position.test.js", ["node_modules/vitest/vitest.mjs", "run"])).toMatch(/Tests +2 passed \(2\)/);
});

test("the bot that looks ahead reaches its goal", () => {
  expect(run(lookAhead)).toContain("won with a score of 30");
});

test("the learner's score rises far above random play's", () => {
  const scores = [...run(learner).matchAll(/score of ([\d.]+)/g)].map(([, score]) => Number(score));
  expect(scores).toHaveLength(7);
  expect(scores[0]).toBeLessThan(0.5);
  expect(scores.at(-1)).toBeGreaterThan(10);
});

test.each(examplesIn("docs/training.md"))("example %# of the batches' manual prints what its comment says", (code) => {
  expect(run(code)).toBe(code.split("// ").at(-1));
});

const REFERENCE = ["api", "api-shooter", "autopilot", "levels", "replays"].map((name) => `docs/${name}.md`);

test.each(REFERENCE)("the examples in %s run", (page) => {
  const examples = examplesIn(page);
  expect(examples).not.toEqual([]);
  for (const code of examples) run(code);
});

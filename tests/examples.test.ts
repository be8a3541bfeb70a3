// Runs the docs' examples as they stand, in a project of their own that has the built package installed.

import { spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { blocksIn } from "./support/pages.ts";
import { ROOT, userProject } from "./support/project.ts";

const { folder, run } = userProject();

const examplesIn = (page: string) => blocksIn(page, "js");
const exampleWith = (page: string, word: string) => examplesIn(page).find((code) => code.includes(word));

// These have their own tests.
const testing = examplesIn("docs/testing.md");
const lookAhead = exampleWith("docs/api.md", "function search");
const learner = exampleWith("docs/training.md", "function stateOf");
const [firstGame] = examplesIn("README.md");

test("the README's game is played to its score", () => {
  expect(run(firstGame)).toMatch(/\nscore 20, hash [0-9a-f]{16}\n$/);
});

test("the tests of rules as pictures pass", () => {
  expect(run(testing[0], "rules.test.js", ["--test", "rules.test.js"])).toMatch(/ pass 2\n/);
});

test("the bot fails on a seed, whose replay shows where it went wrong", () => {
  writeFileSync(join(folder, "greedy.mjs"), testing[1]);
  writeFileSync(join(folder, "bot.test.js"), testing[2]);
  const { status, stdout } = spawnSync(process.execPath, ["--test", "bot.test.js"], { cwd: folder, encoding: "utf8" });
  expect([status, stdout]).toEqual([1, expect.stringMatching(/losses.+seed-1-game-\d+\.txt/)]);
  expect(run(testing[3])).toMatch(/^At tick (\d+) it went \w+:\n([.o*^>v<]{17}\n){15}http:\S+\n$/);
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

/** One needs a server, and the other is followed step by step. Each has a test of its own. */
const TESTED_APART = ["docs/protocol.md", "docs/bots.md"];
const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)];
const OTHERS = PAGES.filter((page) => page.endsWith(".md") && !TESTED_APART.includes(page)).flatMap((page) =>
  examplesIn(page)
    .map((code, index) => ({ page, number: index + 1, code }))
    .filter(({ code }) => ![...testing, lookAhead, learner, firstGame].includes(code)),
);

test("every reference page has examples", () => {
  const pages = ["api", "levels", "replays", "training"].map((name) => `docs/${name}.md`);
  expect(OTHERS.map(({ page }) => page)).toEqual(expect.arrayContaining(pages));
});

test.each(OTHERS)("example $number of $page runs, and prints any output that it promises", ({ code }) => {
  const output = run(code);
  const promised = Array.from(code.matchAll(/^console\.log\(.*\); \/\/ (.*\n)/gm), ([, line]) => line).join("");
  if (promised) expect(output).toBe(promised);
});

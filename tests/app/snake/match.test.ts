import { expect, test } from "vitest";
import { afterRound, changeMatch, matchOf, roundOptions } from "../../../web/app/snake/rivals/match.ts";
import { createSnake } from "../../../web/engine/index.ts";

const roundAt = (link) => createSnake(roundOptions(link, matchOf(link)));
const headsOf = (game) => game.snakes.map(({ head }) => head);

test("the first round's seed chooses its rotation, and each later round adds one", () => {
  const firstStarts = new Set();
  for (const seed of ["5", "6", "7"]) {
    let link = { bots: "2", seed };
    let game = roundAt(link);
    firstStarts.add(JSON.stringify(headsOf(game)[0]));
    for (let round = 0; round < 4; round++) {
      const [first, ...rest] = headsOf(game);
      link = afterRound(link, game);
      game = roundAt(link);
      expect(headsOf(game)).toEqual([...rest, first]);
    }
  }
  expect(firstStarts.size).toBe(3);
});

test.each([
  [{ mode: "zen" }, "2-1-0-2"],
  [{ target: "5" }, "2-1-0-2"],
  [{ people: "3" }, "2-1-0-0-2"],
  [{ people: "1" }, "2-0-2"],
  [{ bots: "1" }, "2-1-0"],
  [{ target: "1" }, undefined],
])("a change to %o leaves the wins %s", (change, wins) => {
  const link = { people: "2", bots: "2", wins: "2-1-0-2" };
  expect(changeMatch(link, { ...link, ...change }).wins).toBe(wins);
});

test("a change after the match is decided begins a new one", () => {
  const link = { wins: "3-1" };
  expect(changeMatch(link, { ...link, target: "5" })).toEqual({ target: "5" });
});

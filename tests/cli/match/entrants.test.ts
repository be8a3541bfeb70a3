import { expect, it } from "vitest";
import { readEntrants } from "../../../cli/match/entrants.ts";

it("keeps a server's password out of both of its names", () => {
  const [{ name, shortName }] = readEntrants(["http://ann:se@cret@127.0.0.1:8000/v1"]);
  expect([name, shortName]).toEqual(["http://127.0.0.1:8000/v1", ":8000/v1"]);
});

it("tells servers on one host apart in their short names", () => {
  const entrants = readEntrants(["http://localhost:37657/old", "http://localhost:37657/new", "https://snake.test/v2"]);
  expect(entrants.map(({ shortName }) => shortName)).toEqual([":37657/old", ":37657/new", "snake.test/v2"]);
});

import { expect, it } from "vitest";
import { readEntrants } from "../../../cli/match/entrants.ts";

it("keeps a server's password out of both of its names", () => {
  const [{ name, shortName }] = readEntrants(["http://ann:se@cret@127.0.0.1:8000/v1"]);
  expect([name, shortName]).toEqual(["http://127.0.0.1:8000/v1", expect.stringMatching(/^127\.0\.0\.1/)]);
});

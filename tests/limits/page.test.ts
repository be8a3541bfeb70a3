import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { importEverything } from "../../web/app/records/transfer.ts";
import { packReplay, unpackReplay } from "../../web/app/replays/link.ts";
import { linkToDropped } from "../../web/app/replays/open.ts";
import { optionsOf } from "../../web/app/shooter/link.ts";
import { readLevel } from "../../web/app/snake/level-files.ts";
import { planOf } from "../../web/app/snake/link.ts";
import { myLevels, saveLevel } from "../../web/app/snake/my-levels.ts";
import { matchOf } from "../../web/app/snake/rivals/match.ts";
import { bests } from "../../web/app/storage/games.ts";
import { Stored } from "../../web/app/storage/stored.ts";
import { stubDatabase } from "../support/indexed-db.ts";
import { stubStorage } from "../support/local-storage.ts";
import { expectRefusal } from "../support/refusals.ts";
import { testLimit } from "./sides.ts";

const items = stubStorage();
stubDatabase();
const EXPORT = readFileSync(new URL("../samples/export-1.json", import.meta.url), "utf8");
const take = (...parts: BlobPart[]) => importEverything(new Blob(parts));
const exportOf = (name: string, json: string) =>
  `{"format":"ouro-export","version":1,"data":{"${name}":{"version":1,"data":${json}}}}`;

testLimit("what a link unpacks to", 1e6, "the limit of 1,000,000 bytes", (size) =>
  expect(unpackReplay(packReplay("x".repeat(size))).length).toBe(size),
);
testLimit("a link's packed value", 200_000, "the limit of 200,000 characters", (length) =>
  expect(unpackReplay(packReplay("x").padEnd(length, ")"))).toBe("x"),
);

test("no link is made that could not be opened", () => {
  const noise = (bytes: number) => randomBytes(bytes).toString("base64");
  const text = noise(145_000);
  expect(packReplay(text).length).toBeGreaterThan(190_000);
  expect(unpackReplay(packReplay(text))).toBe(text);
  expectRefusal(() => packReplay(noise(151_000)), "the limit of 200,000 characters");
});

testLimit("a match's people", 4, "from 1 to 4", (people) => matchOf({ people: String(people) }));
testLimit("a match's bots", 4, "from 0 to 4", (bots) => matchOf({ bots: String(bots) }));
testLimit("a match's rounds", 9, "from 1 to 9", (target) => matchOf({ target: String(target) }));
testLimit("a link's width", 32_768, "from 2 to 32768", (width) => planOf({ width: String(width) }));

test.for(["9", "x", " ,"])("two million of %j in any value of a link get a short refusal", (unit) => {
  const long = `${unit.repeat(2e6)}!`;
  for (const name of ["preset", "seed", "width", "mode", "with"]) expectRefusal(() => planOf({ [name]: long }), "");
  for (const name of ["mode", "difficulty", "stage", "practice"]) expectRefusal(() => optionsOf({ [name]: long }), "");
  for (const name of ["people", "strength", "wins"]) expectRefusal(() => matchOf({ [name]: long }), name);
});

test("40 MB that are pasted or dropped get a refusal", async () => {
  const pasted = "https://example.org/뱀".padEnd(4e7, "?");
  for (const arrival of [pasted, `${pasted}#level=1&replay=1`, new File([pasted], "large.txt")]) {
    for (const read of [readLevel, linkToDropped])
      await expect(read(arrival)).rejects.toHaveProperty("name", "OuroError");
  }
});

testLimit("kept levels", 200, "200", (count) => {
  myLevels.update(() => []);
  for (let i = 0; i < count; i++) saveLevel({ id: String(i), name: "", text: ">.\n.." });
  expect(myLevels.value).toHaveLength(count);
});

test("an import has at most 128 MiB", async () => {
  const file = Buffer.alloc(128 * 2 ** 20, " ");
  file.write(EXPORT);
  expect((await take(file)).unproven).toEqual([]);
  expect(bests.value["shooter/endless/normal"]).toBe(410);
  await expect(take(file, " ")).rejects.toThrow("the limit of 128 MiB");
});

test("an import has at most 1,000,000 values", async () => {
  // What an object has besides its known keys is passed over.
  const withValues = (count: number) => exportOf("preferences", `{"more":[${"0,".repeat(count - 9)}0]}`);
  await take(withValues(1e6));
  for (const count of [1e6 + 1, 1e7]) await expect(take(withValues(count))).rejects.toThrow("not an export");
});

test.for(["{},", "["])("an import of 128 MiB of %j is refused", async (unit) => {
  await expect(take(exportOf("levels", `[${"".padEnd(127 * 2 ** 20, unit)}{}]`))).rejects.toThrow("not an export");
});

test("an import with 400,000 bad entries is refused, and one with 100,000 scores is taken", async () => {
  await expect(take(exportOf("levels", `[${"{},".repeat(4e5)}{}]`))).rejects.toThrow("“levels” is damaged");
  const scores = Object.fromEntries(Array.from({ length: 1e5 }, (_, i) => [`game/${i}`, i]));
  await take(exportOf("bests", JSON.stringify(scores)));
  expect(bests.value["game/99999"]).toBe(99_999);
});

test("a stored item that fills the storage with bad entries keeps its good one", () => {
  const tallies = Object.fromEntries(Array.from({ length: 400_000 }, (_, i) => [i, i ? "" : 7]));
  items["ouro.deep"] = JSON.stringify({ version: 1, data: { tallies } });
  const schema = v.object({ tallies: v.record(v.string(), v.number()) });
  expect(new Stored("deep", 1, schema, { tallies: {} }, vi.fn()).value).toEqual({ tallies: { 0: 7 } });
});

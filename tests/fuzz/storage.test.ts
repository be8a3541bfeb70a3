import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, vi } from "vitest";
import { stubDatabase } from "../support/indexed-db.ts";
import { stubStorage } from "../support/local-storage.ts";
import { ENDED_SAMPLE, UNFINISHED_SAMPLE } from "../support/stored-samples.ts";
import { fuzz, isRefusal, refusal } from "./support/fuzz.ts";
import { among, asFile, editData, edits, mutatedText } from "./support/mutate.ts";

const EXPORT = readFileSync(new URL("../samples/export-1.json", import.meta.url), "utf8");
const WORDS = [...'{}[]",:', "null", "1e999", '"version":2,', '"data":', "\\u0000", "\\"];

const damaged = (json: string) =>
  fc.oneof(
    { weight: 3, arbitrary: edits(3).map((list) => JSON.stringify(editData(JSON.parse(json), list))) },
    mutatedText(fc.constant(json), WORDS),
  );

// The engine is loaded once, and keeps its one `OuroError`.
vi.mock("../../web/engine/index.ts", (original) => original());
vi.mock("../../web/engine/error.ts", (original) => original());
vi.mock("../../web/engine/replay/read.ts", (original) => original());
vi.mock("../../web/engine/replay/playback.ts", (original) => original());
vi.mock("../../web/engine/snake/options.ts", (original) => original());
vi.mock("../../web/app/snake/campaign/levels.ts", (original) => original());

/** The page's modules afresh, over these items and an empty database. */
async function openTab(items: Record<string, string>) {
  vi.resetModules();
  stubStorage(items);
  stubDatabase();
  return {
    ...(await import("../../web/app/records/transfer.ts")),
    ...(await import("../../web/app/records/archive.ts")),
    ...(await import("../../web/app/storage/games.ts")),
  };
}

/** Whatever got in, the page can go on: what it then writes reads back whole. */
async function checkSound(tab) {
  await tab.archive({ score: 5, ms: 1000, at: 1 });
  for (const stored of tab.EXPORTED) stored.update((value) => value);
  const before = JSON.parse(await tab.exportEverything()).data;
  const next = await openTab({ ...localStorage });
  for (const stored of next.EXPORTED) {
    if (stored.fault() === "newer") continue;
    assert.equal(stored.fault(), undefined, `${stored.name} does not read back`);
    if (before[stored.name]) assert.deepEqual(JSON.parse(JSON.stringify(stored.value)), before[stored.name].data);
  }
}

const imports = { weight: 0.3, reaches: { taken: 0.05, refused: 0.15 } };

fuzz("imports", imports, fc.tuple(asFile(damaged(EXPORT)), fc.boolean()), async ([file, isUsed], reach) => {
  const items = {};
  const tab = await openTab(items);
  const take = (bytes) => tab.importEverything(new Blob([bytes]));
  const state = async () => [{ ...items }, await tab.exportEverything()];
  if (isUsed) await take(EXPORT);
  const before = await state();
  if (isRefusal(await take(file).catch(refusal))) {
    assert.deepEqual(await state(), before);
    return reach("refused");
  }
  const once = await state();
  await take(file);
  assert.deepEqual(await state(), once, "a second import changed something");
  assert.deepEqual((await take(once[1])).unproven, []);
  await checkSound(tab);
  reach("taken");
});

const { records: _, ...parts } = JSON.parse(EXPORT).data;
const ITEMS = {
  ...Object.fromEntries(Object.entries(parts).map(([name, part]) => [`ouro.${name}`, JSON.stringify(part)])),
  "ouro.game.a": UNFINISHED_SAMPLE,
  "ouro.ended.b": ENDED_SAMPLE,
};
const oneDamaged = among(Object.keys(ITEMS)).chain((key) => fc.tuple(fc.constant(key), damaged(ITEMS[key])));

fuzz("stored items", { weight: 0.3, reaches: { read: 0.1, faulty: 0.15 } }, oneDamaged, async ([key, json], reach) => {
  const items = { ...ITEMS, [key]: json };
  const tab = await openTab(items);
  const fault = tab.EXPORTED.find(({ name }) => `ouro.${name}` === key)?.fault();
  for (const { name, value } of tab.EXPORTED) {
    if (name in parts && `ouro.${name}` !== key) expect({ value }).toMatchObject({ value: parts[name].data });
  }
  assert.equal(tab.unfinishedGames().length + tab.unfinishedFaults().length, 1);
  for (const game of tab.unfinishedGames()) await tab.discard(game);
  await checkSound(tab);
  if (fault) assert(Object.values(items).includes(json), "what could not be read was lost");
  reach(fault ? "faulty" : "read");
});

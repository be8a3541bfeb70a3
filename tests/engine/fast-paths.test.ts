// Compiles a core whose setup has words that no fast path knows, and counts the ticks that are played by rules.ts.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";
import { describe, expect, it } from "vitest";
import { Move, SetupWord } from "../../assembly/layout.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
// Enough for the last to need the upper half of a mask.
const NEW_WORDS = Array.from({ length: 16 }, (_, i) => `unknown${i}`);
const TICKS = 50;

const ENTRY = `
  export { allocate } from "./assembly/core/heap";
  export { create as pilotCreate, isOpen, run as pilotRun } from "./assembly/snake/autopilot/index";
  export { create as batchCreate, resetBatch, stepBatch } from "./assembly/snake/batch/index";
  export { create } from "./assembly/snake/lifetime";
  export { fullTicks } from "./assembly/snake/rules";
  export { run, step } from "./assembly/snake/run";
`;

const PATCHES = {
  "assembly/snake/autopilot/index.ts": (text) =>
    `${text}export function isOpen(pilot: Pilot): bool { return pilot.streets.isOpen; }`,
  "assembly/layout.ts": (text) => text.replace(/(enum SetupWord \{.*?)\n {2}count,/s, `$1\n${NEW_WORDS},count,`),
  "assembly/snake/rules.ts": (text) =>
    text.replace(/export function tick\(.*\{/, "export let fullTicks = 0;\n$& fullTicks++;"),
};

async function readSource(name) {
  if (name === "entry.ts") return ENTRY;
  const text = await readFile(ROOT + name, "utf8").catch(() => null);
  return PATCHES[name]?.(text) ?? text;
}

async function compile() {
  const outputs = new Map();
  const { error, stderr } = await asc.main(
    ["entry.ts", "--outFile", "out.wasm", "--runtime", "stub", "--enable", "simd", "--use", "abort="],
    { readFile: readSource, writeFile: (name, bytes) => void outputs.set(name, bytes) },
  );
  expect(error, String(stderr)).toBeNull();
  return (await WebAssembly.instantiate(outputs.get("out.wasm"))).instance.exports;
}

const core = await compile();

function copyIn(array) {
  const address = core.allocate(BigInt(array.byteLength));
  new Uint8Array(core.memory.buffer).set(new Uint8Array(array.buffer), address);
  return address;
}

/** A snake that heads up from the bottom of a board too large for the autopilot to search, with an apple in its way. */
function createGame(rule) {
  const words = new Array(SetupWord.count + NEW_WORDS.length).fill(0);
  for (const word of ["width", "height", "tickMs", "fastestTickMs"]) words[SetupWord[word]] = 200;
  for (const word of ["snakeCount", "foodCount", "listedApples", "listedStarts"]) words[SetupWord[word]] = 1;
  if (rule) words[SetupWord.count + NEW_WORDS.indexOf(rule)] = 1;
  const apple = 100 | (197 << 16);
  const head = 100 | (199 << 16);
  words.push(apple, Move.up, 0, 1, head);
  return core.create(copyIn(Uint32Array.from(words)), words.length, 1);
}

function repeat(play) {
  for (let i = 0; i < TICKS; i++) play();
}

const PLAYERS = {
  step: (game) => repeat(() => core.step(game, Move.up)),
  run: (game) => core.run(game, copyIn(new Uint8Array(TICKS).fill(Move.up)), TICKS),
  "the autopilot": (game) => core.pilotRun(core.pilotCreate(game, 0), TICKS),
  "a batch": (game) => {
    const batch = core.batchCreate(game, 1, 2, 1000, false);
    core.resetBatch(batch);
    repeat(() => core.stepBatch(batch));
  },
};

function countFullTicks(play, rule) {
  core.fullTicks.value = 0;
  play(createGame(rule));
  return core.fullTicks.value;
}

describe.each([NEW_WORDS[0], NEW_WORDS.at(-1)])("the rule %s", (rule) => {
  it.each(Object.keys(PLAYERS))("sends every tick of %s to the full rules", (name) => {
    // Even a fast path leaves a rare tick to the rules.
    expect(countFullTicks(PLAYERS[name])).toBeLessThanOrEqual(1);
    expect(countFullTicks(PLAYERS[name], rule)).toBe(TICKS);
  });

  it("ends the autopilot's trust in an open board", () => {
    const pilots = [createGame(), createGame(rule)].map((game) => core.pilotCreate(game, 0));
    for (const pilot of pilots) core.pilotRun(pilot, 1);
    expect(pilots.map(core.isOpen)).toEqual([1, 0]);
  });
});

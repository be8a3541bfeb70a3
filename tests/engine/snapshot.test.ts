import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { createSnake } from "../../web/engine/index.ts";
import { viewOf } from "../support/model/compare.ts";
import { gameOf, play } from "../support/pictures.ts";
import { expectRefusal } from "../support/refusals.ts";
import { inCorner, lap } from "../support/routes.ts";

const OPTIONS = { seed: 5, width: 10, height: 10, food: 20, snakes: inCorner() };
const LAP = lap(10, 10);

function midGame(options = {}) {
  const game = createSnake({ ...OPTIONS, ...options });
  game.run(LAP);
  return game;
}

describe("the seed", () => {
  test("reset() keeps it, and reset(seed) replaces it", () => {
    const game = midGame();
    game.reset();
    expect([game.seed, game.hash()]).toEqual([5, createSnake(OPTIONS).hash()]);
    game.reset(0);
    game.reset();
    expect([game.seed, game.hash()]).toEqual([0, createSnake({ ...OPTIONS, seed: 0 }).hash()]);
  });

  test("comes along with a snapshot or a clone", () => {
    const game = createSnake({ ...OPTIONS, seed: 6 });
    game.restore(midGame().snapshot());
    expect([game.seed, game.clone().seed]).toEqual([5, 5]);
  });
});

test("a clone and a snapshot do not follow their game", () => {
  const game = midGame();
  const [view, clone, snapshot] = [viewOf(game), game.clone(), game.snapshot()];
  game.run(LAP);
  expect(viewOf(game)).not.toEqual(view);
  game.restore(snapshot);
  expect(viewOf(game)).toEqual(view);
  game.dispose();
  expect(viewOf(clone)).toEqual(view);
});

test("a snapshot larger than the scratch buffer restores, from the middle of a Buffer too", () => {
  const options = { width: 300, height: 300, food: 9000, snakes: inCorner() };
  const [game, other] = [createSnake(options), createSnake(options)];
  game.run(lap(300, 300));
  other.restore(Buffer.concat([Buffer.alloc(3), game.snapshot()]).subarray(3));
  for (const each of [game, other]) each.run(lap(300, 300));
  expect([other.hash(), other.tick]).toEqual([game.hash(), 180_000]);
});

test("bytes from another realm are taken", () => {
  const foreign = (bytes) => runInNewContext("Uint8Array.from(bytes)", { bytes });
  const game = createSnake(OPTIONS);
  game.restore(foreign(game.snapshot()));
  game.run(foreign(LAP));
  expect(foreign(LAP)).not.toBeInstanceOf(Uint8Array);
  expect(game.hash()).toBe(midGame().hash());
});

test("a snapshot plays on in another process", () => {
  const script = `
    import { createSnake } from "./dist/lib/index.js";
    const [options, snapshot, moves] = JSON.parse(process.argv[1]);
    const game = createSnake({ ...options, seed: 0 });
    game.restore(Uint8Array.from(snapshot));
    game.run(Uint8Array.from(moves));
    console.log(game.hash());`;
  const game = midGame();
  const input = JSON.stringify([OPTIONS, [...game.snapshot()], [...LAP]]);
  const cwd = fileURLToPath(new URL("../..", import.meta.url));
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script, input], { cwd });
  game.run(LAP);
  expect(String(output).trim()).toBe(game.hash());
});

describe("a bad snapshot is refused and changes nothing", () => {
  function expectAllRefused(snapshots: Uint8Array[], words: string): void {
    const game = midGame({ seed: 9 });
    const before = game.snapshot();
    for (const snapshot of snapshots) expectRefusal(() => game.restore(snapshot), words);
    expect(game.snapshot()).toEqual(before);
  }
  const good = midGame().snapshot();
  const indices = [...good.keys()];

  test.each([
    { width: 11 },
    { width: 20, height: 5 },
    { wrap: true },
    { food: 21 },
    { tickMs: 131 },
    { snakes: inCorner(2) },
    { preset: "neon", border: false, tickMs: 130 },
  ])("made with %j", (options) => expectAllRefused([midGame(options).snapshot()], "made with other options"));

  test("cut anywhere, or too long", () => {
    const cuts = indices.map((length) => good.subarray(0, length));
    expectAllRefused(cuts.slice(0, 24), "must be what snapshot() returned");
    expectAllRefused([...cuts.slice(24), Uint8Array.of(...good, 0)], "damaged or cut short");
  });

  test("with any one byte changed", () => {
    const damaged = indices.map((at) => good.map((byte, i) => (i === at ? byte ^ (1 << (at % 8)) : byte)));
    expectAllRefused(damaged.slice(0, 8), "in this release");
    expectAllRefused(damaged.slice(8), "damaged");
  });
});

describe("the hash", () => {
  test("is the same for the same state, however it was reached", () => {
    const hash = play(gameOf(">... .... ...."), "RDRDR").hash();
    expect(hash).toMatch(/^[0-9a-f]{16}$/);
    expect(play(gameOf("v... .... ...."), "DRDRR").hash()).toBe(hash);
  });

  test("differs with anything that the rules can see", () => {
    const board = "o>. ... ..*";
    const games = [
      gameOf(board),
      gameOf(board, { seed: 2 }),
      gameOf(board, { wrap: true }),
      gameOf(board, { tickMs: 131 }),
      gameOf(board, { lengths: [3] }),
      gameOf("ov. ... ..*"),
      gameOf("o>. ... .*."),
      gameOf("o>.. .... ..*."),
      gameOf("o>. ... ..* ..."),
      gameOf("vl. oo. ..*"),
      gameOf("^o. oo. ..*"),
      gameOf("^l. oo. ..*"),
      gameOf("... .>. ..."),
      gameOf("... .>. ...", { wrap: true }),
      play(gameOf("... .>. ...", { wrap: true }), "---"),
      gameOf("### #># #.# ###"),
      gameOf("... .>. ... ..."),
    ];
    expect(new Set(games.map((game) => game.hash())).size).toBe(games.length);
  });
});

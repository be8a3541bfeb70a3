// Nearly empty boards, which are cleared, copied and saved by their pieces.

import { expect, test } from "vitest";
import { Cell, createAutopilot, createBots, createSnake } from "../../web/engine/index.ts";
import { attempt, isRefusal } from "../fuzz/support/fuzz.ts";
import { HEADER_BYTES, resealed } from "../support/snapshots.ts";

const BOARD = { seed: 1, width: 70, height: 50 };
const viewOf = (game) => [game.hash(), String(game), Buffer.from(game.grid).toString("hex")];

test("the snapshot of an open board leaves out its empty cells", () => {
  using game = createSnake({ width: 4096, height: 4096 });
  expect(game.snapshot().length).toBeLessThan(3 * 4096);
});

test.each([
  {},
  { border: true, food: 5 },
  { wrap: true, portals: 3, specials: true },
  { snakes: 3, arena: true, food: 9 },
  { walls: true },
])("with %j, any state can be cloned, restored over any other, and reset", (rules) => {
  using game = createSnake({ ...BOARD, ...rules });
  using bots = createBots(game, "hard");
  const states = [0, 3, 40, 300, 3000].map((ticks) => {
    for (let i = 0; i < ticks; i++) game.step(bots.moves());
    return { snapshot: game.snapshot(), view: viewOf(game) };
  });
  expect(states[0].snapshot.length).toBeLessThan(BOARD.width * BOARD.height);
  for (const from of states) {
    for (const to of states) {
      game.restore(from.snapshot);
      game.restore(to.snapshot);
      expect(viewOf(game)).toEqual(to.view);
    }
    game.restore(from.snapshot);
    using copy = game.clone();
    expect(viewOf(copy)).toEqual(from.view);
    game.reset();
    expect(viewOf(game)).toEqual(states[0].view);
  }
});

test("a forged one that is refused leaves a crowded board as it was", () => {
  using game = createSnake(BOARD);
  const sparse = game.snapshot();
  using pilot = createAutopilot(game);
  pilot.run(5000);
  const crowded = game.snapshot();
  expect(crowded.length).toBeGreaterThan(BOARD.width * BOARD.height);
  // The last byte belongs to the count of the last row's foods.
  expect(() => game.restore(resealed(sparse.with(-1, 1)))).toThrow("not a sound state");
  expect(game.snapshot()).toEqual(crowded);
});

test("with any bit changed, a snapshot is refused and changes nothing, or is sound", () => {
  const options = {
    seed: 1,
    width: 56,
    height: 36,
    border: true,
    portals: 1,
    food: [
      { x: 3, y: 2, kind: "gold" },
      { x: 9, y: 4 },
    ],
  };
  using game = createSnake(options);
  game.run(["up", "up"]);
  const snapshot = game.snapshot();
  expect(snapshot.length).toBeLessThan(500);
  let taken = 0;
  for (let bit = 8 * HEADER_BYTES; bit < 8 * snapshot.length; bit++) {
    const forged = resealed(snapshot.with(bit >> 3, snapshot[bit >> 3] ^ (1 << (bit & 7))));
    const isTaken = !isRefusal(attempt(() => game.restore(forged)));
    expect(Buffer.compare(game.snapshot(), isTaken ? forged : snapshot)).toBe(0);
    if (!isTaken) continue;
    taken++;
    const listed = [...game.food(), ...game.portals().flat(), ...game.snakes[0].body()];
    const offsets = new Set(listed.map(({ x, y }) => y * game.stride + x));
    const pieces = game.grid.reduce((all, byte, i) => ((byte & Cell.mask) > Cell.wall ? all.add(i) : all), new Set());
    expect(pieces).toEqual(offsets);
    game.restore(snapshot);
  }
  expect(taken).toBeGreaterThan(0);
});

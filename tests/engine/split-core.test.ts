import { readFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { PINNED } from "../support/pinned.ts";
import { PINNED_SHOOTERS, SHOOTER_COMMANDS } from "../support/pinned-shooter.ts";

/** Takes turns between the halves on one heap, with memory growing meanwhile. */
function playEverything({ createSnake, createShooter, createBots, createAutopilot }) {
  const shooters = PINNED_SHOOTERS.map(({ options }) => createShooter(options));
  const snakes = PINNED.map(({ options }) => createSnake(options));
  const [arena, solo] = [
    createSnake({ seed: 1, arena: true, snakes: 8, width: 2000, height: 2000 }),
    createSnake({ seed: 1 }),
  ];
  const bots = createBots(arena, "hard");
  for (let tick = 0; tick < 200; tick++) arena.run(bots.moves());
  createAutopilot(solo).run(2000);
  for (const game of shooters) game.run(Uint8Array.from(SHOOTER_COMMANDS));
  for (const [index, game] of snakes.entries()) game.run(Uint8Array.from(PINNED[index].moves));
  return [...snakes, ...shooters, arena, solo].map((game) => game.hash());
}

it("plays on the site's two halves of the core as on the whole", async () => {
  const onWhole = playEverything(await import("../../engine/index.ts"));
  const fetch = vi.fn(async (url) => new Response(readFileSync(url)));
  vi.stubGlobal("fetch", fetch);
  vi.resetModules();
  vi.doMock("../../build/core.wasm", () => import("../../build/split/index.js"));
  const onHalves = playEverything(await import("../../engine/index.ts"));
  expect(fetch).toHaveBeenCalledTimes(2);
  expect(onHalves).toEqual(onWhole);
  expect(onHalves.slice(0, -2)).toEqual([...PINNED, ...PINNED_SHOOTERS].map(({ hash }) => hash));
});

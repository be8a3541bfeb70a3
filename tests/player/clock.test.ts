import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Clock } from "../../web/player/driver.ts";

/** A clock that has taken its first tick. */
function started(tickMs = 100) {
  const game = { status: "running", tickMs, tick: 0 };
  const clock = new Clock(game);
  const advance = (ms: number, patienceMs = 0) => {
    clock.advance(
      ms,
      () => game.tick++,
      () => patienceMs,
    );
    return game.tick;
  };
  advance(16);
  return { game, clock, advance };
}

describe("Clock", () => {
  it("ticks at once, and then shows how far the move has got", () => {
    const { game, clock, advance } = started();
    expect([game.tick, clock.fraction]).toEqual([1, 0]);
    expect([advance(75), clock.fraction]).toEqual([1, 0.75]);
    expect([advance(50), clock.fraction]).toEqual([2, 0.25]);
  });

  it("counts the same ticks however the time is cut into frames", () => {
    const property = fc.property(fc.array(fc.nat(200)), fc.integer({ min: 20, max: 300 }), (frames, tickMs) => {
      const { game, advance } = started(tickMs);
      for (const ms of frames) advance(ms);
      expect(game.tick).toBe(1 + Math.floor(frames.reduce((sum, ms) => sum + ms, 0) / tickMs));
    });
    fc.assert(property, { seed: 1 });
  });

  it("follows a change of speed", () => {
    const { game, advance } = started();
    game.tickMs = 50;
    expect(advance(100)).toBe(3);
  });

  it("holds a tick back for its patience, and does not make the time up", () => {
    const { clock, advance } = started();
    expect([advance(169, 70), clock.fraction]).toEqual([1, 1]);
    expect([advance(1, 70), advance(99), advance(1)]).toEqual([2, 2, 3]);
  });

  it("stops with the game, while the picture finishes its move", () => {
    const { game, clock } = started();
    clock.advance(350, () => Object.assign(game, { status: "over", tick: game.tick + 1 }));
    clock.advance(100, () => game.tick++);
    expect([game.tick, clock.fraction]).toEqual([2, 1]);
  });
});

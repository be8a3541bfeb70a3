import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Button, createShooter, type Enemy } from "../../../web/engine/index.ts";
import { bullet, emptySky, eventTypes, hold, plane } from "./scene.ts";

const { up, down, left, right, fire, bomb, focus } = Button;

describe("the ship", () => {
  it("starts at (320, 400) with three lives, at 60 ticks a second", () => {
    const game = createShooter({ mode: "original" });
    expect(game.player).toMatchObject({ x: 320, y: 400, lives: 3, safeTicks: 0 });
    expect(game).toMatchObject({ tickMs: 1000 / 60, score: 0, act: "waves", status: "running" });
  });

  it("moves at 180 px/s, and stops at once", () => {
    const game = emptySky();
    hold(game, 60, up);
    hold(game, 60, left);
    hold(game, 10);
    hold(game, 10, left | right | up | down);
    expect(game.player).toMatchObject({ x: 140, y: 220 });
  });

  it("is as fast on a diagonal", () => {
    const game = emptySky();
    hold(game, 60, up | right);
    expect(game.player.x - 320).toBeCloseTo(180 / Math.SQRT2, 2);
    expect(400 - game.player.y).toBe(game.player.x - 320);
  });

  it("follows a stick, held to the unit circle", () => {
    const axis = fc.integer({ min: -127, max: 127 });
    const game = emptySky();
    fc.assert(
      fc.property(axis, axis, fc.constantFrom(0, right), (dx, dy, buttons) => {
        game.reset();
        game.step(buttons, dx, dy);
        const wishX = dx + (buttons ? 127 : 0);
        const scale = 3 / Math.max(127, Math.hypot(wishX, dy));
        expect(game.player.x - 320).toBeCloseTo(wishX * scale, 4);
        expect(game.player.y - 400).toBeCloseTo(dy * scale, 4);
      }),
    );
  });

  it.each([
    [up | left, { x: 16, y: 16 }],
    [down | right, { x: 624, y: 464 }],
  ])("stays on the field with buttons %i", (buttons, corner) => {
    const game = emptySky();
    hold(game, 400, buttons);
    expect(game.player).toMatchObject(corner);
  });

  it("has neither bombs nor focus", () => {
    const [plain, other] = [emptySky(), emptySky()];
    hold(plain, 9, up);
    hold(other, 9, up | bomb | focus);
    expect(other.hash()).toBe(plain.hash());
  });

  it("is safe for 2 s after a hit", () => {
    const game = emptySky();
    const lostAt = [];
    while (game.status === "running") {
      bullet(game, "pellet", game.player);
      game.step();
      if (eventTypes(game).includes("life-lost")) lostAt.push(game.tick);
    }
    expect(lostAt).toEqual([1, 121, 241]);
    expect(game).toMatchObject({ status: "over", player: { lives: 0 } });
  });

  it("loses no life in practice", () => {
    const game = createShooter({ mode: "original", seed: 3, practice: true });
    expect(hold(game, 50_000)).toBe(50_000);
    expect(game.player.lives).toBe(3);
  });
});

describe("its gun", () => {
  it.each([
    ["held", () => fire],
    ["tapped", (tick: number) => (tick % 2 ? 0 : fire)],
  ])("fires every 200 ms when %s", (_, buttonsAt) => {
    const game = emptySky();
    const firedAt = [];
    while (game.tick < 60) {
      game.step(buttonsAt(game.tick));
      if (eventTypes(game).includes("shot")) firedAt.push(game.tick);
    }
    expect(firedAt).toEqual([1, 13, 25, 37, 49]);
  });

  it("fires straight up at 200 px/s, and a bullet that leaves is freed", () => {
    const game = emptySky();
    game.step(fire);
    const [first] = game.bullets();
    hold(game, 60, left);
    expect(game.bullets()).toMatchObject([{ x: 320, y: expect.closeTo(first.y - 200, 2), hostile: false }]);
    hold(game, 60);
    expect(game.bullets()).toEqual([]);
  });
});

describe("the enemies", () => {
  const game = createShooter({ mode: "original", seed: 11, practice: true });
  const arrivals: (Enemy & { tick: number })[] = [];
  const flights = new Map<number, Enemy>();
  const speeds = new Set<string>();
  let [shots, planeTicks] = [0, 0];
  while (game.tick < 60_000) {
    planeTicks += game.enemies().length;
    game.step();
    shots += eventTypes(game).filter((type) => type === "enemy-shot").length;
    for (const { dx, dy } of game.bullets()) speeds.add(`${dx} ${(dy * 60).toFixed(2)}`);
    for (const enemy of game.enemies()) {
      if (enemy.age === 0) arrivals.push({ ...enemy, tick: game.tick });
      flights.set(enemy.id, enemy);
    }
  }
  const expectToSpan = (values: number[], least: number, most: number) => {
    const slack = (most - least) / 20;
    expect(Math.min(...values)).toSatisfy((value: number) => value >= least && value < least + slack);
    expect(Math.max(...values)).toSatisfy((value: number) => value <= most && value > most - slack);
  };
  const ticksOf = ({ dy }: Enemy) => Math.ceil(512 / dy);

  it("appear every 0.5 to 2.5 s", () => {
    expectToSpan(
      arrivals.map(({ tick }, i) => tick - (arrivals[i - 1]?.tick ?? 0)),
      30,
      150,
    );
  });

  it("appear just above the field, at any x", () => {
    expect(new Set(arrivals.map(({ y }) => y))).toEqual(new Set([-16]));
    expectToSpan(
      arrivals.map(({ x }) => x),
      16,
      624,
    );
  });

  it("fly straight to any x just below it in 5 to 10 s, and are freed there", () => {
    expectToSpan(arrivals.map(ticksOf), 300, 600);
    expectToSpan(
      arrivals.map((start) => start.x + start.dx * ticksOf(start)),
      16,
      624,
    );
    const agesLeft = arrivals.map((start) => {
      const { x, y, age } = flights.get(start.id) as Enemy;
      expect([x, y]).toEqual([start.x + start.dx * age, start.y + start.dy * age]);
      return ticksOf(start) - age;
    });
    expect(Math.min(...agesLeft)).toBe(1);
  });

  it("fire twice a second on average, straight down at 200 px/s", () => {
    expect((shots / planeTicks) * 60).toBeCloseTo(2, 1);
    expect(speeds).toEqual(new Set(["0 200.00"]));
  });

  it("never use an id twice", () => {
    expect(arrivals.length).toBeGreaterThan(600);
    expect(new Set(arrivals.map(({ id }) => id)).size).toBe(arrivals.length);
  });

  it("are not downed by their own bullets", () => {
    const game = emptySky();
    // Faster than its bullets, so it flies through each.
    plane(game, { x: 100, y: 0, dy: 4 }, true);
    hold(game, 120);
    expect(game.bullets().length).toBeGreaterThan(0);
    expect(game.enemies()).toHaveLength(1);
  });
});

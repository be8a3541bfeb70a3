// The five kinds of collision of `original`.
import { describe, expect, it } from "vitest";
import { Button, type ShooterGame } from "../../../web/engine/index.ts";
import { bullet, emptySky, eventTypes, hold, plane } from "./scene.ts";

const HAIR = 1 / 65536;
const NOTHING = { bullets: 0, enemies: 0, lives: 3, score: 0 };

/** What is left a tick after `place`. */
function outcomeOf(place: (game: ShooterGame) => void) {
  const game = emptySky();
  place(game);
  game.step();
  return {
    bullets: game.bullets().length,
    enemies: game.enemies().length,
    lives: game.player.lives,
    score: game.score,
  };
}

describe("bullet and opposing bullet", () => {
  const pair = (x: number, y: number) => (game: ShooterGame) => {
    bullet(game, "shot", { x: 100, y: 100 });
    bullet(game, "pellet", { x: 100 + x, y: 100 + y });
  };

  it("both vanish when closer than 8 px in x and 20 px in y", () => {
    expect(outcomeOf(pair(8 - HAIR, 20 - HAIR))).toEqual(NOTHING);
    expect(outcomeOf(pair(HAIR - 8, HAIR - 20))).toEqual(NOTHING);
    for (const [x, y] of [
      [8, 0],
      [-8, 0],
      [0, 20],
      [0, -20],
    ])
      expect(outcomeOf(pair(x, y)).bullets).toBe(2);
  });

  it.each(["shot", "pellet"] as const)("%ss never cancel each other", (kind) => {
    expect(outcomeOf((game) => [1, 2].map(() => bullet(game, kind, { x: 100, y: 100 }))).bullets).toBe(2);
  });

  it("lets the gun shoot a bullet down", () => {
    const game = emptySky();
    bullet(game, "pellet", { x: 325, y: 300, dy: 200 / 60 });
    game.step(Button.fire);
    while (game.bullets().length === 2) game.step();
    expect(eventTypes(game)).toEqual(["cancelled"]);
    expect(game.bullets()).toEqual([]);
  });
});

describe("bullet and enemy", () => {
  const shoot = (kind: "shot" | "pellet", x: number, y: number) => (game: ShooterGame) => {
    plane(game, { x: 100, y: 100 });
    bullet(game, kind, { x: 100 + x, y: 100 + y });
  };

  it("both vanish within the box of 32×32 px, and the player's bullet scores 100", () => {
    expect(outcomeOf(shoot("shot", 16 - HAIR, HAIR - 16))).toEqual({ ...NOTHING, score: 100 });
    expect(outcomeOf(shoot("shot", 16, 0))).toEqual({ ...NOTHING, bullets: 1, enemies: 1 });
    expect(outcomeOf(shoot("shot", 0, -16))).toEqual({ ...NOTHING, bullets: 1, enemies: 1 });
  });

  it("an enemy's bullet downs another enemy, for no score", () => {
    expect(outcomeOf(shoot("pellet", 0, 0))).toEqual(NOTHING);
  });

  it("an enemy's bullet never downs the one that fired it", () => {
    const left = outcomeOf((game) => bullet(game, "pellet", { x: 100, y: 100 }, plane(game, { x: 100, y: 100 })));
    expect(left).toEqual({ ...NOTHING, bullets: 1, enemies: 1 });
  });

  it("scores once for two bullets at once, and tells of it", () => {
    const game = emptySky();
    shoot("shot", 5, 0)(game);
    bullet(game, "shot", { x: 95, y: 100 });
    game.step();
    expect(game.events()).toEqual([{ type: "downed", kind: "plane", score: 100, x: 100, y: 100 }]);
    expect(game.bullets()).toEqual([]);
  });

  it("downs only the first enemy on its way", () => {
    const game = emptySky();
    const far = plane(game, { x: 100, y: 100 });
    plane(game, { x: 100, y: 200 });
    bullet(game, "shot", { x: 100, y: 300, dy: -280 });
    game.step();
    expect(game.enemies()).toMatchObject([{ id: far }]);
  });
});

describe("enemy bullet and ship", () => {
  it("the bullet vanishes, and a life is lost", () => {
    expect(outcomeOf((game) => bullet(game, "pellet", { x: 336 - HAIR, y: 384 + HAIR }))).toEqual({
      ...NOTHING,
      lives: 2,
    });
    expect(outcomeOf((game) => bullet(game, "pellet", { x: 336, y: 400 }))).toEqual({ ...NOTHING, bullets: 1 });
  });

  it("two at once take one life, and the ship's own bullet none", () => {
    expect(outcomeOf((game) => [315, 325].map((x) => bullet(game, "pellet", { x, y: 400 }))).lives).toBe(2);
    expect(outcomeOf((game) => bullet(game, "shot", game.player))).toEqual({ ...NOTHING, bullets: 1 });
  });
});

describe("enemy and enemy", () => {
  const pair = (x: number, y: number) => (game: ShooterGame) => {
    plane(game, { x: 100, y: 100 });
    plane(game, { x: 100 + x, y: 100 + y });
  };

  it("both explode, for no score", () => {
    expect(outcomeOf(pair(32 - HAIR, 32 - HAIR))).toEqual(NOTHING);
    expect(outcomeOf(pair(32, 0)).enemies).toBe(2);
    expect(outcomeOf(pair(0, -32)).enemies).toBe(2);
  });

  it("a row of three all explode", () => {
    expect(outcomeOf((game) => [100, 130, 160].map((x) => plane(game, { x, y: 100 })))).toEqual(NOTHING);
  });
});

describe("enemy and ship", () => {
  it("the enemy explodes and a life is lost, also if it is the only one", () => {
    expect(outcomeOf((game) => plane(game, { x: 352 - HAIR, y: 368 + HAIR }))).toEqual({ ...NOTHING, lives: 2 });
    expect(outcomeOf((game) => plane(game, { x: 352, y: 400 }))).toEqual({ ...NOTHING, enemies: 1 });
  });

  it.each([0, 1, 2])("counts enemy %i of three, the newest too", (rammer) => {
    const left = outcomeOf((game) =>
      [0, 1, 2].map((i) => plane(game, i === rammer ? game.player : { x: 50 * i, y: 50 })),
    );
    expect(left).toEqual({ ...NOTHING, enemies: 2, lives: 2 });
  });

  it("explodes on a ship that is safe, which loses nothing", () => {
    const game = emptySky();
    for (const _ of [1, 2]) {
      plane(game, game.player);
      hold(game, 5);
    }
    expect([game.enemies(), game.player.lives]).toEqual([[], 2]);
  });
});

describe.each([100, 333, 1000])("at %i px a tick, nothing passes through", (speed) => {
  const dive = (x: number, y: number) => ({ x, y: y - 45, dy: speed });

  it.each([
    [
      "a bullet",
      (game: ShooterGame) => [bullet(game, "shot", { x: 99, y: 99 }), bullet(game, "pellet", dive(99, 99))],
      {},
    ],
    [
      "an enemy",
      (game: ShooterGame) => [plane(game, { x: 99, y: 99 }), bullet(game, "shot", dive(99, 99))],
      { score: 100 },
    ],
    [
      "a bullet that an enemy overruns",
      (game: ShooterGame) => [bullet(game, "shot", { x: 99, y: 99 }), plane(game, dive(99, 99))],
      { score: 100 },
    ],
    ["the ship, as a bullet", (game: ShooterGame) => bullet(game, "pellet", dive(320, 400)), { lives: 2 }],
    ["the ship, as an enemy", (game: ShooterGame) => plane(game, dive(320, 400)), { lives: 2 }],
    ["another enemy", (game: ShooterGame) => [plane(game, { x: 99, y: 99 }), plane(game, dive(99, 99))], {}],
  ])("%s", (_, place, result) => expect(outcomeOf(place)).toEqual({ ...NOTHING, ...result }));
});

it("misses what crossed its path at another time, or lies beside a slanting one", () => {
  const left = outcomeOf((game) => {
    plane(game, { x: 100, y: 100, dx: 200 });
    plane(game, { x: 120, y: 300 });
    bullet(game, "shot", { x: 110, y: 290 - 40, dy: -200 });
    bullet(game, "shot", { x: 60, y: 310, dx: 100, dy: 100 });
  });
  expect(left).toEqual({ ...NOTHING, bullets: 2, enemies: 2 });
});

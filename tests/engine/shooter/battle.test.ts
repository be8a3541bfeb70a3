// What `campaign` and `endless` add to the ship, whatever their stages hold.
import { describe, expect, it } from "vitest";
import { Button, createShooter, type ShooterGame, type ShooterOptions } from "../../../web/engine/index.ts";
import { bullet, eventTypes, hold, pickup } from "./scene.ts";

const { left, fire, bomb, focus } = Button;
const start = (options: ShooterOptions = {}) => createShooter({ seed: 1, ...options });

function hit(game: ShooterGame) {
  const { lives, shield } = game.player;
  while (game.player.lives === lives && game.player.shield === shield) {
    bullet(game, "pellet", game.player);
    game.step();
  }
}

function loseAllLives(game: ShooterGame) {
  while (game.player.lives > 0) hit(game);
  return game;
}

it("moves at 240 px/s, and at half that with focus", () => {
  const game = start();
  hold(game, 10, left);
  expect(game.player).toMatchObject({ x: 280, focused: false });
  hold(game, 10, left | focus);
  expect(game.player).toMatchObject({ x: 260, focused: true });
});

it("fires more with each weapon level, evenly to both sides", () => {
  const volleys = [0, 1, 2, 3, 4].map((pickups) => {
    const game = start();
    for (let i = 0; i < pickups; i++) pickup(game, "weapon");
    game.step();
    game.step(fire);
    expect(game.bullets().reduce((sum, { x }) => sum + x - 320, 0)).toBe(0);
    return game.bullets().length;
  });
  expect(volleys).toEqual([2, 4, 5, 7, 8]);
});

it("lets bullets pass through each other", () => {
  const game = start();
  bullet(game, "shot", { x: 99, y: 99 });
  bullet(game, "pellet", { x: 99, y: 99 });
  game.step();
  expect(game.bullets()).toHaveLength(2);
});

it("counts a bullet's graze once", () => {
  const game = start();
  bullet(game, "needle", { x: 330, y: 350, dy: 4 });
  hold(game, 30);
  expect(game).toMatchObject({ grazes: 1, score: 10, player: { lives: 3 } });
});

it("bombs on a fresh press, which clears hostile bullets and makes the ship safe", () => {
  const game = start();
  bullet(game, "orb", { x: 99, y: 99 });
  game.step(bomb);
  expect(eventTypes(game)).toEqual(["bombed", "cancelled"]);
  expect(game).toMatchObject({ bombTicks: 60, player: { bombs: 2, safeTicks: 100 } });
  hold(game, 70, bomb);
  expect(game).toMatchObject({ bombTicks: 0, player: { bombs: 2 } });
});

describe("pick-ups", () => {
  it.each([
    ["weapon", { weapon: 2 }, { weapon: 5 }, 12],
    ["shield", { shield: true }, { shield: true }, 15],
    ["bomb", { bombs: 4 }, { bombs: 6 }, 13],
    ["life", { lives: 4 }, { lives: 9 }, 10],
  ] as const)("%s gives one, and scores past its limit", (kind, one, most, surplus) => {
    const game = start();
    pickup(game, kind);
    game.step();
    expect(game.events()).toMatchObject([{ type: "picked", kind }]);
    expect(game.player).toMatchObject(one);
    for (let i = 0; i < 15; i++) pickup(game, kind);
    game.step();
    expect(game).toMatchObject({ player: most, score: surplus * 1000 });
  });

  it("fly to a ship that is near, and otherwise fall off the field", () => {
    const game = start();
    pickup(game, "shield", { x: 380, y: 380 });
    pickup(game, "life", { x: 100, y: 470 });
    hold(game, 30);
    expect([game.pickups(), game.player.shield, game.player.lives]).toEqual([[], true, 3]);
  });

  it("a shield takes a hit in place of a life", () => {
    const game = start();
    pickup(game, "shield");
    game.step();
    hit(game);
    expect(eventTypes(game)).toEqual(["shield-lost"]);
    expect(game.player).toMatchObject({ shield: false, lives: 3, safeTicks: 60 });
  });
});

it("multiplies the score of enemies downed in a chain, which a lost life breaks", () => {
  const game = start({ practice: true, difficulty: "easy" });
  while (game.multiplier < 2 && game.tick < 20_000) {
    const gap = (game.enemies().find(({ y }) => y > 0 && y < 350)?.x ?? 320) - game.player.x;
    game.step(fire, Math.max(-127, Math.min(127, Math.round(gap * 30))));
    expect(game.multiplier).toBe(1 + Math.floor(game.chain / 6));
  }
  expect(game.multiplier).toBe(2);
  while (!eventTypes(game).includes("life-lost")) {
    bullet(game, "pellet", game.player);
    game.step();
  }
  expect(game).toMatchObject({ chain: 0, multiplier: 1 });
});

describe("after the last life", () => {
  it("the world stands still for 600 ticks, and then the game is over", () => {
    const game = loseAllLives(start());
    const world = () => [game.enemies(), game.bullets(), game.player, game.scroll];
    const before = world();
    expect(game.act).toBe("continue");
    expect(hold(game, 1000, left | fire)).toBe(600);
    expect([game.status, world()]).toEqual(["over", before]);
  });

  it("a fresh press of fire continues, but not in the first 45 ticks", () => {
    const game = start();
    bullet(game, "pellet", { x: 330, y: 400 });
    game.step();
    const { score } = loseAllLives(game);
    hold(game, 44);
    hold(game, 5, fire);
    game.step();
    expect(game.act).toBe("continue");
    game.step(fire);
    expect(eventTypes(game)).toEqual(["continued"]);
    expect(score).toBeGreaterThan(0);
    expect(game).toMatchObject({ act: "waves", score: 0, highScore: score, continues: 2, player: { lives: 3 } });
  });

  it("a fresh press of bomb gives up", () => {
    const game = loseAllLives(start());
    hold(game, 45);
    game.step(bomb);
    expect(game.status).toBe("over");
  });

  it("the game is over when the continues are spent, and at once in endless", () => {
    const game = start();
    for (let i = 0; i < 3; i++) {
      hold(loseAllLives(game), 50);
      game.step(fire);
    }
    expect(loseAllLives(game)).toMatchObject({ status: "over", continues: 0 });
    expect(loseAllLives(start({ mode: "endless" })).status).toBe("over");
  });
});

import { describe, expect, it } from "vitest";
import { createSnake } from "../../web/engine/index.ts";
import { cellsOfFlesh, piecesOnBoard } from "../../web/engine/snake/survey-twists.ts";
import { GridCache } from "../../web/paint/snake/grid.ts";
import { MoveTracker } from "../../web/paint/snake/moves.ts";
import { turn } from "../../web/paint/snake/turned.ts";
import { Darkness } from "../../web/paint/snake/twists/darkness.ts";
import { Pieces } from "../../web/paint/snake/twists/pieces.ts";
import { SnakeDriver } from "../../web/player/snake/local.ts";
import { TWIST_SOUNDS, TwistSounds } from "../../web/player/snake/twist-sounds.ts";

const start = (x, y) => ({ body: [0, 1, 2].map((behind) => ({ x: x - behind, y })), direction: "right" });
const BEFORE_APPLE = { width: 20, height: 12, snakes: [start(6, 5)], food: [{ x: 7, y: 5 }], seed: 1 };
const UNWATCHED = { beforeTick() {}, afterTick() {}, jump() {} };

function frameOf(game, ms = 16) {
  const view = { left: 0, top: 0, right: game.width, bottom: game.height };
  return {
    game,
    view,
    ms,
    progress: 1,
    moves: new MoveTracker(game),
    visibleSnakes: new GridCache(game).snakesIn(view),
  };
}

describe("the pieces that are painted", () => {
  it.for(["tunnels", "flying", "shields", "keys", "crates"])("are those that the API lists, with %s", (twist) => {
    const game = createSnake({ seed: 3, food: 4, [twist]: true });
    const told = [...game.food(), ...game.pieces()];
    const listed = piecesOnBoard(game);
    expect(listed.length).toBeGreaterThan(3);
    expect(listed).toHaveLength(told.length);
    for (const { x, y, kind, pair = 0, drift, shields = [] } of told) {
      const piece = listed.find((each) => each.x === x && each.y === y && each.kind === kind);
      expect([piece.pair, piece.drift, piece.shields.length]).toEqual([pair, drift, shields.length]);
    }
  });

  it.for(["flying", "shields"])("turn with the board, with %s", (twist) => {
    const game = createSnake({ seed: 3, food: 4, [twist]: true });
    const turned = turn(game);
    const pieces = new Pieces(game, turned.place);
    pieces.update(frameOf(turned));
    const clockwise = ({ x, y }) => ({ x: 0 - y, y: x });
    const expected = piecesOnBoard(game).map((piece) => ({
      ...turned.place(piece),
      shields: piece.shields.map(clockwise),
      drift: piece.drift && clockwise(piece.drift),
    }));
    expect([...pieces.all]).toMatchObject(expected);
  });
});

it("greys just the cells that turn to stone", () => {
  const game = createSnake({ ...BEFORE_APPLE, statues: true });
  expect(cellsOfFlesh(game, 0)).toBe(Infinity);
  game.run(["right", "right", "right"]);
  const grey = game.snakes[0].body(cellsOfFlesh(game, 0));
  const standing = game.pieces();
  game.run(["right", "right", "right", "right", "right"]);
  expect(game.pieces()).toMatchObject([...standing, ...grey.reverse()]);
});

describe("the dark", () => {
  const [LEFT, RIGHT] = [start(3, 5), start(30, 5)];
  function lit(seats, options = {}, moves = 0) {
    const game = createSnake({ width: 40, height: 12, food: 0, dark: true, snakes: [LEFT, RIGHT], ...options });
    const darkness = new Darkness();
    darkness.update(frameOf(game), seats, [], false);
    for (let move = 0; move < moves; move++) game.step(["up", "up"]);
    darkness.update(frameOf(game, 1000), seats, [], false);
    return (...columns) => columns.map((x) => darkness.isLit({ x, y: 5 }));
  }

  it("is lit by the people's own snakes, and for a watcher by all", () => {
    expect(lit({ first: 0, count: 1 })(8, 9, 30)).toEqual([true, false, false]);
    expect(lit({ first: 1, count: 1 })(3, 30)).toEqual([false, true]);
    expect(lit({ first: 0, count: 2 })(3, 15, 30)).toEqual([true, false, true]);
    expect(lit({ first: 0, count: 0 })(3, 15, 30)).toEqual([true, false, true]);
  });

  it("is lit round a food, and round an edge that wraps", () => {
    const seats = { first: 0, count: 1 };
    expect(lit(seats, { food: [{ x: 20, y: 4 }] })(18, 19, 21, 22)).toEqual([false, true, true, false]);
    expect(lit(seats, { wrap: true })(37, 38)).toEqual([false, true]);
    expect(lit(seats)(38)).toEqual([false]);
  });

  it("lifts when the game has ended", () => {
    expect(lit({ first: 0, count: 1 }, {}, 6)(15)).toEqual([true]);
  });
});

describe("local play", () => {
  function msToSecondTick(options) {
    const driver = new SnakeDriver(createSnake({ ...BEFORE_APPLE, ...options }));
    driver.advance(0, UNWATCHED);
    let ms = 0;
    for (; driver.game.tick < 2; ms += 10) driver.advance(10, UNWATCHED);
    return ms;
  }

  it("waits a moment after a flip and after a tunnel", () => {
    const usual = msToSecondTick({});
    expect(msToSecondTick({ flipping: true }) - usual).toBe(420);
    expect(msToSecondTick({ tunnels: true, food: [...BEFORE_APPLE.food, { x: 12, y: 8 }] }) - usual).toBe(300);
  });

  it("drops the turns that were meant for the old head", () => {
    const driver = new SnakeDriver(createSnake({ ...BEFORE_APPLE, food: [{ x: 6, y: 4 }], flipping: true }));
    for (const direction of ["up", "left"]) driver.command(0, { type: "turn", direction });
    driver.advance(0, UNWATCHED);
    expect([driver.game.score, driver.queuedTurn(0)]).toEqual([1, undefined]);
  });
});

describe("the twists' sounds", () => {
  it.for([
    ["flipping", "flip"],
    ["flying", "flutter"],
    ["statues", "petrify"],
    ["dark", "brighten"],
  ])("mark a meal with %s", ([twist, name]) => {
    const game = createSnake({ ...BEFORE_APPLE, [twist]: true });
    const sounds = new TwistSounds(game);
    game.step();
    expect(game.events().flatMap((event) => sounds.effectsOf(event))).toEqual([TWIST_SOUNDS[name]]);
  });

  it("climb with a trail", () => {
    const game = createSnake({ width: 70, height: 5, snakes: [start(2, 2)], trail: true });
    const [sounds, notes] = [new TwistSounds(game), []];
    for (let tick = 0; tick < 60; tick++) {
      game.step();
      sounds.afterTick({ play: (_, { semitones }) => notes.push(semitones) }, 0);
    }
    expect(notes).toHaveLength(60);
    expect(Math.min(...notes.slice(-4))).toBeGreaterThan(Math.max(...notes.slice(0, 4)));
  });
});

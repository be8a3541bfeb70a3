import { expect, it } from "vitest";
import { bytes } from "../../../web/engine/core.ts";
import { Button, createShooter, createSnake, OuroError, openReplay, playReplay } from "../../../web/engine/index.ts";
import { endless, forge, SAMPLE_NAMES, SAMPLE_REPLAY, sample } from "../../support/replays.ts";

it.each(SAMPLE_NAMES)("gives the moves that play %s again, and its ticks in any order", (name) => {
  const text = sample(name);
  using replay = openReplay(text);
  const game = (replay.kind === "snake" ? createSnake : createShooter)({ ...replay.options, record: true });
  const look = (each) => ({ state: each.state(), events: each.events(), replay: each.replay() });
  const seen = new Map([[0, look(game)]]);
  for (let tick = 1; tick <= replay.ticks; tick++) {
    game.step(replay.moves(tick - 1));
    // Snapshots fall on multiples of 256.
    if (tick % 256 < 2 || tick === replay.ticks) seen.set(tick, look(game));
  }
  expect(game.hash()).toBe(playReplay(text).hash());
  for (const tick of [...seen.keys()].sort((a, b) => ((a * 7919) % 101) - ((b * 7919) % 101))) {
    using found = replay.at(tick);
    expect(look(found)).toEqual(seen.get(tick));
  }
});

it("gives words for snakes, and the buttons and the stick for the ship", () => {
  const snakes = createSnake({ record: true, seed: 1, snakes: 2 });
  snakes.step([undefined, "up"]);
  const ship = createShooter({ record: true, seed: 1 });
  ship.step(Button.fire, -127, 5);
  const replays = [snakes.replay(), ship.replay()].map(openReplay);
  expect(replays.map((replay) => replay.moves(0))).toEqual([
    [undefined, "up"],
    [Button.fire, -127, 5],
  ]);
  expect(replays.map(({ options }) => options)).toEqual([snakes.options, ship.options]);
});

it("gives games that are their own, and outlive it", () => {
  const replay = openReplay(SAMPLE_REPLAY);
  const [one, other] = [replay.at(100), replay.at(100)];
  const hash = other.hash();
  one.step("up");
  expect(replay.at(100).hash()).toBe(hash);
  replay.dispose();
  expect([other.hash(), playReplay(one.replay()).tick]).toEqual([hash, 101]);
  expect(() => replay.at(0)).toThrow("the replay was used after dispose()");
  expect(() => replay.moves(0)).toThrow("the replay was used after dispose()");
});

it("frees what it holds, also of a replay that it refuses", () => {
  const game = endless({ width: 1024, height: 1024 });
  game.step();
  const text = game.replay();
  const use = () => {
    using replay = openReplay(text);
    replay.at(1).dispose();
    expect(() => openReplay(forge(text, "seed=1", "seed=2"))).toThrow("its commands lead to the hash");
  };
  use();
  const size = bytes().length;
  for (let round = 0; round < 60; round++) use();
  expect(bytes().length).toBe(size);
});

it("names a bad argument", () => {
  const replay = openReplay(Buffer.from(SAMPLE_REPLAY));
  for (const tick of [-1, 301, 1.5, "3", undefined]) {
    expect(() => replay.at(tick)).toThrow("tick must be a whole number from 0 to 300, not");
  }
  expect(() => replay.moves(300)).toThrow("tick must be a whole number from 0 to 299, not 300");
  expect(() => openReplay(endless().replay()).moves(0)).toThrow("the replay ends at tick 0");
  expect(() => openReplay(7)).toThrow(OuroError);
  expect(() => openReplay(SAMPLE_REPLAY.slice(0, 90))).toThrow("the replay is cut short");
});

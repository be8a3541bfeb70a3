import { expect, test } from "vitest";
import { createSnake } from "../../web/engine/index.ts";
import { SNAKE_SOUNDS, SnakeSounds } from "../../web/player/snake/sounds.ts";

const NEAR = { x: 12, y: 10 };
const FAR = { x: 90, y: 90 };
const start = (x, y) => ({ body: [{ x, y }], direction: "right" });

function listen(people?: number, followed?: number) {
  const game = createSnake({ width: 200, height: 200, food: 0, snakes: [start(10, 10), start(90, 91), start(50, 50)] });
  let played = [];
  const nameOf = (effect) => Object.keys(SNAKE_SOUNDS).find((name) => SNAKE_SOUNDS[name] === effect);
  const mixer = { play: (effect, options) => played.push({ name: nameOf(effect), ...options }) };
  const sounds = new SnakeSounds(game, mixer, people);
  if (followed !== undefined) sounds.follow(followed);
  return (...events) => {
    played = [];
    game.step([undefined, undefined, undefined]);
    sounds.afterTick(events);
    return played;
  };
}

test("a person's snake is heard wherever it is, and a bot only near the first snake", () => {
  const death = { type: "died", snake: 1, cause: "wall", ...FAR };
  expect(listen(2)(death)).toMatchObject([{ name: "die", volume: 1 }]);
  expect(listen()(death)).toEqual([]);
  const [near] = listen()({ ...death, ...NEAR });
  expect(near.name).toBe("fall");
  expect(near.volume).toBeLessThan(0.6);
});

test("a person's sound goes before a bot's, whose meals add nothing to a streak", () => {
  const tick = listen();
  const meal = (snake) => ({ type: "ate", snake, kind: "apple", ...NEAR });
  tick(meal(0));
  tick(meal(2));
  expect(tick(meal(2), meal(0)).map(({ semitones }) => semitones)).toEqual([2, 0]);
});

test("a wait is heard once, when it begins", () => {
  const tick = listen();
  const wait = { type: "waited", snake: 0, ...NEAR };
  expect([tick(wait), tick(wait), tick(), tick(wait)].map(({ length }) => length)).toEqual([1, 0, 0, 1]);
});

test("the end of a sprint is heard anywhere, and a bot's win has no fanfare", () => {
  const heard = listen()({ type: "time-up", ...FAR }, { type: "won", snake: 2, ...NEAR });
  expect(heard).toMatchObject([{ name: "timeUp", pan: 0 }]);
});

test("a followed snake is heard in front and in the middle, and the first one no longer", () => {
  const tick = listen(1, 1);
  expect(tick({ type: "died", snake: 1, cause: "wall", x: 91, y: 91 })).toMatchObject([{ name: "die", pan: 0 }]);
  expect(tick({ type: "died", snake: 0, cause: "wall", ...NEAR })).toEqual([]);
});

import { expect, it } from "vitest";
import { Button, createShooter, createSnake, Move, OuroError } from "../../web/engine/index.ts";
import { BotDriver } from "../../web/player/embed/bot.ts";
import { mount } from "../../web/player/index.ts";

const UNWATCHED = { beforeTick() {}, afterTick() {}, jump() {} };
const settled = () => new Promise((done) => setTimeout(done));

it("loads without a DOM, and then refuses any element", () => {
  expect(() => mount(null, { game: createSnake() })).toThrow(
    new OuroError("element must be an element of this page, not null"),
  );
});

it.each([
  ["up", "up"],
  [Move.down, "down"],
  [undefined, "right"],
  ["none", "right"],
  ["u", "up"],
  ["Down", "down"],
])("plays a bot's answer %s", (answer, direction) => {
  const game = createSnake();
  new BotDriver(game, () => answer).advance(0, UNWATCHED);
  expect([game.tick, game.snakes[0].direction]).toEqual([1, direction]);
});

it.each(["north", "u2", null, 9, 0.5, ["up"], true])("plays no tick for the answer %j", (answer) => {
  const game = createSnake();
  expect(() => new BotDriver(game, () => answer).advance(0, UNWATCHED)).toThrow("the bot's answer for snake 0 must be");
  expect(game.tick).toBe(0);
});

it("holds the buttons that a shooter's bot names, and takes no word", () => {
  const game = createShooter({ seed: 1 });
  const twin = game.clone();
  new BotDriver(game, () => Button.left | Button.fire).advance(0, UNWATCHED);
  twin.step(Button.left | Button.fire);
  expect(game.hash()).toBe(twin.hash());
  expect(() => new BotDriver(game, () => "left").advance(0, UNWATCHED)).toThrow("the bot's answer must be");
});

it("waits for a promise, asks once a tick, and throws a rejection", async () => {
  const game = createSnake();
  const asked = [];
  const driver = new BotDriver(game, async ({ tick }) => {
    asked.push(tick);
    if (tick > 0) throw new Error("lost");
    return "up";
  });
  driver.advance(0, UNWATCHED);
  driver.advance(1000, UNWATCHED);
  expect(game.tick).toBe(0);
  await settled();
  driver.advance(0, UNWATCHED);
  expect([game.tick, game.snakes[0].direction]).toEqual([1, "up"]);
  driver.advance(game.tickMs, UNWATCHED);
  await settled();
  expect(() => driver.advance(0, UNWATCHED)).toThrow("lost");
  expect(asked).toEqual([0, 1]);
});

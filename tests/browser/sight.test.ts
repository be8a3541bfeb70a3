import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { LANGUAGES } from "../../web/app/language/languages.ts";
import { packLevel } from "../../web/app/snake/level-files.ts";
import { parseLevel } from "../../web/engine/index.ts";
import { FIELD_SIZES } from "../../web/engine/shooter/names.ts";
import { MODE_NAMES, PRESET_NAMES } from "../../web/engine/snake/presets.ts";
import { layOut } from "../../web/paint/shooter/layout.ts";
import { moved } from "../../web/paint/snake/directions.ts";
import { fitsBetterTurned } from "../../web/paint/snake/turned.ts";
import { describePage } from "./support/page.ts";
import { prefer, SCREEN_PAD, SIZES } from "./support/screens.ts";

/** The longest hint, over a snake and a food that leave no room for a card above, between or below them. */
const WORDY = parseLevel(
  [`hint: ${"蛇".repeat(1000)}`, "", ".......", "...*...", ".......", ".......", ".......", "...^...", "......."].join(
    "\n",
  ),
);
const LINKS = [
  "?game=snake",
  ...PRESET_NAMES.map((preset) => `?game=snake&seed=1&preset=${preset}`),
  ...MODE_NAMES.map((mode) => `?game=snake&seed=1&mode=${mode}`),
  ...readdirSync("web/app/snake/campaign/levels").map((_, index) => `?game=level&campaign=${index + 1}`),
  `?game=level#level=${packLevel(WORDY)}`,
  "?game=daily&kind=snake",
  "?game=rivals&people=1&bots=3&seed=1",
  "?game=rivals&people=4&bots=4&seed=1",
  ...["field=wide", "field=upright", "mode=endless", "mode=original"].map((rule) => `?game=shooter&seed=1&${rule}`),
];

function read({ page }) {
  return page.evaluate(async () => {
    await stepFrames(1, 0);
    const [canvas, ...covers] = [...document.querySelectorAll(".board-holder canvas, .prompt, .pad-cross, .bar")]
      .sort((a, b) => Number(b.matches("canvas")) - Number(a.matches("canvas")))
      .map((element) => element.getBoundingClientRect().toJSON());
    const { clientWidth, clientHeight } = document.querySelector(".board-holder canvas");
    const { width, height, snakes, player, options } = ouro.game;
    const heads = snakes?.map(({ head, direction }) => ({ head, direction }));
    const game = { width, height, heads, foods: ouro.game.food?.(), ship: player, field: options.field };
    return { canvas, covers, room: { width: clientWidth, height: clientHeight }, game };
  });
}

/** The middles of each head, the three cells ahead and the nearest food, on a board that is centred in its room. */
function snakePoints({ width, height, heads, foods }, room, people) {
  const isTurned = fitsBetterTurned({ width, height }, room);
  const [across, down] = isTurned ? [height, width] : [width, height];
  const cell = Math.floor(Math.min((room.width - 12) / (across + 1), (room.height - 12) / (down + 1)));
  return heads
    .slice(0, people)
    .flatMap(({ head, direction }) => {
      const distance = ({ x, y }) => Math.abs(x - head.x) + Math.abs(y - head.y);
      const [nearest, next] = foods.toSorted((a, b) => distance(a) - distance(b));
      const food = nearest && !(next && distance(next) === distance(nearest)) ? [nearest] : [];
      return [...[0, 1, 2, 3].map((cells) => moved(head, direction, cells)), ...food];
    })
    .filter(({ x, y }) => x >= 0 && x < width && y >= 0 && y < height)
    .map(({ x, y }) => (isTurned ? { x: height - 1 - y, y: x } : { x, y }))
    .map(({ x, y }) => ({
      x: room.width / 2 + (x + 0.5 - across / 2) * cell,
      y: room.height / 2 + (y + 0.5 - down / 2) * cell,
    }));
}

function shipPoints({ ship, field }, room) {
  const { left, top, scale } = layOut({ ...room, density: 1 }, FIELD_SIZES[field]);
  return [{ x: left + ship.x * scale, y: top + ship.y * scale }];
}

async function hiddenPoints(user, people) {
  const { canvas, covers, room, game } = await read(user);
  const scale = canvas.width / room.width;
  return (game.heads ? snakePoints(game, room, people) : shipPoints(game, room))
    .map(({ x, y }) => ({ x: canvas.left + x * scale, y: canvas.top + y * scale }))
    .filter(({ x, y }) =>
      covers.some(({ left, top, right, bottom }) => x > left && x < right && y > top && y < bottom),
    );
}

describePage("what a player must see for the first move", (open) => {
  it.for([
    ["upright, with the pad", { ...SIZES.phone, stored: SCREEN_PAD }, Object.keys(LANGUAGES)],
    ["upright", SIZES.phone, ["en"]],
    ["sideways, with the pad", { ...SIZES.sideways, stored: SCREEN_PAD }, ["en"]],
  ])("is under no card on the smallest phone: %s", { timeout: 60_000 }, async ([, visit, tags]) => {
    const user = await open("", visit);
    for (const link of LINKS) {
      await user.page.evaluate(() => Object.assign(window, { last: ouro.game }) && 0);
      await user.goTo(link);
      await user.page.waitForFunction(() => ouro.game !== last && document.querySelector(".ready"), null, {
        polling: 5,
      });
      for (const tag of tags) {
        await prefer(user, tag);
        const people = Number(new URLSearchParams(link).get("people") ?? 1);
        expect.soft(await hiddenPoints(user, people), `${link.slice(0, 50)} in ${tag}`).toEqual([]);
      }
    }
  });

  it("has over half of the smallest screen beside the pad, and all of it back after a tall card", async () => {
    const user = await open(`?game=level#level=${packLevel(WORDY)}`, { ...SIZES.phone, stored: SCREEN_PAD });
    await user.page.waitForSelector(".screen-pad");
    const { canvas, room } = await read(user);
    expect(room.width * room.height).toBeGreaterThan((360 * 560) / 2);
    expect(canvas.width).toBeLessThan(360);
    await user.press("Space");
    expect((await read(user)).canvas.width).toBe(360);
  });
});

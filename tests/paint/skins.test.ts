import { expect, it } from "vitest";
import { SNAKES } from "../../web/app/snake/looks/load.ts";
import { COLOURS } from "../../web/engine/online/protocol.ts";
import { rgbOf } from "../../web/paint/shapes.ts";
import { colourOfSnake, skinOf } from "../../web/paint/snake/skins.ts";

const FIRST = [0, 1, 2, 3, 4, 5, 6, 7];
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

/** Viénot, Brettel and Mollon's approximations, on linear RGB. */
// biome-ignore format: a matrix a line
const EYES = {
  "full colour vision": [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.11238, 0.88762, 0], [0.11238, 0.88762, 0], [0.00401, -0.00401, 1]],
  deuteranopia: [[0.29275, 0.70725, 0], [0.29275, 0.70725, 0], [-0.02234, 0.02234, 1]],
};

function seen(colour, eye) {
  const linear = rgbOf(colour).map((channel) => (channel / 255) ** 2.2);
  return eye.map((weights) => 255 * Math.max(0, dot(weights, linear)) ** (1 / 2.2));
}

it.for(Object.entries(EYES))("keeps the first eight colours apart with %s", ([, eye]) => {
  const colours = FIRST.map((index) => seen(skinOf(index).back, eye));
  const gaps = colours.flatMap((a, i) => colours.slice(0, i).map((b) => Math.hypot(...a.map((v, c) => v - b[c]))));
  expect(Math.min(...gaps)).toBeGreaterThan(50);
});

it("gives each snake that a room takes a pattern of its own", () => {
  expect(new Set(SNAKES.map((_, colour) => skinOf(colour).pattern)).size).toBe(COLOURS);
});

it.for([...SNAKES.entries()])("lets no rival look like snake %i, %s", ([own]) => {
  const [first, ...rivals] = Array.from({ length: 500 }, (_, snake) => skinOf(colourOfSnake(snake, own)));
  const gapTo = ({ back }) => Math.hypot(...rgbOf(back).map((value, i) => value - rgbOf(first.back)[i]));
  expect(first).toBe(skinOf(own));
  expect(Math.min(...rivals.map(gapTo))).toBeGreaterThan(85);
  expect(new Set([first, ...rivals.slice(0, 7)].map(({ pattern }) => pattern)).size).toBe(8);
});

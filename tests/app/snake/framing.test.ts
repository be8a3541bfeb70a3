import { expect, it } from "vitest";
import { Framing } from "../../../web/app/snake/showpiece/screen.tsx";

const FITTING = 0.125;
const ACTIONS = {
  fast: (framing) => framing.follow(false),
  slow: (framing) => framing.follow(true),
  in: (framing) => framing.zoomBy(4, FITTING),
  out: (framing) => framing.zoomBy(1 / 4, FITTING),
  opened: (framing) => framing.open(0.05, false),
};

it.each([
  ["fast", 0],
  ["out fast fast slow", 10],
  ["fast in", 0.5],
  ["fast in fast slow", 0.5],
  ["fast out slow", 0],
  ["in in out", 16],
  ["opened slow", 40],
  ["opened in slow", 0.5],
])("after %s, the showpiece's cells are %f px, where 0 is the whole board", (actions, expected) => {
  let cell: number;
  const framing = new Framing({ zoomTo: (wanted) => (cell = wanted) }, 40);
  for (const action of actions.split(" ")) ACTIONS[action](framing);
  expect(cell).toBe(expected);
});

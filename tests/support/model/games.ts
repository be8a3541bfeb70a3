// Random games with any combination of the rules, small enough that everything runs into everything else.

import fc from "fast-check";
import type { SnakeOptions } from "../../../web/engine/index.ts";
import { SPECIAL_KINDS } from "../../../web/engine/snake/foods.ts";
import { TWISTS } from "../../../web/engine/snake/presets.ts";
import { cellsOf, DIRECTIONS, has, isFloor, landing, OPPOSITE } from "./board.ts";

export const choices = (maxLength: number, minLength = 0) =>
  fc.array(fc.nat(9999), { minLength, maxLength, size: "max" });
export const pick = (items, choice) => items[choice % items.length];
const sometimes = (arbitrary) => fc.oneof(fc.constant(undefined), fc.constant(undefined), arbitrary);

/** A body that winds at random from its tail, through portals too. */
function windingStart(board, take, open, [tail, heading, coil, ...turns]: number[]) {
  const body = [take(tail)];
  let way = pick(DIRECTIONS, heading);
  for (const turn of turns) {
    const ways = DIRECTIONS.filter((each) => has(open, landing(board, body[0], each).target));
    if (ways.length === 0) break;
    way = pick(ways, turn);
    const { target } = landing(board, body[0], way);
    body.unshift(take(open.findIndex((cell) => has([target], cell))));
  }
  const direction = pick(
    DIRECTIONS.filter((each) => each !== OPPOSITE[way]),
    heading,
  );
  // Kept within any field, which holds at least the cells of the body and the one ahead.
  const isOpenAhead =
    isFloor(board, landing(board, body[0], direction).target) && has(open, landing(board, body[0], direction).target);
  return { body, direction, length: body.length + Number(isOpenAhead && coil % 3 === 0) };
}

function lay({ width, height, wrap, walls, pairs, bodies, foods, isLevel, isSpread }) {
  const open = cellsOf(width, height);
  const take = (choice) => open.splice(choice % open.length, 1)[0];
  const spare = (list, share) => list.slice(0, Math.floor(open.length / share));
  const board = { width, height, wrap, walls: [], portals: [] };
  if (isLevel) {
    board.walls = spare(walls, 3).map(take);
    board.portals = spare(pairs, 6).map((pair) => pair.map(take));
  }
  const snakes = bodies.flatMap((body) => (open.length > 0 ? [windingStart(board, take, open, body)] : []));
  const starts = snakes.map(({ body, direction }) => ({ ...body[0], direction }));
  const level = { name: "", width, height, walls: board.walls, portals: board.portals, starts, food: [], rules: {} };
  const food = spare(foods, 1).map((choice) => ({
    ...take(choice),
    kind: pick(["apple", ...SPECIAL_KINDS], choice >> 4),
  }));
  return { width, height, wrap, level: isLevel ? level : undefined, snakes: isSpread ? snakes.length : snakes, food };
}

const anyLayout = (most: number) =>
  fc
    .record({
      width: fc.integer({ min: 3, max: most }),
      height: fc.integer({ min: 3, max: most }),
      wrap: fc.boolean(),
      isLevel: fc.boolean(),
      isSpread: sometimes(fc.constant(true)),
      walls: choices(30),
      pairs: fc.array(choices(2, 2), { maxLength: 4 }),
      bodies: fc.oneof(fc.tuple(choices(12, 3)), fc.array(choices(7, 3), { minLength: 2, maxLength: 4 })),
      foods: choices(25),
    })
    .map(({ isSpread, ...layout }) =>
      lay({ ...layout, isSpread: isSpread && (layout.isLevel || layout.bodies.length > 1) }),
    );

const anyRules = fc.record({
  seed: fc.nat(),
  preset: fc.constantFrom("standard", "neon"),
  border: fc.constant(false),
  specials: sometimes(fc.oneof(fc.constant(true), fc.subarray([...SPECIAL_KINDS]))),
  obstacles: sometimes(fc.oneof(fc.boolean(), fc.nat(50))),
  walls: fc.boolean(),
  portals: sometimes(fc.oneof(fc.boolean(), fc.nat(4))),
  sprint: sometimes(fc.integer({ min: 1, max: 12 })),
  peaceful: fc.boolean(),
  goal: sometimes(fc.integer({ min: 1, max: 20 })),
});

/** One twist or several, less those that are refused together. */
export const anyTwists = fc
  .noBias(
    fc.oneof(fc.tuple(fc.constantFrom(...TWISTS)), fc.shuffledSubarray([...TWISTS], { minLength: 2, maxLength: 6 })),
  )
  .map((names) => {
    const rivalOf = { shields: "flying", flying: "shields", trail: "statues", statues: "trail" };
    const kept = names.filter((name, index) => !names.slice(0, index).includes(rivalOf[name]));
    return Object.fromEntries(kept.map((name) => [name, true]));
  });

/** With no arena, on a board of up to `most` cells a side. */
export function anyGame(most: number, twists = sometimes(anyTwists)): fc.Arbitrary<SnakeOptions> {
  return fc.tuple(anyLayout(most), anyRules, twists).map((parts) => Object.assign({}, ...parts));
}

/** Room for chests, crates and shields, which keep away from heads. */
export const anyTwistedGame: fc.Arbitrary<SnakeOptions> = fc.oneof(
  anyGame(12, anyTwists),
  fc
    .tuple(
      fc.noBias(
        fc.record({
          width: fc.integer({ min: 9, max: 13 }),
          height: fc.integer({ min: 7, max: 11 }),
          wrap: fc.boolean(),
          snakes: fc.constantFrom(1, 1, 2, 3),
          food: fc.integer({ min: 1, max: 3 }),
        }),
      ),
      anyRules,
      anyTwists,
    )
    .map(([layout, { sprint, obstacles, ...rules }, twists]) => ({
      ...layout,
      ...rules,
      obstacles: !!obstacles,
      ...twists,
    })),
);

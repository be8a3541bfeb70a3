// Builds `game.options`. The long lists are read back from the core's setup, so that a game keeps no second copy.

import { SetupWord, StartWord } from "../../../assembly/layout.ts";
import { withoutUndefined } from "../comparing.ts";
import type { Level } from "../level/types.ts";
import { type Point, unpackPoint } from "../point.ts";
import { DIRECTIONS, FOOD_KINDS, type FoodKind } from "./names.ts";
import type { Resolved } from "./resolve.ts";
import type { ResolvedSnakeOptions, SnakeOptions, SnakeStart } from "./types.ts";

export type OptionsReader = (setup: Uint32Array) => Omit<ResolvedSnakeOptions, "seed">;

function readLists(setup: Uint32Array) {
  let at: number = SetupWord.count;
  const point = (): Point => unpackPoint(setup[at++]);
  const list = <Item>(length: number, read: () => Item): Item[] => Array.from({ length }, read);
  const start = (): SnakeStart => {
    const first = at;
    at += StartWord.count;
    const body = list(setup[first + StartWord.points], point);
    const length = setup[first + StartWord.length];
    return { body, direction: DIRECTIONS[setup[first + StartWord.heading]], ...(length > 0 && { length }) };
  };
  const walls = list(setup[SetupWord.listedWalls], point);
  const portals = list(setup[SetupWord.listedPortals], () => [point(), point()] as const);
  const apples = list(setup[SetupWord.listedApples], () => ({ ...point(), kind: "apple" as FoodKind }));
  const specials = list(setup[SetupWord.listedSpecials], () => ({ ...point(), kind: FOOD_KINDS[setup[at++]] }));
  return { walls, portals, food: apples.concat(specials), starts: list(setup[SetupWord.listedStarts], start) };
}

/** All but the walls and portals. What a game does not use has not been checked, so it is made plain here. */
function restOfLevel({ name, author, hint, par, width, height, starts, food, rules }: Level) {
  const text = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
  const isPar = Array.isArray(par) && par.length === 2 && Number.isInteger(par[0]) && Number.isInteger(par[1]);
  return withoutUndefined({
    ...{ name: text(name) ?? "", author: text(author), hint: text(hint), width, height },
    starts: starts.map(({ x, y, direction }) => ({ x: x | 0, y: y | 0, direction })),
    food: food.map(({ x, y, kind = "apple" }) => ({ x: x | 0, y: y | 0, kind })),
    rules: withoutUndefined(rules),
    par: isPar ? ([par[0], par[1]] as const) : undefined,
    warnings: [],
  });
}

export function optionsReader(options: SnakeOptions, rules: Resolved): OptionsReader {
  const { preset, mode, arena = false } = options;
  const level = options.level && restOfLevel(options.level);
  const [listsFood, listsStarts] = [typeof options.food === "object", typeof options.snakes === "object"];
  return (setup) => {
    const { walls, portals, food, starts } = readLists(setup);
    const { foodCount, sprintMs, goal, ...others } = rules;
    return withoutUndefined({
      ...{ preset, mode, ...others, sprint: sprintMs / 1000 || (false as const), goal: goal || undefined, arena },
      food: listsFood ? food : setup[SetupWord.foodCount],
      snakes: listsStarts ? starts : setup[SetupWord.snakeCount],
      level: level && { ...level, walls, portals },
    });
  };
}

// Makes a game from a request. Its errors name the request's own fields and coordinates.

import type * as v from "valibot";
import { checkWhole, parseOptions } from "../checks.ts";
import { describe, mustBe, OuroError, typeName } from "../error.ts";
import { type Point, packPoint } from "../point.ts";
import { createSnake } from "../snake/definition.ts";
import type { CoreSnakeGame } from "../snake/game.ts";
import type { Direction } from "../snake/names.ts";
import { BATTLESNAKE } from "../snake/presets.ts";
import type { SnakeGame } from "../snake/types.ts";
import { flipped, LABELS, type PartialBattlesnakeRequest, type SnakeLabels, usualId } from "./request.ts";
import { REQUEST } from "./schema.ts";

type Request = v.InferOutput<typeof REQUEST>;
type Board = Request["board"];

/** The move that leads from one cell to another, with y counting upwards. */
function wayBetween(from: Point, to: Point, { width, height }: Board, wrap: boolean): Direction | undefined {
  const isNext = (a: number, b: number, side: number): boolean => b === (wrap ? (a + 1) % side : a + 1);
  if (from.x === to.x && isNext(from.y, to.y, height)) return "up";
  if (from.x === to.x && isNext(to.y, from.y, height)) return "down";
  if (from.y === to.y && isNext(from.x, to.x, width)) return "right";
  if (from.y === to.y && isNext(to.x, from.x, width)) return "left";
  return undefined;
}

/** Without the segments that are stacked on its tail. */
function cellsOf(body: readonly Point[]): readonly Point[] {
  const tail = body[body.length - 1];
  let count = body.length;
  while (count > 1 && body[count - 2].x === tail.x && body[count - 2].y === tail.y) count--;
  return body.slice(0, count);
}

/** Refuses a position that no game could reach. */
function checkPosition(board: Board, wrap: boolean): void {
  const checkOnBoard = (list: string, { x, y }: Point, index: number): void => {
    checkWhole(`board.${list}[${index}].x`, x, 0, board.width - 1);
    checkWhole(`board.${list}[${index}].y`, y, 0, board.height - 1);
  };
  const holders = new Map<number, string>();
  const occupy = (list: string, point: Point, index: number): void => {
    checkOnBoard(list, point, index);
    const name = `board.${list}[${index}]`;
    const holder = holders.get(packPoint(point));
    if (holder) throw new OuroError(`${name} lies on ${holder}, at (${point.x}, ${point.y})`);
    holders.set(packPoint(point), name);
  };
  for (const [snake, { body }] of board.snakes.entries()) {
    const list = `snakes[${snake}].body`;
    for (const [index, point] of cellsOf(body).entries()) {
      occupy(list, point, index);
      if (index > 0 && !wayBetween(point, body[index - 1], board, wrap))
        throw new OuroError(`board.${list}[${index}] is not beside the segment before it`);
    }
  }
  for (const [index, point] of board.food.entries()) occupy("food", point, index);
  for (const [index, point] of board.hazards.entries()) checkOnBoard("hazards", point, index);
}

function labelsOf({ snakes }: Board): SnakeLabels[] {
  const ids = new Set<string>();
  return snakes.map(({ id: given, name, latency, shout, squad, customizations }, index) => {
    const id = given ?? usualId(index);
    if (ids.has(id)) throw new OuroError(`board.snakes has two snakes with the id ${describe(id)}`);
    ids.add(id);
    return { id, name: name ?? id, latency, shout, squad, customizations };
  });
}

/**
 * The position in a request, as a game under Battlesnake's rules, at tick 0 and with seed 0. Its snakes are in the order of
 * `board.snakes`. Throws an `OuroError` for a bad request, or one whose ruleset, map or settings Ouro does not play.
 */
export function fromBattlesnake(request: PartialBattlesnakeRequest): SnakeGame {
  if (typeName(request) !== "Object") throw mustBe("the request", "an object, as JSON.parse returns it", request);
  const { game: about, turn, board } = parseOptions(REQUEST as v.GenericSchema<Request>, request);
  const { name, settings } = about.ruleset;
  const { width, height } = board;
  const wrap = name === "wrapped";
  const spawnsFood = about.map !== "empty" && settings.hazardMap !== "empty";
  checkPosition(board, wrap);
  const snakes = labelsOf(board);
  const game = createSnake({
    preset: BATTLESNAKE,
    seed: 0,
    width,
    height,
    wrap,
    solo: name === "solo",
    minimumFood: spawnsFood ? settings.minimumFood : 0,
    foodSpawnChance: spawnsFood ? settings.foodSpawnChance : 0,
    hazardDamage: settings.hazardDamagePerTurn,
    hazards: flipped(board.hazards, height),
    food: flipped(board.food, height),
    snakes: board.snakes.map(({ body, health }) => ({
      body: flipped(body, height),
      direction: wayBetween(body[1] ?? body[0], body[0], board, wrap) ?? "up",
      health,
    })),
  });
  LABELS.set((game as CoreSnakeGame).settings, { game: about, turn, snakes });
  return game;
}

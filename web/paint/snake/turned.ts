// A game as it looks when its board is turned clockwise by a quarter. The themes paint it like any other game, so
// words, fruit and shadows stay the right way up.

import { DETAIL_SHIFT } from "../../../assembly/layout.ts";
import { Cell, type Direction, type Point, type Snake, type SnakeGame } from "../../engine/index.ts";
import { DIRECTIONS } from "../../engine/snake/names.ts";
import { specialsIn } from "../../engine/snake/survey.ts";

type Size = Pick<SnakeGame, "width" | "height">;

/** How much larger its cells must become for a board to be turned. */
const LEAST_GAIN = 1.1;

export function fitsBetterTurned(board: Size, room: Size): boolean {
  const straight = Math.min(room.width / board.width, room.height / board.height);
  const turned = Math.min(room.width / board.height, room.height / board.width);
  return turned >= straight * LEAST_GAIN;
}

export const CLOCKWISE = { up: "right", right: "down", down: "left", left: "up" } as const;
export const ANTICLOCKWISE = { up: "left", right: "up", down: "right", left: "down" } as const;

/** What painting reads of a game. */
type Painted =
  | "width"
  | "height"
  | "wrap"
  | "options"
  | "grid"
  | "stride"
  | "snakes"
  | "seed"
  | "tick"
  | "tickMs"
  | "status"
  | "score"
  | "winner"
  | "cell"
  | "owner"
  | "food"
  | "portals"
  | "effects"
  | "events"
  | "safeMoves";

/** A game the way round that it is on the screen. */
export type ShownGame = SnakeGame | TurnedGame;

export interface TurnedGame extends Pick<SnakeGame, Painted> {
  /** The foods that run out. */
  specials(): ReturnType<typeof specialsIn>;
  /** Moves a point of the game, or anything that has one, to where it shows. */
  place<At extends Point>(at: At): At;
  /** The grid is a copy, and this brings it up to date. */
  refresh(): void;
}

/** A body's byte holds its heading, which turns too. */
function turnedByte(byte: number): number {
  if ((byte & Cell.mask) !== Cell.snake) return byte;
  const heading = DIRECTIONS.indexOf(CLOCKWISE[DIRECTIONS[(byte >> DETAIL_SHIFT) & 3]]);
  return (byte & ~(3 << DETAIL_SHIFT)) | (heading << DETAIL_SHIFT);
}

/** A live view of `source`, with some of its members replaced. */
function viewOf<Source extends object, Own extends object>(source: Source, own: Own): Source & Own {
  return new Proxy(own, { get: (_, key) => Reflect.get(key in own ? own : source, key) }) as Source & Own;
}

export function turn(game: SnakeGame): TurnedGame {
  const [width, height] = [game.height, game.width];
  const grid = new Uint8Array(width * height);
  const place = <At extends Point>(at: At): At => ({ ...at, x: width - 1 - at.y, y: at.x });
  const turnSnake = (snake: Snake): Snake =>
    viewOf(snake, {
      get head(): Point {
        return place(snake.head);
      },
      get direction(): Direction {
        return CLOCKWISE[snake.direction];
      },
      body: (start?: number, end?: number) => snake.body(start, end).map(place),
    });
  return viewOf(game, {
    width,
    height,
    grid,
    stride: width,
    snakes: game.snakes.map(turnSnake),
    cell: (x, y) => game.cell(y, width - 1 - x),
    owner: (x, y) => game.owner(y, width - 1 - x),
    food: () => game.food().map(place),
    portals: () => game.portals().map(([one, other]) => [place(one), place(other)]),
    effects: () => game.effects(),
    events: () => game.events().map(place),
    safeMoves: (snake) => game.safeMoves(snake).map((move) => CLOCKWISE[move]),
    specials: () => specialsIn(game, { left: 0, top: 0, right: game.width, bottom: game.height }).map(place),
    place,
    refresh(): void {
      const { grid: cells, stride } = game;
      for (let y = 0; y < height; y++)
        for (let x = 0; x < width; x++) grid[y * width + x] = turnedByte(cells[(width - 1 - x) * stride + y]);
    },
  } satisfies Partial<TurnedGame>);
}

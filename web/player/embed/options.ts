// What `mount` takes, and its checks.

import * as v from "valibot";
import { fields, parseOptions } from "../../engine/checks.ts";
import { CoreGame } from "../../engine/core-game.ts";
import { mustBe, OuroError } from "../../engine/error.ts";
import type { Direction, Game, ShooterGame, SnakeGame } from "../../engine/index.ts";

type Answer<Value> = Value | undefined | PromiseLike<Value | undefined>;

/** Asked before each tick for each living snake. It gives a direction or a `Move`; `undefined` keeps the heading. */
export type SnakeBot = (game: SnakeGame, snake: number) => Answer<Direction | "none" | number>;
/** Asked before each tick. It gives the `Button` bits to hold. */
export type ShooterBot = (game: ShooterGame) => Answer<number>;

export type MountOptions =
  | { readonly game: SnakeGame; readonly bot?: SnakeBot; readonly replay?: undefined }
  | { readonly game: ShooterGame; readonly bot?: ShooterBot; readonly replay?: undefined }
  | { readonly game: SnakeGame | ShooterGame; readonly bot?: undefined; readonly replay?: undefined }
  | { readonly replay: string | Uint8Array | ArrayBuffer; readonly game?: undefined; readonly bot?: undefined };

const OPTIONS = fields(
  {
    game: v.optional(v.custom((game) => game instanceof CoreGame, "a game from createSnake or createShooter")),
    bot: v.optional(v.custom((bot) => typeof bot === "function", "a function")),
    replay: v.optional(v.unknown()),
  },
  "an object with game or replay",
);

/** These never show the children that they are given. */
const CHILDLESS = "canvas, img, video, audio, iframe, input, textarea, select, template, svg, svg *";

export function isDisposed(game: Game): boolean {
  try {
    void game.tick;
    return false;
  } catch {
    return true;
  }
}

export function checkElement(element: unknown): void {
  if (typeof Element === "undefined" || !(element instanceof Element)) {
    throw mustBe("element", "an element of this page", element);
  }
  if (element.matches(CHILDLESS)) {
    throw new OuroError(`element must be a container, such as a <div>, not <${element.localName}>`);
  }
}

export function checkOptions(options: unknown): MountOptions {
  const checked = parseOptions(OPTIONS, options);
  const { game, bot, replay } = checked;
  if (replay === undefined && !game) throw new OuroError("game or replay is missing");
  if (replay !== undefined && (game || bot)) throw new OuroError(`replay cannot go with ${game ? "game" : "bot"}`);
  if (game && isDisposed(game as Game)) throw new OuroError("game must be one that has not been disposed of");
  return checked as MountOptions;
}

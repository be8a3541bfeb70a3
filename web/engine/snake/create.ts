// Makes a game of Snake. The site's first game comes from here, and so goes without the readers of positions and replays.

import { randomSeed } from "../checks.ts";
import { core, withBuffer, words } from "../core.ts";
import { Recorder } from "../replay/recorder.ts";
import { encode } from "./encode.ts";
import { CoreSnakeGame } from "./game.ts";
import { parseSnakeOptions, type SnakeOptions } from "./options.ts";
import { type Setup, toSetup } from "./setup.ts";
import type { SnakeGame } from "./types.ts";

/** The options have passed `parseSnakeOptions`, and have no `position`. */
export function createChecked(options: SnakeOptions, setup: Setup = toSetup(options), write = encode): SnakeGame {
  const handle = withBuffer(setup.words.length * 4, (address) => {
    words().set(setup.words, address >>> 2);
    return core.snakeCreate(address, setup.words.length, options.seed ?? randomSeed());
  });
  const game = new CoreSnakeGame(handle, setup.settings);
  if (options.record) game.recorder = new Recorder(write(options));
  return game;
}

/** `createSnake`, for all options but `position`. */
export function createFromRules(options: Omit<SnakeOptions, "position">): SnakeGame {
  return createChecked(parseSnakeOptions(options));
}

import { randomSeed } from "../checks.ts";
import { core, withBuffer, words } from "../core.ts";
import { Recorder } from "../replay/recorder.ts";
import { snakeScript } from "../replay/snake-script.ts";
import { CoreSnakeGame } from "./game.ts";
import { parseSnakeOptions } from "./options.ts";
import { toSetup } from "./setup.ts";
import type { SnakeGame, SnakeOptions } from "./types.ts";

/** A game of Snake at tick 0. Throws an `OuroError` for a bad option, or when memory has run out. */
export function createSnake(options: SnakeOptions = {}): SnakeGame {
  const checked = parseSnakeOptions(options);
  const setup = toSetup(checked);
  const handle = withBuffer(setup.words.length * 4, (address) => {
    words().set(setup.words, address >>> 2);
    return core.snakeCreate(address, setup.words.length, checked.seed ?? randomSeed());
  });
  const game = new CoreSnakeGame(handle, setup.board);
  if (checked.record) game.recorder = new Recorder(snakeScript(checked));
  return game;
}

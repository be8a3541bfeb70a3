import { createSnake, type SnakeOptions } from "../../engine/index.ts";
import type { Entrant } from "../scenario.ts";
import { coreBytesInUse } from "./core.ts";
import { SEED } from "./course.ts";
import { timed } from "./player.ts";

/** The core alone, making games and disposing of them. Each has a snake as long as its board, which takes the most. */
export function making(side: number, leastAmount = 1): Entrant {
  const options: SnakeOptions = {
    width: side,
    height: side,
    border: false,
    seed: SEED,
    snakes: [{ body: [{ x: 0, y: 0 }], direction: "right", length: side * side }],
  };
  return {
    name: "core",
    leastAmount,
    open() {
      const before = coreBytesInUse();
      const game = createSnake(options);
      const bytesPerCell = (coreBytesInUse() - before) / (side * side);
      game.dispose();
      return {
        perform: (games) => ({
          ms: timed(() => {
            for (let i = 0; i < games; i++) createSnake(options).dispose();
          }),
          units: games,
        }),
        outcome: () => "no game",
        memory: () => ({ bytesPerCell, lostBytes: coreBytesInUse() - before }),
        close() {},
      };
    },
  };
}

// A tick among the special foods, and a tick under the user's own rules.

import { createBots, createSnake, type SnakeGame, type SnakeOptions } from "../../engine/index.ts";
import { BOARDS, type Scenario } from "../contender.ts";
import { WORDS } from "../core.ts";
import { openRehearsed, type Steering } from "../workloads/rehearsal.ts";
import { alongRows, SEED } from "../workloads/snake.ts";
import { plainTick } from "./one-snake.ts";

/** The plain tick's sweep of the rows, left only where a flip or the snake's own body blocks it. */
function sweep(game: SnakeGame): Steering {
  return {
    moves() {
      const { x, y } = game.snakes[0].head;
      const safe = game.safeMoves();
      const wanted = WORDS[alongRows(x, y, game.width)];
      return Uint8Array.of(WORDS.indexOf(safe.includes(wanted) ? wanted : (safe[0] ?? wanted)));
    },
  };
}

/** The snake is short, since no special food appears on a half-full board. */
export const specials: Scenario<"specials"> = {
  name: "specials",
  summary: "a tick with all the special foods",
  unit: "tick",
  ...BOARDS,
  sizes: [4096],
  cases: (side) => [
    { name: "core", open: () => openRehearsed({ width: side, height: side, specials: true }, sweep) },
    plainTick(),
  ],
};

/** Any game, steered by medium bots. Throws if there is no game with these options. */
export function ownRules(options: SnakeOptions): Scenario<"own"> {
  const probe = createSnake(options);
  const { width } = probe;
  probe.dispose();
  const steer = (game: SnakeGame): Steering => createBots(game, "medium", { seed: SEED });
  return {
    name: "own",
    summary: "a tick under your rules",
    unit: "tick",
    sizes: [width],
    largestSize: width,
    hasOwnSizes: true,
    cases: () => [{ name: "core", open: () => openRehearsed(options, steer) }, plainTick()],
  };
}

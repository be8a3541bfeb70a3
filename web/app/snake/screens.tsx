// Snake as the replays and the daily game play it.

import type { SnakeGame } from "../../engine/index.ts";
import { GhostSnake } from "../../paint/snake/ghost.ts";
import { SNAKE } from "../../player/snake/definition.ts";
import { isInPlay } from "../../player/snake/local.ts";
import { SnakeDriverWithBots } from "../../player/snake/with-bots.ts";
import { text } from "../language/index.ts";
import type { GameScreens } from "../screens/local-stage.tsx";
import { gameFor, lookOf, mountSnake, SnakeStage } from "./stage.tsx";
import { hasStatus, Status } from "./status.tsx";

export const snakeScreens: GameScreens<SnakeGame> = {
  definition: SNAKE,
  Stage: SnakeStage,
  Status: ({ play }) => (hasStatus(play.game) ? <Status play={play} /> : null),
  label: () => text.snake.board,
  replayLook: lookOf,
  isPlayable: (game, seat) => game.status === "running" && isInPlay(game.snakes[seat]),
  start: (visit, options) => mountSnake(visit, { driver: new SnakeDriverWithBots(gameFor(visit, options)) }),
  takeOver: (visit, game, ghost, look, first = 0) =>
    mountSnake(visit, {
      driver: new SnakeDriverWithBots(game, { first }),
      seats: { first, count: 1 },
      look: { ghost: ghost && new GhostSnake(ghost.game), ...look },
      watcher: { afterTick: ghost?.step },
    }),
};

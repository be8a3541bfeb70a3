// Local play in which bots steer the snakes that no person does. A file of its own, since the bots are a download.

import { createBots, type SnakeGame, type Strength } from "../../engine/index.ts";
import { SnakeDriver } from "./local.ts";

interface Seats {
  /** The default is 1. */
  readonly people?: number;
  /** `bot` counts from 0. The default is "medium". */
  strengthOf?(bot: number): Strength;
}

export class SnakeDriverWithBots extends SnakeDriver {
  constructor(game: SnakeGame, { people = 1, strengthOf = () => "medium" }: Seats = {}) {
    const strengths = game.snakes.map((_, snake) => (snake < people ? undefined : strengthOf(snake - people)));
    const bots = strengths.length > people ? createBots(game, strengths, { seed: game.seed }) : undefined;
    super(game, { people, bots });
  }
}

import type { SnakeGame, SnakeOptions } from "../../../engine/index.ts";
import type { Mixer } from "../../../player/audio/mixer.ts";
import { Contest } from "../rivals/contest.ts";

/** Once the player is out for good, the bots finish this much faster. */
const HURRY = 8;

/** A recorded game that runs beside a live one. */
interface Rival {
  readonly game: SnakeGame;
  /** Tells whether it had a tick left to play. */
  step(): boolean;
}

/** A game that began in a replay. The player has the first snake, and bots have the others. */
export class SnakeTakeover extends Contest {
  override readonly restartsAfterMs = undefined;

  constructor(game: SnakeGame, options: SnakeOptions, title: () => string, mixer: Mixer) {
    super({ game, options, title }, () => "medium", mixer);
  }

  haunt(rival: Rival): void {
    this.ghost = rival.game;
    this.ticked.listen(() => void rival.step());
  }

  override advance(ms: number): void {
    const { alive, returnsIn } = this.game.snakes[0];
    super.advance(alive || returnsIn !== undefined ? ms : ms * HURRY);
  }
}

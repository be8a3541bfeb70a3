import type { Game } from "../game.ts";
import type { Replay } from "./read.ts";

/** What a game is judged by. A continue or a death in an arena takes the score away, but not what it had reached. */
export class HighScore {
  /** Whether `note` has to be called after every tick. The shooter keeps its own. */
  readonly needsEveryTick: boolean;
  #peak = 0;

  constructor(replay: Replay) {
    this.needsEveryTick = replay.game === "snake" && replay.options.arena === true;
  }

  note(game: Game): void {
    if (this.needsEveryTick) this.#peak = Math.max(this.#peak, game.score);
  }

  of(game: Game): number {
    return "highScore" in game ? (game.highScore as number) : Math.max(this.#peak, game.score);
  }
}

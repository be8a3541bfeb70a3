import { Cause } from "../../layout";
import { SnakeGame } from "../state";

/** A full game, and what it was like when something last happened in it. */
@unmanaged
export class FullGame {
  game: SnakeGame;
  /** The tick at which it is truncated. */
  deadline: u32;
  eaten: u32;
  cause: Cause;
  score: u32;

  @inline get next(): FullGame {
    return changetype<FullGame>(changetype<usize>(this) + offsetof<FullGame>());
  }

  remember(): void {
    this.eaten = this.game.eaten;
    this.cause = this.game.snake(0).cause;
    this.score = this.game.snake(0).score;
  }
}

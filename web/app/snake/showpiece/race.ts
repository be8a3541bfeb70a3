import { createSnake, type Direction, type SnakeGame } from "../../../engine/index.ts";
import { DIRECTIONS } from "../../../engine/snake/names.ts";
import { inSlices } from "../../slices.ts";
import { mazeLap } from "./maze.ts";

const TICKS_PER_SLICE = 1 << 18;

/** A very long snake that laps a maze through every cell of its board, and so never dies. */
export class Race {
  readonly game: SnakeGame;
  readonly #lap: Uint8Array;

  /** A race whose snake is fully out of its coil, made without holding up the page. */
  static async prepare(side: number, length: number, food: number): Promise<Race> {
    const race = new Race(await inSlices(mazeLap(side)), side, length, food);
    await inSlices(race.#uncoil(length));
    return race;
  }

  private constructor(lap: Uint8Array, side: number, length: number, food: number) {
    this.#lap = lap;
    this.game = createSnake({
      width: side,
      height: side,
      food,
      snakes: [{ body: [{ x: 0, y: 0 }], direction: "right", length }],
    });
  }

  *#uncoil(length: number): Generator<void, void> {
    while (this.game.tick < length && this.game.status === "running") {
      this.run(Math.min(TICKS_PER_SLICE, length - this.game.tick));
      yield;
    }
  }

  get nextMove(): Direction {
    return DIRECTIONS[this.#lap[this.game.tick % this.#lap.length]];
  }

  /** Plays up to `ticks`, stopping at the end of a lap, and returns how many. */
  run(ticks: number): number {
    const from = this.game.tick % this.#lap.length;
    return this.game.run(this.#lap.subarray(from, from + ticks));
  }
}

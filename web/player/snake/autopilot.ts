// The autopilot plays at any speed, and a person may take over and hand back.

import { type Autopilot, createAutopilot, type Point, type SnakeEvent, type SnakeGame } from "../../engine/index.ts";
import type { TickWatcher } from "../../paint/painter.ts";
import { type Command, type Driver, runInBulk, watchTick } from "../driver.ts";
import { RESUME_HOLD_MS } from "../mount.ts";
import { SnakeDriver } from "./local.ts";

/** Above this speed, ticks are played in the core and not shown one by one. */
export const FASTEST_WATCHED = 8;
const TICKS_PER_CALL = 20;

export class AutopilotDriver implements Driver<SnakeGame> {
  readonly game: SnakeGame;
  /** Plays while a person has taken over. */
  readonly byHand: SnakeDriver;
  readonly #pilot: Autopilot;
  readonly #speed: () => number;
  #isPiloted = true;
  /** What is left of the moment that a person gets on taking over. */
  #holdMs = 0;
  #dueTicks = 0;

  /** `speed` gives the autopilot's, as a multiple of the game's own. It may be infinite. */
  constructor(game: SnakeGame, speed: () => number) {
    this.game = game;
    this.byHand = new SnakeDriver(game);
    this.#pilot = createAutopilot(game);
    this.#speed = speed;
  }

  get people(): number {
    return this.#isPiloted ? 0 : 1;
  }

  get isOver(): boolean {
    return this.byHand.isOver;
  }

  /** The cells that the autopilot means to enter. */
  path(): readonly Point[] | undefined {
    return this.#isPiloted ? this.#pilot.path() : undefined;
  }

  /** From the autopilot to a person, or back. */
  handOver(): void {
    this.#isPiloted = !this.#isPiloted;
    this.#holdMs = this.#isPiloted ? 0 : RESUME_HOLD_MS;
    this.clearCommands();
  }

  command(seat: number, command: Command): boolean {
    if (command.type === "turn" && this.#isPiloted) this.handOver();
    return this.byHand.command(seat, command);
  }

  clearCommands(): void {
    this.byHand.clearCommands();
  }

  advance(ms: number, watcher: TickWatcher<SnakeEvent>): number {
    const { game, byHand } = this;
    if (this.#holdMs > 0) {
      this.#holdMs -= ms;
      return byHand.clock.fraction;
    }
    if (!this.#isPiloted) return byHand.advance(ms, watcher);
    const speed = this.#speed();
    if (speed <= FASTEST_WATCHED)
      return byHand.clock.advance(ms * speed, () => watchTick(game, watcher, () => game.step(this.#pilot.next())));
    const due = this.#dueTicks + (ms > 0 ? (ms * speed) / game.tickMs : 0);
    this.#dueTicks = runInBulk(game, due, TICKS_PER_CALL, (ticks) => this.#pilot.run(ticks));
    return 1;
  }

  dispose(): void {
    this.#pilot.dispose();
    this.byHand.dispose();
  }
}

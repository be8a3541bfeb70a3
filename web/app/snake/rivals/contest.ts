import { type Bots, createBots, type Strength } from "../../../engine/index.ts";
import type { Mixer } from "../../../player/audio/mixer.ts";
import { text } from "../../language/index.ts";
import { type Plan, SnakeSession } from "../session.tsx";

/** A game in which bots steer the snakes that people do not. */
export class Contest extends SnakeSession {
  readonly #bots: Bots;

  constructor(plan: Plan, strengthOf: (bot: number) => Strength, mixer: Mixer) {
    super(plan, mixer);
    const strengths = this.game.snakes.map((_, snake) =>
      snake < this.people ? undefined : strengthOf(snake - this.people),
    );
    this.#bots = createBots(this.game, strengths, { seed: this.game.seed });
  }

  get won(): boolean {
    return this.game.winner !== undefined && this.game.winner < this.people;
  }

  protected override moves(): Uint8Array {
    return this.#bots.moves();
  }

  protected nameOf(snake: number): string {
    if (snake >= this.people) return text.rivals.bot(snake - this.people);
    return this.people > 1 ? text.rivals.player(snake) : text.rivals.you;
  }

  override dispose(): void {
    this.#bots.dispose();
    super.dispose();
  }
}

import type { ShooterGame, ShooterOptions } from "../../../engine/index.ts";
import type { Mixer } from "../../../player/audio/mixer.ts";
import { ShooterSession } from "../session.tsx";

/** A recorded game that runs beside a live one. */
interface Rival {
  readonly game: ShooterGame;
  /** Tells whether it had a tick left to play. */
  step(): boolean;
}

/** A flight that began in a replay. To the page it is practice, so it sets no record and opens no stage. */
export class ShooterTakeover extends ShooterSession {
  readonly #title: () => string;
  #rival: Rival | undefined;

  constructor(game: ShooterGame, { stage = 1 }: ShooterOptions, title: () => string, mixer: Mixer) {
    const { mode, difficulty, seed } = game;
    super({ mode, difficulty, seed, stage, practice: true }, mixer, game);
    this.#title = title;
  }

  override get title(): string {
    return this.#title();
  }

  haunt(rival: Rival): void {
    this.#rival = rival;
    this.ghost = rival.game;
  }

  override advance(ms: number): void {
    super.advance(ms);
    const rival = this.#rival;
    while (rival && rival.game.tick < this.game.tick && rival.step());
  }
}

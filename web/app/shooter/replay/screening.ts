import type { ShooterGame } from "../../../engine/index.ts";
import { ShooterRenderer } from "../../../paint/shooter/painter.ts";
import type { Surface } from "../../../paint/surface.ts";
import type { Mixer } from "../../../player/audio/mixer.ts";
import type { Tune } from "../../../player/audio/tune.ts";
import { soundTick, tuneOf } from "../../../player/shooter/sound-cues.ts";
import { keyFor, lastUsed } from "../../input/prompts.ts";
import { text } from "../../language/index.ts";
import { needs } from "../../storage/preferences.ts";

/** The picture and sound of a flight whose commands come from elsewhere. */
export class ShooterScreening {
  readonly backdrop = "var(--night)";
  readonly #game: ShooterGame;
  readonly #mixer: Mixer;
  readonly #painter: ShooterRenderer;

  constructor(game: ShooterGame, mixer: Mixer) {
    this.#game = game;
    this.#mixer = mixer;
    this.#painter = new ShooterRenderer(game, {
      words: text,
      preferences: needs,
      bombKey: () => (lastUsed.gamepad ? "B" : keyFor("bomb")),
    });
  }

  get label(): string {
    return text.shooter.label;
  }

  get tune(): Tune {
    return tuneOf(this.#game);
  }

  get isPlayable(): boolean {
    return this.#game.status === "running";
  }

  watch(play: () => void, audible: boolean): void {
    play();
    const events = this.#game.events();
    this.#painter.afterTick(events);
    if (audible) soundTick(this.#game, events, this.#mixer);
  }

  jump(): void {
    this.#painter.jump();
  }

  /** Explosions hang still in a pause. */
  paint(surface: Surface, ms: number, progress: number, pace: number): void {
    this.#painter.render(surface, progress, ms * pace);
  }
}

import { Desk } from "./desk.ts";
import { EffectPlayer } from "./effect-player.ts";
import { Sequencer } from "./sequencer.ts";
import type { Tune } from "./tune.ts";

const ADVANCE_EVERY_MS = 100;

/** All that makes sound in a context. The mixer loads it late, since a game can start without. */
export class Rig {
  readonly desk: Desk;
  readonly effects: EffectPlayer;
  readonly #safely: (action: () => void) => void;
  #playing: { tune: Tune; sequencer: Sequencer; timer: ReturnType<typeof setInterval> } | undefined;

  /** `safely` runs what a timer does. */
  constructor(context: AudioContext, safely: (action: () => void) => void) {
    this.desk = new Desk(context);
    this.effects = new EffectPlayer(this.desk.effects);
    this.#safely = safely;
  }

  playMusic(tune: Tune | undefined): void {
    const previous = this.#playing;
    if (tune === previous?.tune) return;
    this.#playing = undefined;
    clearInterval(previous?.timer);
    previous?.sequencer.stop();
    if (!tune) return;
    const sequencer = new Sequencer(this.desk.music, tune);
    const timer = setInterval(() => this.#safely(() => sequencer.advance()), ADVANCE_EVERY_MS);
    this.#playing = { tune, sequencer, timer };
    sequencer.advance();
  }
}

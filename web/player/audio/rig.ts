import { Desk } from "./desk.ts";
import { EffectPlayer } from "./effect-player.ts";
import { Sequencer } from "./sequencer.ts";
import type { Music } from "./tune.ts";

const ADVANCE_EVERY_MS = 100;

/** All that makes sound in a context. The mixer loads it late, since a game can start without. */
export class Rig {
  readonly desk: Desk;
  readonly effects: EffectPlayer;
  readonly #warn: (error: unknown) => void;
  #wanted: Music | undefined;
  #playing: { sequencer: Sequencer; timer: ReturnType<typeof setInterval> } | undefined;

  constructor(context: AudioContext, warn: (error: unknown) => void) {
    this.desk = new Desk(context);
    this.effects = new EffectPlayer(this.desk.effects);
    this.#warn = warn;
  }

  playMusic(music: Music | undefined): void {
    if (music === this.#wanted) return;
    const previous = this.#playing;
    this.#wanted = music;
    this.#playing = undefined;
    clearInterval(previous?.timer);
    previous?.sequencer.stop();
    if (music) this.#start(music).catch(this.#warn);
  }

  async #start(music: Music): Promise<void> {
    const tune = typeof music === "function" ? await music() : music;
    if (music !== this.#wanted || this.#playing) return;
    const sequencer = new Sequencer(this.desk.music, tune);
    const advance = (): void => {
      try {
        sequencer.advance();
      } catch (error) {
        this.#warn(error);
      }
    };
    this.#playing = { sequencer, timer: setInterval(advance, ADVANCE_EVERY_MS) };
    advance();
  }
}

import { Desk } from "./desk.ts";
import type { Effect, EffectOptions } from "./effect.ts";
import { EffectPlayer } from "./effect-player.ts";
import { Sequencer } from "./sequencer.ts";
import type { Tune } from "./tune.ts";

const ADVANCE_EVERY_MS = 100;
/** An effect waits this long for the context to wake. Any later it would belong to nothing on screen. */
const EFFECT_WAITS_MS = 250;

interface Rig {
  readonly context: AudioContext;
  readonly desk: Desk;
  readonly effects: EffectPlayer;
}

/** All of the page's sound. No method throws: where audio is missing or refused, the game is silent. */
export class Mixer {
  #rig: Rig | undefined;
  #musicOn = true;
  #soundOn = true;
  #muffled = false;
  #tune: Tune | undefined;
  #playing: { tune: Tune; sequencer: Sequencer; timer: ReturnType<typeof setInterval> } | undefined;
  #waiting: { effect: Effect; options?: EffectOptions; since: number } | undefined;
  #warned = false;

  /** Call on every gesture: browsers start audio only within one, and may stop it again at any time. */
  unlock(): void {
    this.#safely(() => {
      if (!this.#rig && typeof AudioContext !== "undefined") this.#rig = this.#build();
      if (this.#rig && this.#rig.context.state !== "running") this.#followVisibility();
    });
    this.#updateMusic();
  }

  setMusicOn(on: boolean): void {
    this.#musicOn = on;
    this.#updateMusic();
  }

  setSoundOn(on: boolean): void {
    this.#soundOn = on;
    if (!on) this.#safely(() => this.#rig?.effects.stopAll());
  }

  /** Cross-fades to `tune`, or to silence. Before the first gesture, the tune waits for it. */
  playMusic(tune: Tune | undefined): void {
    this.#tune = tune;
    this.#updateMusic();
  }

  /** Makes the music quieter and darker. Effects stay as they are. */
  setMuffled(muffled: boolean): void {
    if (muffled === this.#muffled) return;
    this.#muffled = muffled;
    this.#safely(() => this.#rig?.desk.setMuffled(muffled));
  }

  play(effect: Effect, options?: EffectOptions): void {
    const rig = this.#rig;
    if (!rig || !this.#soundOn || document.hidden) return;
    if (rig.context.state === "running") this.#safely(() => rig.effects.play(effect, options));
    else this.#waiting = { effect, options, since: performance.now() };
  }

  #build(): Rig {
    const context = new AudioContext();
    const desk = new Desk(context);
    desk.setMuffled(this.#muffled);
    context.onstatechange = (): void => {
      const waiting = this.#waiting;
      if (!waiting || context.state !== "running") return;
      this.#waiting = undefined;
      if (performance.now() - waiting.since < EFFECT_WAITS_MS) this.play(waiting.effect, waiting.options);
    };
    document.addEventListener("visibilitychange", () => this.#safely(() => this.#followVisibility()));
    return { context, desk, effects: new EffectPlayer(desk.effects) };
  }

  #followVisibility(): void {
    const context = this.#rig?.context;
    // A refusal needs no handling: the next gesture asks again.
    (document.hidden ? context?.suspend() : context?.resume())?.catch(() => {});
  }

  #updateMusic(): void {
    const tune = this.#musicOn ? this.#tune : undefined;
    const rig = this.#rig;
    const previous = this.#playing;
    if (!rig || tune === previous?.tune) return;
    this.#playing = undefined;
    clearInterval(previous?.timer);
    this.#safely(() => {
      previous?.sequencer.stop();
      if (!tune) return;
      const sequencer = new Sequencer(rig.desk.music, tune);
      const timer = setInterval(() => this.#safely(() => sequencer.advance()), ADVANCE_EVERY_MS);
      this.#playing = { tune, sequencer, timer };
      sequencer.advance();
    });
  }

  #safely(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!this.#warned) console.warn("Ouro could not play a sound:", error);
      this.#warned = true;
    }
  }
}

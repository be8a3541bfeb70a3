import type { AudioOutput } from "./output.ts";
import type { Effect, EffectOptions, Music } from "./score.ts";

/** An effect waits this long for the context to wake. Any later it would belong to nothing on screen. */
const EFFECT_WAITS_MS = 250;
const MOST_WAITING = 3;

/** All of the page's sound. No method throws: where audio is missing or refused, the game is silent. */
export class Mixer {
  readonly #signal: AbortSignal | undefined;
  #context: AudioContext | undefined;
  #output: AudioOutput | undefined;
  #volumes = { music: 1, sound: 1 };
  #muffled = false;
  #tune: Music | undefined;
  /** The latest effects that came before the output had loaded or the context had woken. */
  #waiting: [Effect, EffectOptions?][] = [];
  #waitingSince = 0;
  #warned = false;

  /** The audio stops for good when `signal` aborts. */
  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  /** Fetches the code that makes sound, so that the first gesture need not wait for it. */
  prepare(): void {
    import("./output.ts").catch((error) => this.#warn(error));
  }

  /** Call on every gesture: browsers start audio only within one, and may stop it again at any time. */
  unlock(): void {
    this.#safely(() => {
      if (!this.#context && typeof AudioContext !== "undefined") this.#build(new AudioContext());
      if (this.#context && this.#context.state !== "running") this.#followVisibility();
    });
  }

  /** Each from 0, which makes no notes at all, to 1. */
  setVolumes(music: number, sound: number): void {
    if (music === this.#volumes.music && sound === this.#volumes.sound) return;
    this.#volumes = { music, sound };
    this.#safely(() => {
      this.#output?.buses.setVolumes(this.#volumes);
      if (sound === 0) this.#output?.effects.stopAll();
    });
    this.playMusic(this.#tune);
  }

  /** Cross-fades to `tune`, or to silence. Before the first gesture, the tune waits for it. */
  playMusic(tune: Music | undefined): void {
    this.#tune = tune;
    this.#safely(() => this.#output?.playMusic(this.#volumes.music > 0 ? tune : undefined));
  }

  /** Makes the music quieter and darker. Effects stay as they are. */
  setMuffled(muffled: boolean): void {
    if (muffled === this.#muffled) return;
    this.#muffled = muffled;
    this.#safely(() => this.#output?.buses.setMuffled(muffled));
  }

  play(effect: Effect, options?: EffectOptions): void {
    if (!this.#context || this.#volumes.sound === 0 || document.hidden) return;
    if (this.#output && this.#context.state === "running") {
      this.#safely(() => this.#output?.effects.play(effect, options));
    } else {
      this.#waiting = [...this.#waiting.slice(1 - MOST_WAITING), [effect, options]];
      this.#waitingSince = performance.now();
    }
  }

  #build(context: AudioContext): void {
    this.#context = context;
    context.onstatechange = (): void => this.#playWaiting();
    const signal = this.#signal;
    document.addEventListener("visibilitychange", () => this.#safely(() => this.#followVisibility()), { signal });
    signal?.addEventListener("abort", () => {
      this.playMusic(undefined);
      void context.close();
    });
    import("./output.ts")
      .then(({ AudioOutput }) => {
        this.#output = new AudioOutput(context, (error) => this.#warn(error));
        this.#output.buses.setVolumes(this.#volumes, true);
        this.#output.buses.setMuffled(this.#muffled);
        this.playMusic(this.#tune);
        // The download's time is not held against the first sounds.
        this.#waitingSince = performance.now();
        this.#playWaiting();
      })
      .catch((error) => this.#warn(error));
  }

  #playWaiting(): void {
    if (!this.#output || this.#context?.state !== "running") return;
    const waiting = this.#waiting.splice(0);
    if (performance.now() - this.#waitingSince < EFFECT_WAITS_MS) for (const each of waiting) this.play(...each);
  }

  #followVisibility(): void {
    // A refusal needs no handling: the next gesture asks again.
    (document.hidden ? this.#context?.suspend() : this.#context?.resume())?.catch(() => {});
  }

  #safely(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#warn(error);
    }
  }

  #warn(error: unknown): void {
    if (!this.#warned) console.warn("Ouro could not play a sound:", error);
    this.#warned = true;
  }
}

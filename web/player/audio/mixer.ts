import type { AudioOutput } from "./output.ts";
import type { Effect, EffectOptions, Music } from "./score.ts";

/** An effect waits this long for the context to wake. Any later it would belong to nothing on screen. */
const EFFECT_WAITS_MS = 250;
const MOST_WAITING = 3;
/** A running context drains the battery, so a silent one is suspended. This leaves time for the music to fade. */
const SUSPEND_AFTER_MS = 1000;

/**
 * On an iPhone, Web Audio obeys the silent switch and mixes with other apps, as a game should until it is asked for
 * sound. "playback" is heard despite the switch. A page that has chosen another type keeps it.
 */
function overrideSilentSwitch(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession?.type === "auto") audioSession.type = "playback";
}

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
  #suspending: ReturnType<typeof setTimeout> | undefined;
  #warned = false;

  /** The audio stops for good when `signal` aborts. */
  constructor(signal?: AbortSignal) {
    this.#signal = signal;
  }

  /** Fetches the code that makes sound, so that the first gesture need not wait for it. */
  prepare(): void {
    import("./output.ts").catch((error) => this.#warn(error));
  }

  /**
   * Call on every gesture: browsers start audio only within one, and may stop it again at any time.
   * Code or music that failed to load is asked for again.
   */
  unlock(): void {
    this.#safely(() => {
      if (!this.#context && typeof AudioContext !== "undefined") this.#build(new AudioContext());
      if (this.#context && !this.#output) this.#loadOutput(this.#context);
    });
    this.playMusic(this.#tune);
  }

  /** Each from 0, which makes no notes at all, to 1. */
  setVolumes(music: number, sound: number): void {
    if (music === this.#volumes.music && sound === this.#volumes.sound) return;
    const isRaised = music > this.#volumes.music || sound > this.#volumes.sound;
    this.#volumes = { music, sound };
    this.#safely(() => {
      if (isRaised && this.#context) overrideSilentSwitch();
      this.#output?.buses.setVolumes(this.#volumes);
      if (sound === 0) this.#output?.effects.stopAll();
    });
    this.playMusic(this.#tune);
  }

  /** Cross-fades to `tune`, or to silence. Before the first gesture, the tune waits for it. */
  playMusic(tune: Music | undefined): void {
    this.#tune = tune;
    this.#safely(() => this.#output?.playMusic(this.#volumes.music > 0 ? tune : undefined));
    this.#runIfNeeded();
  }

  /** Makes the music quieter and darker. Effects stay as they are. */
  setMuffled(muffled: boolean): void {
    if (muffled === this.#muffled) return;
    this.#muffled = muffled;
    this.#safely(() => this.#output?.buses.setMuffled(muffled));
    this.#runIfNeeded();
  }

  play(effect: Effect, options?: EffectOptions): void {
    if (!this.#context || this.#volumes.sound === 0 || document.hidden) return;
    if (this.#output && this.#context.state === "running") {
      this.#safely(() => this.#output?.effects.play(effect, options));
    } else {
      this.#waiting = [...this.#waiting.slice(1 - MOST_WAITING), [effect, options]];
      this.#waitingSince = performance.now();
      this.#runIfNeeded(true);
    }
  }

  #build(context: AudioContext): void {
    this.#context = context;
    context.onstatechange = (): void => this.#playWaiting();
    const signal = this.#signal;
    document.addEventListener("visibilitychange", () => this.#runIfNeeded(), { signal });
    signal?.addEventListener("abort", () => {
      this.playMusic(undefined);
      clearTimeout(this.#suspending);
      void context.close();
    });
  }

  #loadOutput(context: AudioContext): void {
    import("./output.ts")
      .then(({ AudioOutput }) => {
        if (this.#output || this.#signal?.aborted) return;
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

  /** In play an effect may come at any moment, and must not wait for the context to wake. */
  get #isNeeded(): boolean {
    const { music, sound } = this.#volumes;
    return (music > 0 && this.#tune !== undefined) || (sound > 0 && !this.#muffled);
  }

  /** Runs the context while there is something to hear. A refusal needs no handling: the next gesture asks again. */
  #runIfNeeded(hasEffect = false): void {
    const context = this.#context;
    if (!context || this.#signal?.aborted) return;
    clearTimeout(this.#suspending);
    if (document.hidden) return void context.suspend().catch(() => {});
    if (this.#isNeeded || hasEffect) context.resume().catch(() => {});
    if (this.#isNeeded) return;
    this.#suspending = setTimeout(() => {
      if (context.state === "running" && this.#output?.effects.isSounding) this.#runIfNeeded();
      else context.suspend().catch(() => {});
    }, SUSPEND_AFTER_MS);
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

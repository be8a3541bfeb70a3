import type { Effect, EffectOptions } from "./effect.ts";
import { parsePhrase } from "./notation.ts";
import { atTime, release } from "./release.ts";
import { Synth } from "./synth.ts";

const MAX_EFFECTS = 8;
const COOLDOWN = 0.04;
/** The clock moves while nodes are built, and an attack that starts in the past clicks. */
const LEAD_IN = 0.012;
const CUT_SHORT = 0.03;

/** Plays effects. When too many sound at once the oldest gives way, since the newest tells what just happened. */
export class EffectPlayer {
  readonly #output: AudioNode;
  readonly #lastPlayed = new WeakMap<Effect, number>();
  /** Oldest first. */
  readonly #sounding = new Map<GainNode, Synth>();

  constructor(output: AudioNode) {
    this.#output = output;
  }

  play(effect: Effect, options: EffectOptions = {}): void {
    const context = this.#output.context;
    const last = this.#lastPlayed.get(effect) ?? -Infinity;
    if (context.currentTime - last < (effect.cooldown ?? COOLDOWN)) return;
    this.#lastPlayed.set(effect, context.currentTime);

    const phrases = effect.parts.map((part) => parsePhrase(part.notes));
    const semitones = clamp(options.semitones, -48, 48, 0);
    const fader = new GainNode(context, { gain: clamp(options.volume, 0, 2, 1) });
    const panner = new StereoPannerNode(context, { pan: clamp(options.pan, -1, 1, 0) });
    const synth = new Synth(context);
    const origin = context.currentTime + LEAD_IN;
    let end = origin;
    for (const [part, { instrument }] of effect.parts.entries()) {
      for (const { start, length, pitch, volume } of phrases[part].notes) {
        const stroke = { time: origin + start * effect.seconds, seconds: length * effect.seconds, pitch, volume };
        end = Math.max(end, synth.play(instrument, stroke, fader, semitones));
      }
    }

    if (this.#sounding.size >= MAX_EFFECTS) this.#cut([...this.#sounding.keys()][0]);
    this.#sounding.set(fader, synth);
    fader.connect(panner).connect(this.#output);
    atTime(this.#output, end, () => {
      this.#sounding.delete(fader);
      fader.disconnect();
      panner.disconnect();
    });
  }

  stopAll(): void {
    for (const fader of this.#sounding.keys()) this.#cut(fader);
  }

  #cut(fader: GainNode): void {
    this.#sounding.get(fader)?.stop(fader.context.currentTime + CUT_SHORT);
    this.#sounding.delete(fader);
    release(fader, CUT_SHORT, [fader]);
  }
}

function clamp(value: number | undefined, least: number, most: number, fallback: number): number {
  return value === undefined || Number.isNaN(value) ? fallback : Math.min(most, Math.max(least, value));
}

// The Web Audio graph: effects and music, each through its bus.

import {
  arrange,
  type Effect,
  type EffectOptions,
  type Music,
  parsePhrase,
  type Score,
  strokesBetween,
  type Tune,
} from "./score.ts";
import { Synth } from "./synth.ts";

/** Runs `action` at `time` on the context's clock. A timer would run on while the context is suspended. */
function atTime(output: AudioNode, time: number, action: () => void): void {
  const alarm = new ConstantSourceNode(output.context, { offset: 0 });
  alarm.onended = (): void => {
    alarm.disconnect();
    action();
  };
  alarm.connect(output);
  alarm.start();
  alarm.stop(time);
}

/** Fades `fader` to silence, then disconnects `nodes`. */
function release(fader: GainNode, seconds: number, nodes: readonly AudioNode[]): void {
  const now = fader.context.currentTime;
  fader.gain.setTargetAtTime(0, now, seconds / 7);
  atTime(fader, now + seconds, () => {
    for (const node of nodes) node.disconnect();
  });
}

const OPEN = { gain: 0.5, hertz: 10000 };
const MUFFLED = { gain: 0.25, hertz: 650 };
const MUFFLE_TIME_CONSTANT = 0.1;
const VOLUME_TIME_CONSTANT = 0.02;

/** The fixed wiring: music through a muffler, then music and effects each through a fader into one limiter. */
class Buses {
  readonly music: GainNode;
  readonly effects: GainNode;
  readonly #musicFader: GainNode;
  readonly #muffler: BiquadFilterNode;

  constructor(context: BaseAudioContext) {
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -6,
      knee: 0,
      ratio: 20,
      attack: 0,
      release: 0.15,
    });
    // The compressor adds make-up gain of its own, which would leave a loud sum no headroom.
    limiter.connect(new GainNode(context, { gain: 0.85 })).connect(context.destination);
    this.effects = new GainNode(context);
    this.effects.connect(limiter);
    this.#musicFader = new GainNode(context);
    this.music = new GainNode(context, { gain: OPEN.gain });
    this.#muffler = new BiquadFilterNode(context, { frequency: OPEN.hertz, Q: -3 });
    this.music.connect(this.#muffler).connect(this.#musicFader).connect(limiter);
  }

  /** From 0 to 1. The gain is the square, which the ear takes for even steps. */
  setVolumes({ music, sound }: { readonly music: number; readonly sound: number }, atOnce = false): void {
    const fade = ({ gain, context }: GainNode, volume: number): void => {
      if (atOnce) gain.value = volume ** 2;
      else gain.setTargetAtTime(volume ** 2, context.currentTime, VOLUME_TIME_CONSTANT);
    };
    fade(this.#musicFader, music);
    fade(this.effects, sound);
  }

  setMuffled(muffled: boolean): void {
    const { gain, hertz } = muffled ? MUFFLED : OPEN;
    const now = this.music.context.currentTime;
    this.music.gain.setTargetAtTime(gain, now, MUFFLE_TIME_CONSTANT);
    this.#muffler.frequency.setTargetAtTime(hertz, now, MUFFLE_TIME_CONSTANT);
  }
}

const MAX_EFFECTS = 8;
const COOLDOWN = 0.04;
/** The clock moves while nodes are built, and an attack that starts in the past clicks. */
const EFFECT_LEAD_IN = 0.012;
const CUT_SHORT = 0.03;

/** Plays effects. When too many sound at once the oldest gives way, since the newest tells what just happened. */
class EffectPlayer {
  readonly #output: AudioNode;
  readonly #lastPlayed = new WeakMap<Effect, number>();
  /** Oldest first. */
  readonly #sounding = new Map<GainNode, Synth>();

  constructor(output: AudioNode) {
    this.#output = output;
  }

  get isSounding(): boolean {
    return this.#sounding.size > 0;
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
    const origin = context.currentTime + EFFECT_LEAD_IN;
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

/** Seconds of music scheduled ahead, so that a busy page does not make it stumble. */
const LOOKAHEAD = 0.4;
const MUSIC_LEAD_IN = 0.06;
const FADE = 0.6;
const ECHO_BEATS = 0.75;

/** Loops one tune on the context's clock, which stands still while the context is suspended. */
class Sequencer {
  readonly #context: BaseAudioContext;
  readonly #tune: Tune;
  readonly #score: Score;
  readonly #synth: Synth;
  readonly #fader: GainNode;
  readonly #channels: AudioNode[];
  readonly #nodes: AudioNode[];
  readonly #origin: number;
  /** Seconds of the tune already scheduled. */
  #reached = 0;

  constructor(output: AudioNode, tune: Tune) {
    const context = output.context;
    this.#context = context;
    this.#tune = tune;
    this.#score = arrange(tune);
    this.#synth = new Synth(context);
    this.#fader = new GainNode(context, { gain: 0 });

    const delayTime = (ECHO_BEATS * 60) / tune.beatsPerMinute;
    const echo = new DelayNode(context, { delayTime, maxDelayTime: delayTime });
    const damping = new BiquadFilterNode(context, { frequency: 2200, Q: -3 });
    const feedback = new GainNode(context, { gain: 0.35 });
    echo.connect(damping).connect(feedback).connect(echo);
    damping.connect(this.#fader);
    this.#nodes = [this.#fader, echo, damping, feedback];
    this.#channels = tune.tracks.map((track) => {
      const panner = new StereoPannerNode(context, { pan: track.pan ?? 0 });
      const send = new GainNode(context, { gain: track.echo ?? 0 });
      panner.connect(this.#fader);
      panner.connect(send).connect(echo);
      this.#nodes.push(panner, send);
      return panner;
    });

    this.#origin = context.currentTime + MUSIC_LEAD_IN;
    this.#fader.connect(output);
    this.#fader.gain.setTargetAtTime(1, context.currentTime, FADE / 6);
  }

  /** Call several times within the lookahead. Notes missed in a stall are skipped, never played late. */
  advance(): void {
    const now = this.#context.currentTime - this.#origin;
    const due = strokesBetween(this.#score, Math.max(now, this.#reached), now + LOOKAHEAD);
    this.#reached = now + LOOKAHEAD;
    for (const { track, time, ...stroke } of due) {
      const { instrument } = this.#tune.tracks[track];
      this.#synth.play(instrument, { ...stroke, time: this.#origin + time }, this.#channels[track]);
    }
  }

  /** Fades out, then lets go of every node. */
  stop(): void {
    this.#synth.stop(this.#context.currentTime + FADE);
    release(this.#fader, FADE, this.#nodes);
  }
}

const ADVANCE_EVERY_MS = 100;

/** All that makes sound in a context. The mixer loads it late, since a game can start without. */
export class AudioOutput {
  readonly buses: Buses;
  readonly effects: EffectPlayer;
  readonly #warn: (error: unknown) => void;
  #wanted: Music | undefined;
  #playing: { sequencer: Sequencer; timer: ReturnType<typeof setInterval> } | undefined;

  constructor(context: AudioContext, warn: (error: unknown) => void) {
    this.buses = new Buses(context);
    this.effects = new EffectPlayer(this.buses.effects);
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
    const forget = (error: unknown): never => {
      // So the next request for this music loads it again.
      if (music === this.#wanted && !this.#playing) this.#wanted = undefined;
      throw error;
    };
    const tune = typeof music === "function" ? await music().catch(forget) : music;
    if (music !== this.#wanted || this.#playing) return;
    const sequencer = new Sequencer(this.buses.music, tune);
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

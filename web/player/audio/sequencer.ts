import { release } from "./release.ts";
import { Synth } from "./synth.ts";
import { arrange, type Score, strokesBetween, type Tune } from "./tune.ts";

/** Seconds of music scheduled ahead, so that a busy page does not make it stumble. */
const LOOKAHEAD = 0.4;
const LEAD_IN = 0.06;
const FADE = 0.6;
const ECHO_BEATS = 0.75;

/** Loops one tune on the context's clock, which stands still while the context is suspended. */
export class Sequencer {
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

    this.#origin = context.currentTime + LEAD_IN;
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

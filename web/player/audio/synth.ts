import { A4, type Instrument, type Layer, type Stroke } from "./score.ts";

const ATTACK = 0.004;
/** A decay ends 60 dB down, where stopping the source makes no click. */
const FADED = 0.001;
const MAX_VOICES = 64;

let noise: AudioBuffer | undefined;

/** Turns notes into nodes. A voice is one layer of one note, and disconnects itself when it ends. */
export class Synth {
  readonly #context: BaseAudioContext;
  /** Each source, with the time it ends. */
  readonly #voices = new Map<AudioScheduledSourceNode, number>();

  constructor(context: BaseAudioContext) {
    this.#context = context;
  }

  /** Returns the time at which the note has died away. With every voice taken, the note is dropped. */
  play(instrument: Instrument, stroke: Stroke, output: AudioNode, semitones = 0): number {
    if (this.#voices.size + instrument.length > MAX_VOICES) return stroke.time;
    return Math.max(stroke.time, ...instrument.map((layer) => this.#voice(layer, stroke, output, semitones)));
  }

  /** Ends every voice by `time`. Fade the output first, or it clicks. */
  stop(time: number): void {
    for (const [source, end] of this.#voices) if (end > time) source.stop(time);
  }

  #voice(layer: Layer, { time, seconds, pitch, volume }: Stroke, output: AudioNode, semitones: number): number {
    const context = this.#context;
    const level = layer.level * volume;
    const hertz = (layer.hertz ?? 440 * interval(pitch - A4) * (layer.ratio ?? 1)) * interval(semitones);
    const peak = time + (layer.attack ?? ATTACK);
    const release = layer.sustain ? Math.max(peak, time + seconds) : peak;
    const end = release + layer.decay;

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, time)
      .linearRampToValueAtTime(level, peak)
      .setValueAtTime(level, release)
      .exponentialRampToValueAtTime(level * FADED, end);

    let source: AudioScheduledSourceNode;
    let filter: BiquadFilterNode | undefined;
    let frequency: AudioParam;
    if (layer.wave === "noise") {
      source = new AudioBufferSourceNode(context, { buffer: noiseBuffer(), loop: true });
      filter = new BiquadFilterNode(context, { type: "bandpass" });
      frequency = filter.frequency;
    } else {
      const oscillator = new OscillatorNode(context, { type: layer.wave });
      source = oscillator;
      frequency = oscillator.frequency;
      if (layer.lowpass) {
        filter = new BiquadFilterNode(context);
        this.#sweep(filter.frequency, ...layer.lowpass, time, end);
      }
    }
    const [offset, slideSeconds] = layer.slide ?? [0, 0];
    this.#sweep(frequency, hertz * interval(offset), hertz, time, time + slideSeconds);

    (filter ? source.connect(filter) : source).connect(envelope).connect(output);
    source.onended = (): void => {
      this.#voices.delete(source);
      for (const node of [source, filter, envelope]) node?.disconnect();
    };
    source.start(time);
    source.stop(end);
    this.#voices.set(source, end);
    return end;
  }

  #sweep(frequency: AudioParam, from: number, to: number, start: number, end: number): void {
    const highest = this.#context.sampleRate * 0.45;
    frequency.value = Math.min(from, highest);
    if (from === to) return;
    frequency.setValueAtTime(Math.min(from, highest), start).exponentialRampToValueAtTime(Math.min(to, highest), end);
  }
}

function interval(semitones: number): number {
  return 2 ** (semitones / 12);
}

function noiseBuffer(): AudioBuffer {
  if (!noise) {
    noise = new AudioBuffer({ length: 48000, sampleRate: 48000 });
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return noise;
}

const OPEN = { gain: 0.5, hertz: 10000 };
const MUFFLED = { gain: 0.25, hertz: 650 };
const MUFFLE_TIME_CONSTANT = 0.1;

/** The fixed wiring: music through a muffler, then music and effects through one limiter. */
export class Desk {
  readonly music: GainNode;
  readonly effects: AudioNode;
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
    this.effects = limiter;
    this.music = new GainNode(context, { gain: OPEN.gain });
    this.#muffler = new BiquadFilterNode(context, { frequency: OPEN.hertz, Q: -3 });
    this.music.connect(this.#muffler).connect(limiter);
  }

  setMuffled(muffled: boolean): void {
    const { gain, hertz } = muffled ? MUFFLED : OPEN;
    const now = this.music.context.currentTime;
    this.music.gain.setTargetAtTime(gain, now, MUFFLE_TIME_CONSTANT);
    this.#muffler.frequency.setTargetAtTime(hertz, now, MUFFLE_TIME_CONSTANT);
  }
}

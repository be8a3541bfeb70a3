const OPEN = { gain: 0.5, hertz: 10000 };
const MUFFLED = { gain: 0.25, hertz: 650 };
const MUFFLE_TIME_CONSTANT = 0.1;
const VOLUME_TIME_CONSTANT = 0.02;

/** The fixed wiring: music through a muffler, then music and effects each through a fader into one limiter. */
export class Desk {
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

/** One oscillator or band of noise, with its envelope. Times are in seconds. */
export interface Layer {
  readonly wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** Peak gain. */
  readonly level: number;
  /** Time to die away, counted from the attack's end, or from the note's end if `sustain` is set. */
  readonly decay: number;
  /** Time to reach `level`; 4 ms by default, which is sharp but does not click. */
  readonly attack?: number;
  /** Stays at `level` for as long as the note is written. */
  readonly sustain?: boolean;
  /** Frequency as a multiple of the note's; for noise, the middle of its band. */
  readonly ratio?: number;
  /** A frequency of its own, whatever the note: for drums. */
  readonly hertz?: number;
  /** Starts this far from its pitch and slides there in this time. */
  readonly slide?: readonly [semitones: number, seconds: number];
  /** Low-pass cutoff in hertz, moving from the first to the second as the layer sounds. Not for noise. */
  readonly lowpass?: readonly [from: number, to: number];
}

export type Instrument = readonly Layer[];

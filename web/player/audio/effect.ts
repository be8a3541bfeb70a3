import type { Instrument } from "./instrument.ts";

export interface EffectPart {
  readonly instrument: Instrument;
  /** See notation.ts. */
  readonly notes: string;
}

/** A short sound: parts that start together and play once. */
export interface Effect {
  /** The length of one bar of its notes. Instruments may ring on past it. */
  readonly seconds: number;
  /** It is not played again within this many seconds; 0.04 by default. */
  readonly cooldown?: number;
  readonly parts: readonly EffectPart[];
}

/** Values past their limits are clamped. */
export interface EffectOptions {
  /** From -48 to 48. */
  readonly semitones?: number;
  /** From -1 (left) to 1 (right). */
  readonly pan?: number;
  /** From 0 to 2; 1 by default. */
  readonly volume?: number;
}

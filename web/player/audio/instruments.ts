import type { Instrument } from "./score.ts";

/** A wooden bar rings two octaves above its note, and knocks higher still. */
export const MARIMBA: Instrument = [
  { wave: "sine", level: 0.26, decay: 1.1 },
  { wave: "sine", level: 0.07, decay: 0.25, ratio: 4 },
  { wave: "sine", level: 0.015, decay: 0.06, ratio: 9.9 },
];

export const BELL: Instrument = [
  { wave: "sine", level: 0.16, decay: 2.2 },
  { wave: "sine", level: 0.04, decay: 1, ratio: 2 },
  { wave: "sine", level: 0.015, decay: 0.4, ratio: 5 },
];

export const PLUCK: Instrument = [{ wave: "sawtooth", level: 0.13, decay: 0.9, lowpass: [1800, 200] }];

export const PAD: Instrument = [
  { wave: "triangle", level: 0.02, attack: 0.5, sustain: true, decay: 1.2, ratio: 0.998 },
  { wave: "triangle", level: 0.012, attack: 0.7, sustain: true, decay: 1.2, ratio: 1.003 },
];

/** The upper layer lets a phone's speaker, which has no low end, suggest the note. */
export const BASS: Instrument = [
  { wave: "sine", level: 0.18, attack: 0.01, decay: 1.8 },
  { wave: "triangle", level: 0.08, attack: 0.008, decay: 0.7, ratio: 2 },
];

/** The same instrument, `gain` times as strong. */
export function louder(instrument: Instrument, gain: number): Instrument {
  return instrument.map((layer) => ({ ...layer, level: layer.level * gain }));
}

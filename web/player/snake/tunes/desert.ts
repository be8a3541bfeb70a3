import { BASS, PAD } from "../../audio/instruments.ts";
import type { Instrument, Tune } from "../../audio/score.ts";
import { accompaniment, bars } from "./writing.ts";

const LUTE: Instrument = [
  { wave: "sawtooth", level: 0.15, decay: 0.8, slide: [-0.6, 0.04], lowpass: [2800, 350] },
  { wave: "triangle", level: 0.1, decay: 1 },
];
const REED: Instrument = [
  { wave: "square", level: 0.045, attack: 0.09, sustain: true, decay: 0.4, slide: [-1, 0.12], lowpass: [1700, 1000] },
];
const LOW_DRUM: Instrument = [{ wave: "sine", level: 0.22, decay: 0.4, hertz: 73, slide: [9, 0.06] }];
const RIM: Instrument = [
  { wave: "sine", level: 0.06, attack: 0.002, decay: 0.06, hertz: 587, slide: [7, 0.01] },
  { wave: "noise", level: 0.14, attack: 0.002, decay: 0.05, hertz: 2900 },
];

const CHORDS = {
  Am: { pad: "A3+C4+E4", bass: "A2 . . E2 . . A2 ." },
  Bb: { pad: "Bb3+D4+F4", bass: "Bb2 . . F2 . . Bb2 ." },
  Gm: { pad: "G3+Bb3+D4", bass: "G2 . . D3 . . G2 ." },
  Dm: { pad: "A3+D4+F4", bass: "D3 . . A2 . . D3 ." },
  C: { pad: "G3+C4+E4", bass: "C3 . . G2 . . C3 ." },
};

// biome-ignore format: one section a line
const part = accompaniment(CHORDS, [
  "Am", "Am", "Bb", "Am", "Am", "Gm", "Bb", "Am",
  "Dm", "C", "Bb", "Am", "Dm", "C", "Bb", "Am",
  "Am", "Bb", "Gm", "Am", "Dm", "Gm", "Bb", "Am",
]);

const CARAVAN = `A3 . A4 Bb4 A4 . E4 . | A4 Bb4 C5 Bb4 A4 . . . | Bb4 . D5 C5 Bb4 . F4 G4 | A4 . . E4 A3 . . .
               | A3 . A4 Bb4 C5 . E5 . | D5 C5 Bb4 A4 G4 . D4 . | F4 G4 Bb4 C5 D5 C5 Bb4 G4 | A4 . A4 . A3 . . .`;
const CALL = `D5 - - E5 F5 - E5 D5 | E5 - - D5 C5 - - . | D5 - - C5 Bb4 - C5 Bb4 | A4 - - .
            | A5 - - G5 F5 - G5 F5 | E5 - - F5 G5 - F5 E5 | F5 - E5 D5 Bb4 - C5 Bb4 | A4 - - .`;
const DUSK = `E5 . E5 . C5 . A4 . | F5 . F5 . D5 . Bb4 . | G4 Bb4 D5 . D5 C5 Bb4 . | A4 . . E4 . . . .
            | D4 F4 A4 . D5 . A4 . | G4 . Bb4 A4 G4 . D4 . | F4 . Bb4 . D5 C5 Bb4 . | A4 . . . . . E4 G4`;

/** On A, with the half step above it, over a hand drum. */
export const DESERT_TUNE: Tune = {
  beatsPerMinute: 92,
  beatsPerBar: 4,
  tracks: [
    { instrument: LUTE, echo: 0.25, pan: -0.15, notes: `${CARAVAN} | ${bars(8, ".")} | ${DUSK}` },
    { instrument: REED, echo: 0.4, pan: 0.2, notes: `${bars(8, ".")} | ${CALL} | ${bars(8, ".")}` },
    { instrument: PAD, notes: part("pad") },
    { instrument: BASS, notes: part("bass") },
    { instrument: LOW_DRUM, notes: "x . . . x . . . | x o . . x . . ." },
    { instrument: RIM, pan: 0.35, notes: ". x . x . . x . | . . . x . . x o" },
  ],
};

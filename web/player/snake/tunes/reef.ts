import { BASS, louder, MARIMBA, PAD } from "../../audio/instruments.ts";
import type { Instrument, Tune } from "../../audio/score.ts";
import { accompaniment, bars } from "./writing.ts";

const STEEL_PAN: Instrument = [
  { wave: "sine", level: 0.19, attack: 0.008, decay: 0.8 },
  { wave: "sine", level: 0.08, attack: 0.03, decay: 0.6, ratio: 2.005 },
  { wave: "sine", level: 0.025, attack: 0.02, decay: 0.3, ratio: 3 },
];
const BUBBLE: Instrument = [{ wave: "sine", level: 0.12, decay: 0.3, slide: [-9, 0.06] }];
const CONGA: Instrument = [{ wave: "sine", level: 0.13, decay: 0.18, hertz: 196, slide: [4, 0.03] }];
const SWELL: Instrument = [{ wave: "noise", level: 0.07, attack: 1.6, decay: 4, hertz: 700, slide: [-10, 1.6] }];

const CHORDS = {
  C: { pad: "G3+C4+E4", mallets: ". E4+G4 . E4+G4 . . C4+G4 .", bass: "C3 . . G2 . . C3 ." },
  Bb: { pad: "Bb3+D4+F4", mallets: ". D4+F4 . D4+F4 . . Bb3+F4 .", bass: "Bb2 . . F2 . . Bb2 ." },
  F: { pad: "A3+C4+F4", mallets: ". C4+F4 . C4+F4 . . A3+F4 .", bass: "F2 . . A2 . . C3 ." },
  Gm: { pad: "Bb3+D4+G4", mallets: ". D4+G4 . D4+G4 . . Bb3+G4 .", bass: "G2 . . Bb2 . . D3 ." },
  Dm: { pad: "A3+D4+F4", mallets: ". D4+F4 . D4+F4 . . A3+F4 .", bass: "D3 . . A2 . . D3 ." },
};

// biome-ignore format: one section a line
const part = accompaniment(CHORDS, [
  "C", "Bb", "F", "C", "C", "Bb", "Gm", "C",
  "C", "Bb", "F", "C", "Dm", "F", "Bb", "C",
  "Gm", "Dm", "Bb", "F", "Gm", "Dm", "Bb", "Bb",
  "F", "C", "Bb", "C", "F", "C", "Bb", "C",
]);

const OPENING = "E5 . G5 E5 . C5 . D5 | F5 . . D5 . Bb4 . . | A4 C5 . F5 . F5 E5 D5 | E5 . . C5 . . G4 .";
const THEME = `${OPENING} | E5 . G5 E5 . C5 . D5 | F5 . . Bb5 . A5 . F5 | G5 . D5 Bb4 . D5 . Bb4 | C5 . C5 C5 . . . .
             | ${OPENING} | F5 . A5 F5 . D5 . E5 | F5 . . A5 . C6 . A5 | Bb5 . F5 D5 . F5 . D5 | C5 . E5 G5 C6 . . .`;
const DIVE = `G5 . . D5 . Bb5 . . | A5 . F5 . . . D5 . | F5 . . Bb5 . D6 . . | C6 . A5 . . . . .
            | Bb5 . . G5 . D6 . . | A5 . F5 . . . A5 . | Bb5 . F5 . D5 . F5 . | Bb4 D5 F5 Bb5 D6 . . .`;
const SURFACE = `A5 A5 . A5 . G5 F5 . | G5 . . E5 . C5 . . | F5 F5 . F5 . E5 D5 . | E5 . . G5 . . . .
               | A5 A5 . A5 . Bb5 C6 . | G5 . . E5 . G5 . . | F5 . D5 Bb4 . D5 . F5 | E5 . . C5 . . . .`;

/** A calypso on C, with a flat seventh. */
export const REEF_TUNE: Tune = {
  beatsPerMinute: 118,
  beatsPerBar: 4,
  tracks: [
    { instrument: STEEL_PAN, echo: 0.3, pan: 0.1, notes: `${THEME} | ${bars(8, ".")} | ${SURFACE}` },
    { instrument: BUBBLE, echo: 0.65, pan: 0.25, notes: `${bars(16, ".")} | ${DIVE} | ${bars(8, ".")}` },
    { instrument: louder(MARIMBA.slice(0, 1), 0.25), pan: -0.4, notes: part("mallets") },
    { instrument: PAD, notes: part("pad") },
    { instrument: BASS, notes: part("bass") },
    { instrument: CONGA, pan: 0.35, notes: ". . x . . o x o | . . x . o . x x" },
    { instrument: SWELL, pan: -0.2, notes: "x | . | . | ." },
  ],
};

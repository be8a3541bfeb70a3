import { BASS, BELL, MARIMBA, PAD, PLUCK } from "../audio/instruments.ts";
import type { Instrument, Tune } from "../audio/score.ts";
import { accompaniment, bars } from "./tunes/writing.ts";

const FLUTE: Instrument = [
  {
    wave: "triangle",
    level: 0.115,
    attack: 0.06,
    sustain: true,
    decay: 0.35,
    slide: [-0.5, 0.08],
    lowpass: [2400, 1400],
  },
];
const KICK: Instrument = [{ wave: "sine", level: 0.22, decay: 0.25, hertz: 58, slide: [16, 0.05] }];
const WOODBLOCK: Instrument = [
  { wave: "sine", level: 0.08, attack: 0.002, decay: 0.07, hertz: 1047, slide: [4, 0.01] },
];
const SHAKER: Instrument = [{ wave: "noise", level: 0.11, attack: 0.012, decay: 0.1, hertz: 6500 }];

/** Each chord's bar for the pad, the plucked strings and the bass, so that the three cannot disagree. */
const CHORDS = {
  F: { pad: "A3+C4+F4", pluck: ". C4 . F4+A4 . . C4 F4", bass: "F2 . . F2 . . C3 ." },
  Gm: { pad: "Bb3+D4+G4", pluck: ". Bb3 . D4+G4 . . Bb3 D4", bass: "G2 . . G2 . . D3 ." },
  Am: { pad: "A3+C4+E4", pluck: ". C4 . E4+A4 . . C4 E4", bass: "A2 . . A2 . . E2 ." },
  Bb: { pad: "Bb3+D4+F4", pluck: ". Bb3 . D4+F4 . . Bb3 D4", bass: "Bb2 . . Bb2 . . F2 ." },
  C: { pad: "G3+C4+E4", pluck: ". C4 . E4+G4 . . G3 C4", bass: "C3 . . C3 . . G2 ." },
  Dm: { pad: "A3+D4+F4", pluck: ". A3 . D4+F4 . . A3 D4", bass: "D3 . . D3 . . A2 ." },
};

/** Eight bars a line: the theme, its answer, the flute's song, and a clearing that rests the ear. */
// biome-ignore format: one section a line
const CHANGES: (keyof typeof CHORDS)[] = [
  "F", "Dm", "Bb", "C", "F", "Am", "Bb", "C",
  "F", "Dm", "Bb", "C", "Dm", "Gm", "C", "F",
  "Bb", "C", "Am", "Dm", "Gm", "Am", "Bb", "C",
  "Dm", "Bb", "F", "C", "Dm", "Bb", "Gm", "C",
];

const THEME = `A4 . C5 D5 . C5 A4 . | F5 . . D5 . A4 C5 D5 | F5 . D5 . . C5 D5 .   | G4 . . . . . E4 G4
             | A4 . C5 D5 . C5 F5 . | E5 . . C5 . A4 C5 E5 | D5 . F5 D5 . C5 Bb4 . | C5 . . G4 . . . .`;
const ANSWER = `A4 . C5 D5 . C5 A4 . | F5 . . D5 . A4 C5 D5 | F5 . D5 . . C5 D5 F5 | G5 . . E5 . . C5 E5
              | F5 . A5 G5 . F5 D5 . | Bb4 . . D5 . F5 D5 . | C5 . E5 D5 . C5 G4 . | F4 . A4 C5 F5 . . .`;
const SONG = `D5 - - F5 - - G5 F5 | E5 - - C5 - - . . | C5 - - E5 - - G5 E5 | F5 - - D5 - - . .
            | Bb4 - D5 - G5 - - F5 | E5 - - C5 - - A4 C5 | D5 - - F5 - - Bb5 A5 | G5 - - .`;
const CLEARING = ". A5 F5 . | D5 | . C6 A5 . | G5 | . A5 F5 D5 | F5 | . D5 Bb4 . | C5";

const part = accompaniment(CHORDS, CHANGES);

/** In F major, with a light swing. */
export const GARDEN_TUNE: Tune = {
  beatsPerMinute: 104,
  beatsPerBar: 4,
  swing: 0.07,
  tracks: [
    { instrument: MARIMBA, echo: 0.25, pan: 0.1, notes: `${THEME} | ${ANSWER} | ${bars(16, ".")}` },
    { instrument: FLUTE, echo: 0.3, pan: 0.15, notes: `${bars(16, ".")} | ${SONG} | ${bars(8, ".")}` },
    { instrument: BELL, echo: 0.55, pan: 0.3, notes: `${bars(24, ".")} | ${CLEARING}` },
    { instrument: PLUCK, echo: 0.2, pan: -0.4, notes: part("pluck") },
    { instrument: PAD, notes: part("pad") },
    { instrument: BASS, notes: part("bass") },
    { instrument: KICK, notes: `${bars(24, "x . . . x . . o")} | ${bars(6, ".")} | o o | o . o o` },
    {
      instrument: WOODBLOCK,
      pan: -0.25,
      notes: `${bars(8, ".")} | ${bars(8, ". x . x | . . x . . o x .")} | ${bars(8, ".")}`,
    },
    { instrument: SHAKER, pan: 0.4, notes: "o x o x o x o x | o x o x o x . x" },
  ],
};

import { BASS, BELL, PAD } from "../../audio/instruments.ts";
import type { Instrument, Tune } from "../../audio/score.ts";
import { accompaniment, bars } from "./writing.ts";

const MUSIC_BOX: Instrument = [
  { wave: "sine", level: 0.17, decay: 1.5 },
  { wave: "sine", level: 0.035, decay: 0.5, ratio: 3 },
];
const HARP: Instrument = [{ wave: "triangle", level: 0.07, decay: 0.8, lowpass: [2600, 700] }];
const SLEIGH_BELLS: Instrument = [{ wave: "noise", level: 0.08, attack: 0.006, decay: 0.18, hertz: 8200 }];

const CHORDS = {
  F: { pad: "A3+C4+F4", harp: ". A3+F4 C4+F4", bass: "F2" },
  Gm: { pad: "Bb3+D4+G4", harp: ". Bb3+G4 D4+G4", bass: "G2" },
  Am: { pad: "A3+C4+E4", harp: ". A3+E4 C4+E4", bass: "A2" },
  Bb: { pad: "Bb3+D4+F4", harp: ". Bb3+F4 D4+F4", bass: "Bb2" },
  C: { pad: "G3+C4+E4", harp: ". G3+E4 C4+E4", bass: "C3" },
  Dm: { pad: "A3+D4+F4", harp: ". A3+F4 D4+F4", bass: "D3" },
};

// biome-ignore format: one section a line
const part = accompaniment(CHORDS, [
  "Dm", "Dm", "Gm", "Gm", "C", "C", "F", "Am",
  "Dm", "Dm", "Gm", "Bb", "Gm", "Am", "Dm", "Dm",
  "Bb", "C", "F", "Dm", "Bb", "C", "Am", "Am",
  "Bb", "C", "F", "Dm", "Gm", "Gm", "Am", "Am",
  "Dm", "Bb", "F", "C", "Dm", "Bb", "Gm", "Am",
]);

const THEME = `A5 . F5 | D5 . . E5 F5 A5 | Bb5 . G5 | D5 . . | G5 . E5 | C5 . . D5 E5 G5 | A5 G5 F5 | E5 . .
             | A5 . F5 | D5 . . F5 A5 C6 | D6 . Bb5 | F5 . G5 | Bb5 A5 G5 | E5 . . F5 E5 C5 | D5 . A4 | D5 . .`;
const GLIDE = `D5 F5 Bb5 F5 D6 . | C6 . G5 | C5 F5 A5 F5 C6 . | A5 . F5 | D5 F5 Bb5 F5 D6 . | E6 D6 C6 | A5 . E5 | A5 . .
             | D5 F5 Bb5 F5 D6 . | C6 . G5 | C5 F5 A5 F5 C6 . | D6 . A5 | Bb5 A5 G5 | D5 G5 Bb5 | A5 . C6 | E5 . .`;
const STILLNESS = "D6 . A5 | F5 | C6 . A5 | G5 | A5 . F5 | D5 | G5 . Bb5 | A5";

/** A skaters' waltz in D minor. */
export const POND_TUNE: Tune = {
  beatsPerMinute: 116,
  beatsPerBar: 3,
  tracks: [
    { instrument: MUSIC_BOX, echo: 0.35, pan: 0.15, notes: `${THEME} | ${GLIDE} | ${bars(8, ".")}` },
    { instrument: BELL, echo: 0.6, pan: 0.3, notes: `${bars(32, ".")} | ${STILLNESS}` },
    { instrument: HARP, echo: 0.15, pan: -0.35, notes: part("harp") },
    { instrument: PAD, notes: part("pad") },
    { instrument: BASS, notes: part("bass") },
    {
      instrument: SLEIGH_BELLS,
      pan: 0.4,
      notes: `${bars(8, ".")} | ${bars(8, ". o o")} | ${bars(16, "x . o o x o")} | ${bars(8, ".")}`,
    },
  ],
};

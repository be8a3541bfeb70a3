import { BASS, BELL, louder, PAD, PLUCK } from "../audio/instruments.ts";
import type { Instrument, Track, Tune } from "../audio/score.ts";

export const BRASS: Instrument = [
  { wave: "sawtooth", level: 0.1, attack: 0.02, sustain: true, decay: 0.2, slide: [-0.6, 0.04], lowpass: [3000, 1300] },
];
const REED: Instrument = [
  { wave: "square", level: 0.06, attack: 0.01, sustain: true, decay: 0.18, lowpass: [2800, 1200] },
];
const MOTOR: Instrument = [{ wave: "sawtooth", level: 0.3, decay: 0.45, lowpass: [1100, 160] }];
const SPARK: Instrument = [{ wave: "triangle", level: 0.13, decay: 0.3 }];
const KICK: Instrument = [{ wave: "sine", level: 0.34, decay: 0.24, hertz: 54, slide: [20, 0.05] }];
const SNARE: Instrument = [
  { wave: "noise", level: 0.4, decay: 0.18, hertz: 2200 },
  { wave: "triangle", level: 0.12, decay: 0.1, hertz: 190, slide: [7, 0.03] },
];
const HAT: Instrument = [{ wave: "noise", level: 0.12, decay: 0.06, hertz: 8000 }];

/** Each chord from the bottom up: the bass's two notes, then the triad. */
const CHORDS = {
  Am: ["A1", "A2", "A3", "C4", "E4"],
  Bb: ["Bb1", "Bb2", "Bb3", "D4", "F4"],
  C: ["C2", "C3", "G3", "C4", "E4"],
  Dm: ["D2", "D3", "A3", "D4", "F4"],
  E: ["E2", "E3", "G#3", "B3", "E4"],
  Em: ["E2", "E3", "G3", "B3", "E4"],
  F: ["F2", "F3", "A3", "C4", "F4"],
  G: ["G2", "G3", "G3", "B3", "D4"],
};
type Changes = readonly (keyof typeof CHORDS)[];

/** Plays one bar's `figure` on every chord. Its digits count the chord's notes from the bottom. */
const follow = (changes: Changes, figure: string): string =>
  changes.map((name) => figure.replace(/\d/g, (digit) => CHORDS[name][Number(digit)])).join("|");
const bars = (count: number, notes: string): string => Array(count).fill(notes).join("|");

/** The band behind a melody. The snare rolls into every eighth bar. */
function band(changes: Changes, bass: string, arpeggio: string, kick: string): Track[] {
  return [
    { instrument: PAD, notes: follow(changes, "2+3+4") },
    { instrument: MOTOR, notes: follow(changes, bass) },
    { instrument: SPARK, echo: 0.3, pan: -0.4, notes: follow(changes, arpeggio) },
    { instrument: KICK, notes: kick },
    { instrument: SNARE, pan: -0.1, notes: `${bars(7, ". x . x")} | . . . . x . . o x . o o x o x x` },
    { instrument: HAT, pan: 0.4, notes: "o x o x o x o x" },
  ];
}

// biome-ignore format: one section a line
const SORTIE_CHANGES: Changes = [
  "C", "G", "Am", "F", "C", "G", "F", "G",
  "C", "G", "Am", "F", "Dm", "G", "C", "C",
  "F", "G", "Em", "Am", "Dm", "Em", "F", "G",
];
const CALL = "G4 - - C5 E5 - G5 - | G5 - - F5 D5 - B4 D5 | E5 - - C5 A4 - C5 E5 | F5 - - - A5 - G5 F5";

/** A bright march in C major. */
const SORTIE: Tune = {
  beatsPerMinute: 144,
  beatsPerBar: 4,
  tracks: [
    {
      instrument: BRASS,
      echo: 0.2,
      notes: `${CALL} | E5 - - C5 G5 - E5 C5 | D5 - - B4 G4 - B4 D5 | C5 - A4 C5 F5 - E5 C5 | D5 - - .
            | ${CALL} | A5 - - F5 D5 - F5 A5 | B5 - - G5 D5 - A5 B5 | C6 - - - - - G5 E5 | C5 - . . | ${bars(8, ".")}`,
    },
    {
      instrument: REED,
      echo: 0.35,
      pan: 0.2,
      notes: `${bars(16, ".")} | A4 - - C5 - - F5 - | D5 - - B4 - - G4 - | B4 - - E5 - - G5 - | E5 - - - C5 - D5 E5
            | F5 - - D5 - - A5 - | G5 - - E5 - - B5 - | A5 - - G5 F5 - G5 A5 | B5 - G5 - D5 - B4 .`,
    },
    ...band(SORTIE_CHANGES, "0 0 1 0 0 1 0 1", "2 3 4 3 2 4 3 4", "x . . o x . . ."),
  ],
};

// biome-ignore format: one section a line
const PURSUIT_CHANGES: Changes = [
  "Am", "Am", "F", "G", "Am", "C", "Dm", "E",
  "Am", "Am", "F", "G", "Am", "F", "G", "Am",
  "F", "G", "C", "Am", "F", "G", "E", "E",
];
const CHASE = "A4 . A4 E5 - - D5 E5 | C5 - B4 C5 A4 - . E4 | A4 . A4 F5 - - E5 F5 | D5 - C5 D5 B4 - G4 .";

/** A gallop in A minor. */
const PURSUIT: Tune = {
  beatsPerMinute: 152,
  beatsPerBar: 4,
  tracks: [
    {
      instrument: REED,
      echo: 0.25,
      notes: `${CHASE} | A4 . C5 E5 A5 - - G5 | G5 - E5 C5 E5 - G5 - | F5 - E5 D5 A5 - F5 D5 | E5 - - - G#4 - B4 .
            | ${CHASE} | C5 . E5 A5 C6 - - B5 | A5 - F5 A5 C6 - A5 - | B5 - G5 D5 G5 - B5 - | A5 - - . | ${bars(8, ".")}`,
    },
    {
      instrument: BRASS,
      echo: 0.25,
      pan: 0.15,
      notes: `${bars(16, ".")} | C5 - - - F5 - - E5 | D5 - - - G5 - - F5 | E5 - - G5 - - C6 B5 | A5 - E5 .
            | F5 - - G5 A5 - - C6 | B5 - - A5 G5 - - D5 | E5 - - G#5 - - B5 - | G#5 - E5 - B4 - . .`,
    },
    ...band(PURSUIT_CHANGES, "0 . 0 0 1 . 0 0 0 . 0 0 1 . 0 0", "4 2 3 4 2 3 4 3", "x x x x"),
  ],
};

// biome-ignore format: one section a line
const HIGH_AIR_CHANGES: Changes = [
  "Dm", "G", "Dm", "G", "F", "C", "G", "Am",
  "Dm", "G", "Dm", "G", "F", "C", "Am", "Dm",
  "F", "C", "G", "Dm", "F", "C", "G", "Am",
];
const CLIMB = "D5 - - - A5 - - - | B5 - - A5 G5 - D5 E5 | F5 - - E5 D5 - A4 C5 | B4 - - - D5 - . .";

/** Long notes over a running figure, in D Dorian. */
const HIGH_AIR: Tune = {
  beatsPerMinute: 132,
  beatsPerBar: 4,
  tracks: [
    {
      instrument: BRASS,
      echo: 0.35,
      notes: `${CLIMB} | C5 - - F5 A5 - - F5 | G5 - - E5 C5 - - E5 | D5 - - G5 B5 - A5 G5 | E5 - - .
            | ${CLIMB} | A4 - C5 F5 A5 - - B5 | C6 - - B5 G5 - - E5 | A5 - - G5 E5 - C5 E5 | D5 - - . | ${bars(8, ".")}`,
    },
    {
      instrument: BELL,
      echo: 0.5,
      pan: 0.25,
      notes: `${bars(16, ".")} | A5 . . F5 . . C6 . | G5 . . E5 . . C5 . | D5 . . G5 . . B5 . | A5 F5
            | A5 . . C6 . . F6 . | E6 . . C6 . . G5 . | B5 . . D6 . . B5 G5 | A5 . E5 C5`,
    },
    ...band(HIGH_AIR_CHANGES, "0 . 1 0 . 1 0 1", "2 3 4 2 3 4 2 3 4 2 3 4 2 3 4 3", "x . . x . . x ."),
  ],
};

/** The stages take these in turn. */
export const FLIGHT_TUNES: readonly Tune[] = [SORTIE, PURSUIT, HIGH_AIR];

// biome-ignore format: one section a line
const BOSS_CHANGES: Changes = [
  "Am", "Bb", "Am", "Bb", "Am", "Bb", "Dm", "E",
  "Dm", "Am", "Bb", "F", "Dm", "Bb", "E", "E",
];

/** A minor, menaced from a semitone above. */
export const BOSS_TUNE: Tune = {
  beatsPerMinute: 168,
  beatsPerBar: 4,
  tracks: [
    {
      instrument: BRASS,
      echo: 0.2,
      notes: `A4+E5 . . A4+E5 . . C5 A4 | Bb4+F5 - - - D5 - Bb4 . | A4+E5 . . A4+E5 . . G5 E5 | F5 - E5 D5 Bb4 - . .
            | E5+A5 . . E5+A5 . . C6 A5 | F5+Bb5 - - - F5 - D5 . | A5 - G5 F5 D5 - E5 F5 | E5 . E5 . G#5 - B5 .
            | A5 - - F5 - - D5 - | E5 - - C5 - - A4 - | D5 - - F5 - - Bb5 - | A5 - - - C6 - Bb5 A5
            | D6 - - A5 - - F5 - | Bb5 - - F5 - - D5 F5 | E5 F5 E5 D5 B4 C5 B4 A4 | G#4 . B4 . E5 E5 . .`,
    },
    ...band(BOSS_CHANGES, "0 0 1 0 0 1 0 1", "4 3 2 4 3 2 4 2", "x . x o x . x o"),
  ],
};

const ENDING_CHANGES: Changes = ["C", "G", "Am", "F", "Dm", "G", "C", "C"];

/** The first stage's call, slow, on the way home. */
export const ENDING_TUNE: Tune = {
  beatsPerMinute: 100,
  beatsPerBar: 4,
  tracks: [
    {
      instrument: BRASS,
      echo: 0.4,
      notes: `${CALL} | A5 - - F5 D5 - F5 A5 | B5 - - G5 D5 - A5 B5 | C6 | .`,
    },
    { instrument: BELL, echo: 0.5, pan: 0.3, notes: `${bars(6, ".")} | . . E5 G5 C6 . E6 . | G6 E6 C6 .` },
    { instrument: louder(PAD, 1.3), notes: follow(ENDING_CHANGES, "2+3+4") },
    { instrument: PLUCK, echo: 0.3, pan: -0.4, notes: follow(ENDING_CHANGES, "1 2 3 4 3 2 3 4") },
    { instrument: BASS, notes: follow(ENDING_CHANGES, "0 1") },
  ],
};

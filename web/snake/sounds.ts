import type { SpecialKind } from "../../engine/index.ts";
import type { Effect, EffectPart } from "../shell/audio/effect.ts";
import type { Instrument } from "../shell/audio/instrument.ts";
import { BASS, BELL, louder, MARIMBA, PAD, PLUCK } from "../shell/audio/instruments.ts";
import type { Tune } from "../shell/audio/tune.ts";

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

const bars = (count: number, notes: string): string => Array(count).fill(notes).join("|");
const accompaniment = (part: "pad" | "pluck" | "bass"): string => CHANGES.map((name) => CHORDS[name][part]).join("|");

/** In F major, with a light swing. */
export const SNAKE_TUNE: Tune = {
  beatsPerMinute: 104,
  beatsPerBar: 4,
  swing: 0.07,
  tracks: [
    { instrument: MARIMBA, echo: 0.25, pan: 0.1, notes: `${THEME} | ${ANSWER} | ${bars(16, ".")}` },
    { instrument: FLUTE, echo: 0.3, pan: 0.15, notes: `${bars(16, ".")} | ${SONG} | ${bars(8, ".")}` },
    { instrument: BELL, echo: 0.55, pan: 0.3, notes: `${bars(24, ".")} | ${CLEARING}` },
    { instrument: PLUCK, echo: 0.2, pan: -0.4, notes: accompaniment("pluck") },
    { instrument: PAD, notes: accompaniment("pad") },
    { instrument: BASS, notes: accompaniment("bass") },
    { instrument: KICK, notes: `${bars(24, "x . . . x . . o")} | ${bars(6, ".")} | o o | o . o o` },
    {
      instrument: WOODBLOCK,
      pan: -0.25,
      notes: `${bars(8, ".")} | ${bars(8, ". x . x | . . x . . o x .")} | ${bars(8, ".")}`,
    },
    { instrument: SHAKER, pan: 0.4, notes: "o x o x o x o x | o x o x o x . x" },
  ],
};

const TICK: Instrument = [{ wave: "sine", level: 0.12, attack: 0.002, decay: 0.04, slide: [5, 0.012] }];
const GULP: Instrument = [
  { wave: "sine", level: 0.45, decay: 0.22, slide: [-12, 0.05] },
  { wave: "noise", level: 0.35, decay: 0.07, hertz: 1800, slide: [-10, 0.04] },
];
const THUD: Instrument = [
  { wave: "sine", level: 0.6, decay: 1, hertz: 44, slide: [24, 0.16] },
  { wave: "noise", level: 1.2, decay: 0.5, hertz: 180, slide: [36, 0.2] },
];
const GROAN: Instrument = [
  { wave: "sawtooth", level: 0.17, attack: 0.015, sustain: true, decay: 0.4, slide: [2, 0.15], lowpass: [1500, 300] },
];
const ZAP: Instrument = [{ wave: "sawtooth", level: 0.16, decay: 0.16, slide: [-7, 0.04], lowpass: [5000, 1500] }];
const YAWN: Instrument = [
  { wave: "triangle", level: 0.24, attack: 0.03, sustain: true, decay: 0.3, slide: [4, 0.22], lowpass: [1400, 400] },
];
const SNIP: Instrument = [{ wave: "noise", level: 0.6, attack: 0.002, decay: 0.06, hertz: 5200, slide: [-7, 0.03] }];
const SWOOP: Instrument = [{ wave: "sine", level: 0.28, attack: 0.01, decay: 0.3, slide: [-12, 0.09] }];
const DIVE: Instrument = [{ wave: "sine", level: 0.28, attack: 0.01, decay: 0.3, slide: [12, 0.09] }];
/** Two voices a little apart, which beat against each other. */
const WAIL: Instrument = [1, 1.012].map((ratio) => {
  return { wave: "sine", level: 0.1, attack: 0.08, sustain: true, decay: 0.6, ratio, slide: [-3, 0.18] };
});
const QUEASE: Instrument = [1, 1.04].map((ratio) => {
  return { wave: "square", level: 0.07, sustain: true, decay: 0.2, ratio, slide: [2, 0.1], lowpass: [1100, 350] };
});
const WHOOSH: Instrument = [{ wave: "noise", level: 0.4, attack: 0.04, decay: 0.25, hertz: 2400, slide: [-24, 0.16] }];
const PUFF: Instrument = [{ wave: "noise", level: 0.22, attack: 0.015, decay: 0.2, hertz: 700, slide: [14, 0.12] }];
const KNOCK: Instrument = [
  { wave: "sine", level: 0.35, attack: 0.002, decay: 0.2, slide: [10, 0.03] },
  { wave: "noise", level: 0.35, attack: 0.002, decay: 0.08, hertz: 500 },
];

const part = (instrument: Instrument, notes: string): EffectPart => ({ instrument, notes });

type Cue =
  "start" | "turn" | "eat" | "die" | "win" | "fall" | "warp" | "expire" | "build" | "wait" | "return" | "timeUp";

export const SNAKE_SOUNDS: Record<Cue | SpecialKind, Effect> = {
  start: { seconds: 0.24, parts: [{ instrument: louder(MARIMBA, 1.2), notes: "F4 A4 C5 F5" }] },
  turn: { seconds: 0.04, parts: [{ instrument: TICK, notes: "C5" }] },
  // Only the key's own note, so that any step of the major pentatonic scale keeps it in tune.
  eat: {
    seconds: 0.1,
    parts: [
      { instrument: GULP, notes: "F4 ." },
      { instrument: louder(MARIMBA, 1.4), notes: ". F5" },
    ],
  },
  die: {
    seconds: 0.9,
    parts: [
      { instrument: THUD, notes: "x" },
      { instrument: GROAN, notes: ". A3 F3 D3 - -" },
    ],
  },
  win: {
    seconds: 0.75,
    parts: [
      { instrument: louder(MARIMBA, 1.2), notes: "F4 A4 C5 F5 . C5 | D5 F5 G5 A5 . G5 | F5" },
      { instrument: BELL, notes: ". | . | A5+C6+F6" },
      { instrument: louder(BASS, 1.3), notes: "F2 | Bb2 C3 | F2" },
    ],
  },
  gold: { seconds: 0.3, parts: [part(GULP, "F4"), part(BELL, ". F5 A5 C6 F6")] },
  fast: { seconds: 0.26, parts: [part(GULP, "F4"), part(ZAP, "F4 A4 C5 F5 A5 C6")] },
  slow: { seconds: 0.7, parts: [part(GULP, "F4"), part(YAWN, "C5 A4 - F4 - -")] },
  shrink: { seconds: 0.3, parts: [part(SNIP, "x . x ."), part(MARIMBA, "F5 A5 C6 .")] },
  flip: { seconds: 0.24, parts: [part(SWOOP, "C6 ."), part(DIVE, ". F4")] },
  ghost: { seconds: 0.6, parts: [part(GULP, "F4"), part(WAIL, "A5 D6 - A5")] },
  poison: { seconds: 0.55, parts: [part(GULP, "F3"), part(QUEASE, ". Bb3 A3 E3 -")] },
  /** A rival's death, which must not be taken for one's own. */
  fall: { seconds: 0.2, cooldown: 0.12, parts: [part(KNOCK, "F3"), part(PUFF, "x"), part(MARIMBA, ". C5 F4")] },
  warp: { seconds: 0.14, cooldown: 0.1, parts: [part(WHOOSH, "x"), part(louder(SWOOP, 0.6), "F5 C6")] },
  expire: { seconds: 0.1, cooldown: 0.2, parts: [part(PUFF, "x"), part(louder(DIVE, 0.25), "C5")] },
  // The rests are the stone's fall.
  build: { seconds: 0.32, parts: [part(KNOCK, ". . . C3")] },
  wait: { seconds: 0.1, parts: [part(louder(KNOCK, 0.4), "F3")] },
  return: { seconds: 0.24, parts: [part(louder(SWOOP, 0.6), "F4"), part(MARIMBA, ". A4 C5 F5")] },
  timeUp: { seconds: 0.6, parts: [part(louder(BELL, 1.2), "C6 C6 F5+A5"), part(BASS, ". . F2")] },
};

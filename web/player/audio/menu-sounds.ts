import { BASS, BELL, louder, MARIMBA, PAD, PLUCK } from "./instruments.ts";
import type { Effect, Tune } from "./score.ts";

/** A slow waltz in F major. */
export const HOME_TUNE: Tune = {
  beatsPerMinute: 66,
  beatsPerBar: 3,
  tracks: [
    {
      instrument: BELL,
      echo: 0.45,
      pan: 0.15,
      notes: `C5 . . A4 C5 G5 | F5 . D5 | E5 . . C5 A4 C5 | D5 . .  | C5 . . A4 C5 G5 | A5 . F5 | D5 . . F5 D5 Bb4 | G4 . .
            | . A4 D5         | E5 . C5 | D5 . . F5 G5 A5 | F5 C5 . | Bb4 . . D5 F5 G5 | F5 . D5 | E5 . . D5 C5 G4 | .`,
    },
    {
      instrument: louder(PLUCK, 0.6),
      echo: 0.4,
      pan: -0.35,
      notes: `. C4 F4 A4 . . | . D4 F4 Bb4 . F4 | . C4 E4 A4 . . | . D4 F4 Bb4 F4 D4
            | . C4 F4 A4 . . | . D4 F4 A4 . F4  | . D4 G4 Bb4 . . | . C4 E4 . E4 C4
            | . D4 F4 . F4 . | . C4 E4 A4 . E4  | . D4 F4 Bb4 . . | . C4 F4 A4 F4 C4
            | . D4 G4 . G4 . | . D4 F4 Bb4 . F4 | . C4 E4 G4 . .  | . G3 C4 E4 G4 .`,
    },
    {
      instrument: PAD,
      notes: `A3+C4+F4 | Bb3+D4+F4 | A3+C4+E4  | Bb3+D4+F4 | A3+C4+F4  | A3+D4+F4  | Bb3+D4+G4 | G3+C4+E4
            | A3+D4+F4 | A3+C4+E4  | Bb3+D4+F4 | A3+C4+F4  | Bb3+D4+G4 | Bb3+D4+F4 | G3+C4+E4  | -`,
    },
    { instrument: BASS, notes: "F2 | Bb2 | A2 | Bb2 | F2 | D2 | G2 | C3 | D3 | A2 | Bb2 | F2 | G2 | Bb2 | C3 | C2" },
  ],
};

const MALLET = louder(MARIMBA, 1.3);

export const MENU_SOUNDS: Record<"select" | "pause" | "resume" | "best", Effect> = {
  select: {
    seconds: 0.1,
    parts: [{ instrument: [{ wave: "triangle", level: 0.6, decay: 0.32, slide: [-5, 0.02] }], notes: "C5" }],
  },
  pause: { seconds: 0.16, parts: [{ instrument: MALLET, notes: "C5 F4" }] },
  resume: { seconds: 0.16, parts: [{ instrument: MALLET, notes: "F4 C5" }] },
  best: { seconds: 0.5, parts: [{ instrument: louder(BELL, 1.2), notes: "C5 F5 A5 G5 . C6+F5" }] },
};

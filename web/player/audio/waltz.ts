import { BASS, BELL, louder, PAD, PLUCK } from "./instruments.ts";
import type { Tune } from "./score.ts";

/** A slow waltz in F major. */
export const WALTZ: Tune = {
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

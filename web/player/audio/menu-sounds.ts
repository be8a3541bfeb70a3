import { BELL, louder, MARIMBA } from "./instruments.ts";
import type { Effect, Music } from "./score.ts";

export const HOME_TUNE: Music = async () => (await import("./waltz.ts")).WALTZ;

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

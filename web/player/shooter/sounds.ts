// The shooter's sounds, and which goes with which moment.

import type { ShooterEvent, ShooterGame } from "../../engine/index.ts";
import { BASS, BELL, louder, MARIMBA } from "../audio/instruments.ts";
import type { Mixer } from "../audio/mixer.ts";
import type { Effect, Instrument, Tune } from "../audio/score.ts";
import type { GameSounds } from "../definition.ts";
import { BOSS_TUNE, BRASS, ENDING_TUNE, FLIGHT_TUNES } from "./music.ts";

const HORN = louder(BRASS, 1.9);
const GUN: Instrument = [{ wave: "triangle", level: 0.07, attack: 0.002, decay: 0.08, hertz: 520, slide: [19, 0.04] }];
const POP: Instrument = [{ wave: "sine", level: 0.08, decay: 0.12, hertz: 240, slide: [12, 0.05] }];
const CLANK: Instrument = [{ wave: "noise", level: 0.25, attack: 0.002, decay: 0.05, hertz: 1500, slide: [12, 0.02] }];
const FIZZ: Instrument = [{ wave: "noise", level: 0.16, decay: 0.1, hertz: 3000, slide: [-12, 0.05] }];
const GLINT: Instrument = [{ wave: "sine", level: 0.06, attack: 0.002, decay: 0.12, slide: [-7, 0.02] }];
const BURST: Instrument = [
  { wave: "sine", level: 0.22, decay: 0.35, hertz: 55, slide: [19, 0.09] },
  { wave: "noise", level: 0.7, decay: 0.45, hertz: 300, slide: [32, 0.18] },
];
/** A crack, a body that a phone's speaker can carry, and a long rumble. */
const BLAST: Instrument = [
  { wave: "noise", level: 0.6, decay: 0.25, hertz: 1400, slide: [12, 0.1] },
  { wave: "noise", level: 1.5, decay: 1.8, hertz: 140, slide: [36, 0.6] },
  { wave: "sine", level: 0.55, decay: 1.4, hertz: 38, slide: [24, 0.25] },
];
const RUSH: Instrument = [{ wave: "noise", level: 0.6, attack: 0.1, decay: 1.6, hertz: 4000, slide: [-40, 0.7] }];
const FALL: Instrument = [
  { wave: "sawtooth", level: 0.16, sustain: true, decay: 0.4, slide: [24, 0.7], lowpass: [2600, 300] },
];
const SIREN: Instrument = [
  { wave: "sawtooth", level: 0.13, attack: 0.05, sustain: true, decay: 0.2, slide: [-7, 0.25], lowpass: [2200, 1200] },
];

type SoundName =
  | "start"
  | "shot"
  | "enemy-shot"
  | "hit"
  | "downed"
  | "cancelled"
  | "grazed"
  | "picked"
  | "bombed"
  | "shield-lost"
  | "life-lost"
  | "phase-ended"
  | "boss-downed"
  | "stage-cleared"
  | "continued"
  | "warning";

/** What happens many times a second is faint and waits out a cooldown, so that it never crowds out an explosion. */
export const SHOOTER_SOUNDS: Record<SoundName, Effect> = {
  start: { seconds: 0.5, parts: [{ instrument: HORN, notes: "G4 C5 E5 G5+C5 - -" }] },
  shot: { seconds: 0.04, cooldown: 0.09, parts: [{ instrument: GUN, notes: "x" }] },
  "enemy-shot": { seconds: 0.05, cooldown: 0.16, parts: [{ instrument: POP, notes: "x" }] },
  hit: { seconds: 0.03, cooldown: 0.09, parts: [{ instrument: CLANK, notes: "x" }] },
  cancelled: { seconds: 0.05, cooldown: 0.1, parts: [{ instrument: FIZZ, notes: "x" }] },
  grazed: { seconds: 0.04, cooldown: 0.1, parts: [{ instrument: GLINT, notes: "E7" }] },
  downed: { seconds: 0.2, cooldown: 0.08, parts: [{ instrument: BURST, notes: "x" }] },
  picked: { seconds: 0.22, parts: [{ instrument: louder(MARIMBA, 1.2), notes: "C5 E5 G5 C6" }] },
  bombed: {
    seconds: 0.5,
    parts: [
      { instrument: RUSH, notes: "x" },
      { instrument: BLAST, notes: "x o" },
    ],
  },
  "shield-lost": {
    seconds: 0.25,
    parts: [
      { instrument: BURST, notes: "x" },
      { instrument: louder(BELL, 1.2), notes: "E6 B5 F5 B4" },
    ],
  },
  "life-lost": {
    seconds: 0.7,
    parts: [
      { instrument: BLAST, notes: "x" },
      { instrument: FALL, notes: "A2" },
    ],
  },
  "phase-ended": {
    seconds: 0.4,
    parts: [
      { instrument: BURST, notes: "x o x" },
      { instrument: BLAST, notes: ". . o" },
    ],
  },
  "boss-downed": {
    seconds: 0.9,
    parts: [
      { instrument: BURST, notes: ". x . o x . x o | ." },
      { instrument: BLAST, notes: "x | x . o" },
    ],
  },
  "stage-cleared": {
    seconds: 0.8,
    parts: [
      { instrument: HORN, notes: "G4 C5 E5 G5 - E5 | F5 - A5 G5 - B5 | E5+C6" },
      { instrument: BELL, notes: ". | . | G5+C6+E6" },
      { instrument: louder(BASS, 1.3), notes: "C3 | F2 G2 | C2" },
    ],
  },
  continued: { seconds: 0.6, parts: [{ instrument: HORN, notes: "E4 A4 C5 E5 A5+E5 - - -" }] },
  warning: { seconds: 0.75, cooldown: 2, parts: [{ instrument: SIREN, notes: Array(3).fill("A4+Bb4 - .").join("|") }] },
};

const WIDEST_PAN = 0.6;

function tuneOf({ act, stage, boss }: ShooterGame): Tune {
  if (act === "ending") return ENDING_TUNE;
  return act === "warning" || boss ? BOSS_TUNE : FLIGHT_TUNES[(stage - 1) % FLIGHT_TUNES.length];
}

export function createShooterSounds(game: ShooterGame, mixer: Mixer): GameSounds<ShooterEvent> {
  return {
    get music() {
      return tuneOf(game);
    },
    started: () => mixer.play(SHOOTER_SOUNDS.start),
    afterTick(events) {
      const middle = game.width / 2;
      for (const { type, x } of events) mixer.play(SHOOTER_SOUNDS[type], { pan: (x / middle - 1) * WIDEST_PAN });
      if (game.act === "warning" && game.actTicks === 1) mixer.play(SHOOTER_SOUNDS.warning);
      mixer.playMusic(tuneOf(game));
    },
  };
}

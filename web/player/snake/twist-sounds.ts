// The twists' sounds. They are heard with Snake's own, and are in the same key.

import type { Point, SnakeEvent, SnakeGame } from "../../engine/index.ts";
import { piecesOnBoard } from "../../engine/snake/survey-twists.ts";
import { isSame } from "../../paint/snake/directions.ts";
import { BELL, louder, MARIMBA } from "../audio/instruments.ts";
import type { Mixer } from "../audio/mixer.ts";
import type { Effect, Instrument } from "../audio/score.ts";

const BOING: Instrument = [{ wave: "triangle", level: 0.3, attack: 0.01, decay: 0.22, slide: [-14, 0.08] }];
const PLUNGE: Instrument = [{ wave: "sine", level: 0.34, attack: 0.01, decay: 0.25, slide: [19, 0.11] }];
const FLAP: Instrument = [{ wave: "noise", level: 0.3, attack: 0.008, decay: 0.05, hertz: 1100, slide: [6, 0.04] }];
/** Overtones that are out of tune with each other, as a struck plate's are. */
const CLANG: Instrument = [1, 2.76, 5.4].map((ratio) => {
  return { wave: "sine", level: 0.17 / ratio ** 0.5, attack: 0.002, decay: 0.7 / ratio ** 0.5, ratio };
});
const CLICK: Instrument = [{ wave: "noise", level: 0.5, attack: 0.002, decay: 0.03, hertz: 3400 }];
const SCRAPE: Instrument = [
  { wave: "noise", level: 0.5, attack: 0.02, decay: 0.14, hertz: 420, slide: [-5, 0.1] },
  { wave: "triangle", level: 0.2, decay: 0.1, hertz: 110 },
];
const SNAP: Instrument = [{ wave: "noise", level: 0.7, attack: 0.002, decay: 0.09, hertz: 1300, slide: [9, 0.05] }];
const GRIND: Instrument = [{ wave: "noise", level: 0.7, attack: 0.05, decay: 0.4, hertz: 170, slide: [7, 0.3] }];
const GLOW: Instrument = [{ wave: "sine", level: 0.09, attack: 0.07, decay: 0.8 }];
const HUM: Instrument = [{ wave: "triangle", level: 0.07, attack: 0.01, decay: 0.22, lowpass: [1800, 600] }];

function effect(seconds: number, ...parts: (readonly [Instrument, string])[]): Effect {
  return { seconds, parts: parts.map(([instrument, notes]) => ({ instrument, notes })) };
}

export const TWIST_SOUNDS = {
  flip: effect(0.3, [BOING, ". C5 F4 C6"]),
  tunnel: effect(0.3, [PLUNGE, "F3 . ."], [BOING, ". . F5"]),
  flutter: effect(0.3, [FLAP, "x o x o x o"]),
  clang: effect(0.2, [CLANG, "C6 . A5"]),
  unlock: effect(0.6, [louder(CLANG, 0.5), "F6 . . . . ."], [CLICK, ". . x o . ."], [BELL, ". . . A5 C6 F6"]),
  push: effect(0.1, [SCRAPE, "x"]),
  deliver: effect(0.32, [SNAP, ". o . ."], [MARIMBA, ". F5 A5 C6"]),
  splinter: effect(0.24, [SNAP, "x o x o"], [MARIMBA, "D4 . A3 ."]),
  petrify: effect(0.3, [GRIND, ". x"]),
  crumble: { ...effect(0.36, [louder(SNAP, 0.4), "x o o x o o"], [louder(GRIND, 0.6), "x"]), cooldown: 0.3 },
  brighten: effect(0.36, [GLOW, "F5 C6 F6"]),
  dim: effect(0.2, [louder(GLOW, 0.7), "D4 C4"]),
  trail: effect(0.1, [HUM, "F3"]),
} satisfies Record<string, Effect>;

const PENTATONIC = [0, 2, 4, 7, 9];
/** A trail's tune is a run of this many notes, which starts a note higher each time that the score grows by a share. */
const RUN = { notes: 4, highestStart: 11 };

function trailSemitones(score: number): number {
  const note = Math.min(RUN.highestStart, Math.floor(Math.sqrt(score / 2))) + (score % RUN.notes);
  return 12 * Math.floor(note / PENTATONIC.length) + PENTATONIC[note % PENTATONIC.length];
}

export class TwistSounds {
  readonly #game: SnakeGame;
  // These are as the last tick left them.
  #shielded: readonly Point[] = [];
  #light = 0;
  #score = 0;

  constructor(game: SnakeGame) {
    this.#game = game;
  }

  effectsOf(event: SnakeEvent): Effect[] {
    const { flying, statues, dark } = this.#game.options;
    const { type } = event;
    const meetsShields = (type === "ate" || type === "died") && this.#shielded.some((apple) => isSame(apple, event));
    const heard: Partial<Record<keyof typeof TWIST_SOUNDS, boolean>> = {
      flip: type === "flipped",
      tunnel: type === "tunnelled",
      flutter: type === "ate" && event.kind === "apple" && flying,
      clang: meetsShields,
      unlock: type === "unlocked",
      push: type === "pushed",
      deliver: type === "delivered",
      splinter: type === "broke",
      petrify: type === "ate" && statues,
      crumble: type === "crumbled",
      brighten: type === "ate" && dark,
    };
    return Object.entries(TWIST_SOUNDS).flatMap(([name, sound]) => (heard[name as keyof typeof heard] ? [sound] : []));
  }

  /** Comes after the tick's events, and plays what has none: the listener's light and trail. */
  afterTick(mixer: Mixer, listener: number | undefined): void {
    const game = this.#game;
    if (game.options.shields) this.#shielded = piecesOnBoard(game).filter(({ shields }) => shields.length > 0);
    if (listener === undefined) return;
    const { light = 0, score } = game.snakes[listener];
    if (light < this.#light) mixer.play(TWIST_SOUNDS.dim);
    if (game.options.trail && score > this.#score) mixer.play(TWIST_SOUNDS.trail, { semitones: trailSemitones(score) });
    [this.#light, this.#score] = [light, score];
  }
}

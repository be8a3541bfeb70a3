// Snake's sounds, and which goes with which moment.

import type { Point, SnakeEvent, SnakeGame, SpecialKind } from "../../engine/index.ts";
import { clamp } from "../../paint/motion.ts";
import { hasTwist } from "../../paint/snake/art.ts";
import { isHuge } from "../../paint/snake/camera.ts";
import type { WorldName } from "../../paint/snake/looks/world.ts";
import { BASS, BELL, louder, MARIMBA } from "../audio/instruments.ts";
import type { Mixer } from "../audio/mixer.ts";
import type { Effect, EffectPart, Instrument, Music } from "../audio/score.ts";
import type { GameSounds } from "../definition.ts";
import { TUNES } from "./tunes/index.ts";
import type { TwistSounds } from "./twist-sounds.ts";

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

/** Foods eaten in quick succession climb this scale, in semitones. */
const STREAK_SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19];
const STREAK_TICKS = 18;
const WIDEST_PAN = 0.5;
/** Events that no person caused are heard within this many cells of the first snake's head, and at most this loud. */
const EARSHOT = 14;
const OTHERS_VOLUME = 0.55;
/** These have no snake. Where only people play, they are the people's doing. */
const WORKS: readonly SnakeEvent["type"][] = ["built", "broke", "crumbled"];

export class SnakeSounds implements GameSounds<SnakeEvent> {
  readonly #game: SnakeGame;
  readonly #mixer: Mixer;
  readonly #across: (at: Point) => number;
  readonly #world: () => WorldName;
  #people: number;
  #first: number;
  #twists: TwistSounds | undefined;
  /** By person. */
  readonly #streaks: { length: number; tick: number }[] = [];
  readonly #waitedAt: number[] = [];

  /** So many snakes, from the `first` on, are played by the `people` at this page. `across` is the painter's. */
  constructor(
    game: SnakeGame,
    mixer: Mixer,
    people = 1,
    first = 0,
    across = ({ x }: Point): number => (x + 0.5) / game.width,
    world = (): WorldName => "garden",
  ) {
    this.#world = world;
    this.#across = across;
    this.#game = game;
    this.#mixer = mixer;
    this.#people = people;
    this.#first = first;
    // As with all sound, the game goes on if it does not load.
    if (hasTwist(game)) this.#loadTwists().catch(console.warn);
  }

  get music(): Music {
    return TUNES[this.#world()];
  }

  async #loadTwists(): Promise<void> {
    this.#twists = new (await import("./twist-sounds.ts")).TwistSounds(this.#game);
  }

  /** Hears the game as this snake's player would. */
  follow(snake: number): void {
    this.#first = snake;
    this.#people = 1;
  }

  started(): void {
    this.#mixer.play(SNAKE_SOUNDS.start);
  }

  turned(): void {
    this.#mixer.play(SNAKE_SOUNDS.turn);
  }

  jump(): void {
    this.#streaks.length = this.#waitedAt.length = 0;
  }

  afterTick(events: readonly SnakeEvent[]): void {
    // People's first, since the mixer drops a sound that has only just been played.
    for (const event of events) if (this.#concernsPeople(event)) this.#sound(event, true, 1);
    const { head } = this.#game.snakes[this.#first];
    for (const event of events) {
      const nearness = 1 - Math.hypot(event.x - head.x, event.y - head.y) / EARSHOT;
      if (nearness > 0 && !this.#concernsPeople(event)) this.#sound(event, false, OTHERS_VOLUME * Math.sqrt(nearness));
    }
    this.#twists?.afterTick(this.#mixer, this.#people > 0 ? this.#first : undefined);
  }

  #concernsPeople(event: SnakeEvent): boolean {
    if (event.snake !== undefined && event.snake >= this.#first && event.snake < this.#first + this.#people)
      return true;
    if (event.type === "ate") return !isHuge(this.#game) && (event.kind === "fast" || event.kind === "slow");
    return event.type === "time-up" || (WORKS.includes(event.type) && this.#game.snakes.length <= this.#people);
  }

  #sound(event: SnakeEvent, ours: boolean, volume: number): void {
    const effect = this.#effectOf(event, ours);
    const semitones = ours && event.type === "ate" && event.kind === "apple" ? this.#climb(event.snake) : 0;
    const pan = event.type === "time-up" ? 0 : this.#panOf(event);
    if (effect) this.#mixer.play(effect, { pan, semitones, volume });
    for (const twist of this.#twists?.effectsOf(event) ?? []) this.#mixer.play(twist, { pan, volume });
  }

  #effectOf(event: SnakeEvent, ours: boolean): Effect | undefined {
    switch (event.type) {
      case "ate":
        return SNAKE_SOUNDS[event.kind === "apple" || event.kind === "key" ? "eat" : event.kind];
      case "died":
        return ours ? SNAKE_SOUNDS.die : SNAKE_SOUNDS.fall;
      case "won":
        return ours ? SNAKE_SOUNDS.win : undefined;
      case "waited":
        return ours && this.#beginsToWait(event.snake) ? SNAKE_SOUNDS.wait : undefined;
      case "warped":
        return SNAKE_SOUNDS.warp;
      case "returned":
        return SNAKE_SOUNDS.return;
      case "expired":
        return SNAKE_SOUNDS.expire;
      case "built":
        return SNAKE_SOUNDS.build;
      case "time-up":
        return SNAKE_SOUNDS.timeUp;
      default:
        return undefined;
    }
  }

  /** On a huge board the camera follows the first of these snakes, so that is the middle. */
  #panOf(at: Point): number {
    const { snakes } = this.#game;
    const side = isHuge(this.#game) ? (at.x - snakes[this.#first].head.x) / EARSHOT : this.#across(at) * 2 - 1;
    return clamp(side, -1, 1) * WIDEST_PAN;
  }

  #beginsToWait(person: number): boolean {
    const begins = this.#waitedAt[person] !== this.#game.tick - 1;
    this.#waitedAt[person] = this.#game.tick;
    return begins;
  }

  #climb(person: number): number {
    const { tick } = this.#game;
    const last = this.#streaks[person];
    const length = last && tick - last.tick <= STREAK_TICKS ? last.length + 1 : 0;
    this.#streaks[person] = { length, tick };
    return STREAK_SCALE[Math.min(length, STREAK_SCALE.length - 1)];
  }
}

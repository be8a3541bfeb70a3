import type { EnemyKind } from "../../engine/shooter/names.ts";
import type { ShooterEvent } from "../../engine/shooter/types.ts";
import { clamp, idleTime, shake, spring, TURN } from "../motion.ts";
import { type Burst, Particles } from "../particles.ts";
import { COLOURS } from "./art/tones.ts";
import type { Brush } from "./brush.ts";
import type { ShooterPainterConfig } from "./config.ts";
import { Fire } from "./fire.ts";
import { FIELD } from "./layout.ts";

const { cream, gold, shield } = COLOURS;

const WRECKS: Record<EnemyKind, readonly [size: number, paint: string]> = {
  plane: [16, "#5d7385"],
  scout: [13, "#f96a48"],
  diver: [14, "#d3dfe4"],
  weaver: [15, "#a5d94e"],
  turret: [18, "#f96a48"],
  gunship: [26, "#58a6f0"],
  spinner: [21, "#8f93f2"],
  carrier: [21, "#6fe0b4"],
  boss: [30, "#d3dfe4"],
};

const HIT: Burst = { shape: "sparkle", colours: [cream, gold], count: 1, reach: 13, size: 4, lifeMs: 200 };
const GRAZE: Burst = { shape: "sparkle", colours: [cream, shield], count: 3, reach: 22, size: 4.5, lifeMs: 320 };
const CANCEL: Burst = { shape: "sparkle", colours: [gold], count: 1, reach: 5, size: 8, lifeMs: 380 };
const GLITTER: Burst = { shape: "sparkle", colours: [gold, cream], count: 10, reach: 42, size: 7, lifeMs: 560 };
const SHARDS: Burst = { ...GLITTER, colours: [shield, cream], count: 16, reach: 66 };

/** How long a beaten boss burns before its last blast. */
export const BOSS_DEATH_MS = 1300;
const BOMB_MS = 850;
const NOTE_MS = 800;
const MOST_NOTES = 14;

interface Note {
  readonly words: string;
  readonly x: number;
  readonly y: number;
  readonly colour: string;
  readonly atMs: number;
}

/** All that an event leaves behind for a moment. */
export class Effects {
  readonly fire: Fire;
  readonly #sparks: Particles;
  readonly #config: ShooterPainterConfig;
  readonly #plain: boolean;
  #notes: Note[] = [];
  #blows: { readonly size: number; readonly atMs: number }[] = [];
  #bomb = { x: 0, y: 0, atMs: -Infinity };
  #ms = 0;

  /** `plain` leaves out the words and the shaking, for `original`. */
  constructor(config: ShooterPainterConfig, plain: boolean) {
    this.fire = new Fire(config.preferences);
    this.#sparks = new Particles(config.preferences);
    this.#config = config;
    this.#plain = plain;
  }

  /** How far the picture is thrown, in the field's pixels. */
  get jolt(): { x: number; y: number } {
    const jolt = { x: 0, y: 0 };
    for (const { size, atMs } of this.#blows) {
      if (atMs > this.#ms) continue;
      const { x, y } = shake(this.#ms - atMs, this.#config.preferences);
      [jolt.x, jolt.y] = [clamp(jolt.x + x * size, -9, 9), clamp(jolt.y + y * size, -9, 9)];
    }
    return jolt;
  }

  react(event: ShooterEvent): void {
    const { x, y } = event;
    switch (event.type) {
      case "hit":
        this.#sparks.burst(HIT, x, y);
        break;
      case "grazed":
        this.#sparks.burst(GRAZE, x, y);
        break;
      case "cancelled":
        this.#sparks.burst(CANCEL, x, y);
        break;
      case "downed":
        this.#blast(x, y, ...WRECKS[event.kind]);
        if (event.score > 0) this.#note(this.#config.words.number(event.score), x, y, cream);
        break;
      case "picked":
        this.#sparks.burst(GLITTER, x, y);
        this.#ring(x, y, 44, gold);
        this.#note(this.#config.words.shooterHud.pickups[event.kind], x, y - 18, gold);
        break;
      case "bombed":
        // One wave at a time, so that bombs in a row cannot strobe.
        if (this.#ms - this.#bomb.atMs > BOMB_MS / 2) this.#bomb = { x, y, atMs: this.#ms };
        this.#blow(7);
        break;
      case "shield-lost":
        this.#sparks.burst(SHARDS, x, y);
        this.#ring(x, y, 80, shield);
        this.#blow(4);
        break;
      case "life-lost":
        this.#blast(x, y, 28, gold);
        this.#ring(x, y, 130, gold);
        this.#blow(6);
        break;
      case "phase-ended":
        for (const n of [-1, 1, 0]) this.#blast(x + n * 36, y - Math.abs(n) * 8, 26, cream, 110 * (n + 1));
        this.#ring(x, y, 220, cream);
        break;
      case "boss-downed":
        this.#wreckBoss(x, y);
        break;
    }
  }

  paint(brush: Brush, ms: number, zoom: number): void {
    const { context } = brush;
    this.#ms += ms;
    this.#blows = this.#blows.filter(({ atMs }) => this.#ms - atMs < 600);
    this.#notes = this.#notes.filter(({ atMs }) => this.#ms - atMs < NOTE_MS);
    this.#paintBomb(context);
    this.fire.paint(context, ms);
    this.#sparks.paint(context, ms);
    for (const { words, x, y, colour, atMs } of this.#notes) {
      const age = (this.#ms - atMs) / NOTE_MS;
      context.save();
      context.globalAlpha = clamp((1 - age) * 4);
      context.translate(
        clamp(x, 40 * zoom, FIELD.width - 40 * zoom),
        Math.max(30, y - 12) - spring(idleTime(age, this.#config.preferences)) * 16,
      );
      context.scale(zoom, zoom);
      brush.write(words, 0, 0, { size: 12, colour });
      context.restore();
    }
  }

  #paintBomb(context: CanvasRenderingContext2D): void {
    const { x, y, atMs } = this.#bomb;
    const age = (this.#ms - atMs) / BOMB_MS;
    if (age >= 1) return;
    const radius = this.#config.preferences.reducedMotion ? 150 : 30 + 720 * (1 - (1 - age) ** 2);
    context.globalAlpha = 1 - age;
    context.fillStyle = "#ffe9a81c";
    context.beginPath();
    context.arc(x, y, radius, 0, TURN);
    context.fill();
    for (const [share, width, colour] of [
      [0.95, 26, "#ffc83d24"],
      [1, 6, cream],
    ] as const) {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.beginPath();
      context.arc(x, y, radius * share, 0, TURN);
      context.stroke();
    }
    context.globalAlpha = 1;
  }

  #wreckBoss(x: number, y: number): void {
    for (let n = 0; n < 10; n++) {
      const [across, down] = [Math.cos(n * 2.4) * 54, Math.sin(n * 2.4) * 30];
      this.#blast(x + across, y + down, 19 + (n % 3) * 3, cream, (n / 10) * BOSS_DEATH_MS);
    }
    for (const side of [-1, 1]) this.fire.explode(x + side * 50, y, 38, gold, BOSS_DEATH_MS);
    this.#blast(x, y, 56, gold, BOSS_DEATH_MS);
    this.#ring(x, y, 340, gold, BOSS_DEATH_MS);
    this.#sparks.burst({ ...GLITTER, count: 36, reach: 240, size: 11, lifeMs: 1400 }, x, y, BOSS_DEATH_MS);
  }

  #blast(x: number, y: number, size: number, paint: string, delayMs = 0): void {
    this.fire.explode(x, y, size, paint, delayMs);
    this.#ring(x, y, size * 2.8, cream, delayMs);
    if (size > 20) this.#blow(size / 10, delayMs);
  }

  #ring(x: number, y: number, size: number, colour: string, delayMs = 0): void {
    const ring: Burst = { shape: "ring", colours: [colour], count: 1, reach: 0, size, lifeMs: 340 + size * 2 };
    this.#sparks.burst(ring, x, y, delayMs);
  }

  #blow(size: number, delayMs = 0): void {
    if (!this.#plain && this.#blows.length < 16) this.#blows.push({ size, atMs: this.#ms + delayMs });
  }

  #note(words: string, x: number, y: number, colour: string): void {
    if (this.#plain) return;
    // The newest takes the place of any that it would overprint.
    const apart = this.#notes.filter((note) => Math.abs(note.x - x) > 44 || Math.abs(note.y - y) > 26);
    this.#notes = [...apart.slice(1 - MOST_NOTES), { words, x, y, colour, atMs: this.#ms }];
  }
}

// What events leave behind for a moment: explosions, sparks, pop-up words and screen shake.

import type { EnemyKind } from "../../engine/shooter/names.ts";
import type { ShooterEvent } from "../../engine/shooter/types.ts";
import { clamp, idleTime, lerp, SHAKE_MS, shake, spring, TURN } from "../motion.ts";
import type { Preferences } from "../painter.ts";
import { type Burst, type Particle, Particles, ring, sparkles } from "../particles.ts";
import { blend, circle, disc, placed, type Rgb } from "../shapes.ts";
import type { Context } from "../surface.ts";
import { COLOURS } from "./art.ts";
import type { ShooterPainterConfig } from "./config.ts";
import type { Graphics } from "./graphics.ts";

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

const SPARKS: Partial<Record<ShooterEvent["type"], Burst>> = {
  hit: sparkles([gold], 1, 13, 2.5, 160),
  grazed: sparkles([cream, shield], 3, 22, 4.5, 320),
  cancelled: sparkles([gold], 1, 5, 6, 380),
  picked: sparkles([gold, cream], 10, 42, 7, 560),
  "shield-lost": sparkles([shield, cream], 16, 66, 7, 560),
};
const BOSS_GLITTER = sparkles([gold, cream], 36, 240, 11, 1400);

/** How long a beaten boss burns before its last blast. */
export const BOSS_DEATH_MS = 1300;
const BOMB_MS = 850;
const POP_UP_MS = 800;
const MOST_POP_UPS = 14;

interface PopUp {
  readonly words: string;
  readonly x: number;
  readonly y: number;
  readonly colour: string;
  readonly atMs: number;
}

export class Effects {
  readonly explosions: Explosions;
  readonly #sparks: Particles;
  readonly #config: ShooterPainterConfig;
  readonly #original: boolean;
  #popUps: PopUp[] = [];
  #shakes: { readonly size: number; readonly atMs: number }[] = [];
  #bomb = { x: 0, y: 0, atMs: -Infinity };
  #ms = 0;

  /** The `original` mode has no pop-up words and no shake. */
  constructor(config: ShooterPainterConfig, original: boolean) {
    this.explosions = new Explosions(config.preferences);
    this.#sparks = new Particles(config.preferences);
    this.#config = config;
    this.#original = original;
  }

  /** In the field's pixels. */
  get shakeOffset(): { x: number; y: number } {
    let [x, y] = [0, 0];
    for (const { size, atMs } of this.#shakes) {
      const offset = shake(this.#ms - atMs, this.#config.preferences);
      [x, y] = [clamp(x + offset.x * size, -9, 9), clamp(y + offset.y * size, -9, 9)];
    }
    return { x, y };
  }

  react(event: ShooterEvent): void {
    const { x, y } = event;
    const sparks = SPARKS[event.type];
    if (sparks) this.#sparks.burst(sparks, x, y);
    switch (event.type) {
      case "downed":
        this.#blast(x, y, ...WRECKS[event.kind]);
        if (event.score > 0) this.#popUp(this.#config.words.number(event.score), x, y, cream);
        break;
      case "picked":
        this.#ring(x, y, 44, gold);
        this.#popUp(this.#config.words.shooterHud.pickups[event.kind], x, y - 18, gold);
        break;
      case "bombed":
        // One wave at a time, so that bombs in a row cannot strobe.
        if (this.#ms - this.#bomb.atMs > BOMB_MS / 2) this.#bomb = { x, y, atMs: this.#ms };
        this.#shake(7);
        break;
      case "shield-lost":
        this.#ring(x, y, 80, shield);
        this.#shake(4);
        break;
      case "life-lost":
        this.#blast(x, y, 28, gold);
        this.#ring(x, y, 130, gold);
        this.#shake(6);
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

  paint(graphics: Graphics, ms: number, zoom: number): void {
    const { context, field } = graphics;
    this.#ms += ms;
    this.#shakes = this.#shakes.filter(({ atMs }) => this.#ms - atMs < SHAKE_MS);
    this.#popUps = this.#popUps.filter(({ atMs }) => this.#ms - atMs < POP_UP_MS);
    this.#paintBomb(context);
    this.explosions.paint(context, ms);
    this.#sparks.paint(context, ms);
    for (const { words, x, y, colour, atMs } of this.#popUps) {
      const age = (this.#ms - atMs) / POP_UP_MS;
      const risen = spring(idleTime(age, this.#config.preferences)) * 16;
      placed(context, clamp(x, 40 * zoom, field.width - 40 * zoom), Math.max(30, y - 12) - risen, zoom, 0, () => {
        context.globalAlpha = clamp((1 - age) * 4);
        graphics.drawText(words, 0, 0, { size: 12, colour });
      });
    }
  }

  #paintBomb(context: Context): void {
    const { x, y, atMs } = this.#bomb;
    const age = (this.#ms - atMs) / BOMB_MS;
    if (age >= 1) return;
    const radius = this.#config.preferences.reducedMotion ? 150 : 30 + 720 * (1 - (1 - age) ** 2);
    context.globalAlpha = 1 - age;
    // The wave passes over every point, so all but its thin edge is too faint to count as a flash.
    disc(context, "#ffe9a812", x, y, radius);
    circle(context, "#ffc83d12", 26, x, y, radius * 0.95);
    circle(context, cream, 4, x, y, radius);
    context.globalAlpha = 1;
  }

  #wreckBoss(x: number, y: number): void {
    for (let n = 0; n < 10; n++) {
      const [across, down] = [Math.cos(n * 2.4) * 54, Math.sin(n * 2.4) * 30];
      this.#blast(x + across, y + down, 19 + (n % 3) * 3, cream, (n / 10) * BOSS_DEATH_MS);
    }
    for (const side of [-1, 1]) this.explosions.explode(x + side * 50, y, 38, gold, BOSS_DEATH_MS);
    this.#blast(x, y, 56, gold, BOSS_DEATH_MS);
    this.#ring(x, y, 340, gold, BOSS_DEATH_MS);
    this.#sparks.burst(BOSS_GLITTER, x, y, BOSS_DEATH_MS);
  }

  #blast(x: number, y: number, size: number, paint: string, delayMs = 0): void {
    this.explosions.explode(x, y, size, paint, delayMs);
    this.#ring(x, y, size * 2.8, cream, delayMs);
    if (size > 20) this.#shake(size / 10, delayMs);
  }

  #ring(x: number, y: number, size: number, colour: string, delayMs = 0): void {
    this.#sparks.burst(ring(colour, size, 340 + size * 2), x, y, delayMs);
  }

  #shake(size: number, delayMs = 0): void {
    if (!this.#original && this.#shakes.length < 16) this.#shakes.push({ size, atMs: this.#ms + delayMs });
  }

  #popUp(words: string, x: number, y: number, colour: string): void {
    if (this.#original) return;
    // The newest takes the place of any that it would overprint.
    const apart = this.#popUps.filter((popUp) => Math.abs(popUp.x - x) > 44 || Math.abs(popUp.y - y) > 26);
    this.#popUps = [...apart.slice(1 - MOST_POP_UPS), { words, x, y, colour, atMs: this.#ms }];
  }
}

const MOST_PIECES = 420;
/** A flame cools through these. */
const HEAT: readonly Rgb[] = [
  [255, 250, 225],
  [255, 214, 92],
  [255, 150, 44],
  [226, 88, 40],
  [84, 60, 58],
];
const STEPS = 24;
const FLAME = Array.from({ length: STEPS }, (_, step) => {
  const place = (step / STEPS) * (HEAT.length - 1);
  return blend(HEAT[Math.floor(place)], HEAT[Math.floor(place) + 1], place % 1);
});

type Piece = Particle<"smoke" | "debris" | "flame">;

/** Flames, smoke and wreckage. Decoration only, so it uses `Math.random`. */
export class Explosions {
  readonly #preferences: Preferences;
  #pieces: Piece[] = [];

  constructor(preferences: Preferences) {
    this.#preferences = preferences;
  }

  /** `size` is about the radius of what blew up, and `colour` that of its paint. */
  explode(x: number, y: number, size: number, colour: string, delayMs = 0): void {
    const emit = (shape: Piece["shape"], count: number, reach: number, bulk: number, lifeMs: number): void => {
      for (let n = 0; n < count; n++) {
        const angle = ((n + Math.random()) / count) * TURN;
        const distance = reach * lerp(0.45, 1, Math.random());
        const [dx, dy] = [Math.cos(angle) * distance, Math.sin(angle) * distance];
        const varied = { size: bulk * lerp(0.6, 1, Math.random()), lifeMs: lifeMs * lerp(0.7, 1, Math.random()) };
        this.#add({ shape, x, y, dx, dy, ...varied, colour: n % 3 ? colour : "#2b3944", ageMs: -delayMs });
      }
    };
    const slow = 0.75 + size / 50;
    if (!this.#preferences.reducedMotion) {
      emit("smoke", 5, size * 1.5, size * 0.8, 850 * slow);
      emit("debris", 7, size * 3.6, 2.4 + size * 0.1, 720 * slow);
      emit("flame", 7, size * 1.25, size * 0.72, 430 * slow);
    }
    emit("flame", 1, 0, size * 1.2, 300 * slow);
  }

  /** One lick of flame and its smoke, left behind by something that burns as it flies. */
  smoulder(x: number, y: number, size: number): void {
    if (this.#preferences.reducedMotion) return;
    const puff = { x, y, dx: (Math.random() - 0.5) * 14, colour: "", ageMs: 0 };
    this.#add({ ...puff, shape: "smoke", dy: -size * 9, size: size * 1.4, lifeMs: 650 });
    this.#add({ ...puff, shape: "flame", dy: -size * 3, size, lifeMs: 300 });
  }

  paint(context: Context, ms: number): void {
    for (const piece of this.#pieces) piece.ageMs += ms;
    this.#pieces = this.#pieces.filter(({ ageMs, lifeMs }) => ageMs < lifeMs);
    for (const layer of ["smoke", "debris", "flame"]) {
      for (const piece of this.#pieces) if (piece.shape === layer && piece.ageMs >= 0) paintPiece(context, piece);
      context.globalAlpha = 1;
    }
  }

  #add(piece: Piece): void {
    if (this.#pieces.length < MOST_PIECES) this.#pieces.push(piece);
  }
}

function paintPiece(context: Context, piece: Piece): void {
  const { shape, dx, dy, size, ageMs, lifeMs, colour } = piece;
  const age = ageMs / lifeMs;
  const flown = 1 - (1 - age) ** 3;
  const [x, y] = [piece.x + dx * flown, piece.y + dy * flown];
  if (shape === "smoke") {
    context.globalAlpha = 0.42 * (1 - age);
    disc(context, "#3a4048", x, y + age * 14, size * (0.4 + flown * 0.7));
  } else if (shape === "flame") {
    const radius = size * Math.min(0.5 + age * 4, 1) * (1 - age ** 2.5);
    const step = Math.floor(age * STEPS);
    disc(context, FLAME[Math.min(STEPS - 1, step + 4)], x, y, radius);
    disc(context, FLAME[Math.max(0, step - 3)], x - dx * 0.1 * flown, y - dy * 0.1 * flown, radius * 0.66);
  } else {
    const [spin, reach] = [dx + age * dy * 0.25, size * (1 - age ** 3)];
    context.fillStyle = colour;
    context.beginPath();
    for (const corner of [0, 2.3, 3.6]) {
      context.lineTo(x + Math.cos(spin + corner) * reach, y + age * age * 26 + Math.sin(spin + corner) * reach);
    }
    context.fill();
  }
}

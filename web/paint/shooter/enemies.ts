import type { Point } from "../../engine/point.ts";
import type { BossName, EnemyKind } from "../../engine/shooter/names.ts";
import type { Boss, Enemy } from "../../engine/shooter/types.ts";
import { approachAngle, clamp } from "../motion.ts";
import { paintBoss, woundsOf } from "./bosses.ts";
import { BOSS_DEATH_MS, type Explosions } from "./effects.ts";
import type { Graphics } from "./graphics.ts";
import {
  CARRIER,
  DIVER,
  EXHAUST,
  GUN,
  GUNSHIP,
  PLANE,
  PROPELLER,
  SCOUT,
  SPINNER_BLADES,
  SPINNER_HUB,
  TURRET_BASES,
  WEAVER,
} from "./sprites.ts";

const SMOKE_EVERY_MS = 70;
/** The half-width from which an enemy is large. */
const LARGE = 15;

/** An enemy as it is drawn. */
interface EnemySprite {
  enemy: Enemy;
  x: number;
  y: number;
  /** The angle of its nose or gun, from straight down. */
  angle: number;
  boss?: { readonly name: BossName; readonly phase: number };
}

function angleOf(dx: number, dy: number): number {
  return Math.atan2(-dx, dy);
}

function headingOf({ enemy: { kind, dx, dy }, x, y }: EnemySprite, ship: Point): number {
  const speed = Math.hypot(dx, dy);
  if (kind === "turret" || (kind === "diver" && speed < 1.2)) return angleOf(ship.x - x, ship.y - y);
  // The heavy ones only lean into a turn.
  if (kind === "boss" || kind === "gunship" || kind === "spinner") return clamp(-dx * 0.05, -0.14, 0.14);
  return speed > 0.05 ? angleOf(dx, dy) : 0;
}

function paintAircraft(graphics: Graphics, kind: EnemyKind, seconds: number): void {
  const propeller = (x: number, y: number, size: number): void =>
    graphics.drawSprite(PROPELLER, x, y, { size, squeeze: 0.8 + 0.2 * Math.sin(seconds * 52) });
  const exhaust = (x: number, y: number): void =>
    graphics.drawSprite(EXHAUST, x, y, { size: 0.7 + 0.1 * Math.sin(seconds * 47) });
  switch (kind) {
    case "plane":
    case "scout":
      graphics.drawSprite(kind === "plane" ? PLANE : SCOUT);
      propeller(0, kind === "plane" ? 17 : 14, 0.8);
      break;
    case "diver":
      for (const x of [-3.5, 3.5]) exhaust(x, -16);
      graphics.drawSprite(DIVER);
      break;
    case "weaver":
      graphics.drawSprite(WEAVER, 0, 0, { squeeze: 0.92 + 0.08 * Math.sin(seconds * 7) });
      propeller(0, -13, 0.7);
      break;
    case "gunship":
    case "carrier":
      graphics.drawSprite(kind === "gunship" ? GUNSHIP : CARRIER);
      for (const side of [-1, 1]) propeller(side * (kind === "gunship" ? 15 : 17), kind === "gunship" ? 15 : 11, 0.8);
      break;
    case "spinner":
      graphics.drawSprite(SPINNER_BLADES, 0, 0, { angle: seconds * 3 });
      graphics.drawSprite(SPINNER_HUB);
      break;
  }
}

/** The enemies: where each is between ticks, and which way it faces. */
export class Enemies {
  #sprites = new Map<number, EnemySprite>();
  #wreck: { readonly sprite: EnemySprite; readonly atMs: number } | undefined;
  #ship: Point = { x: 0, y: 0 };
  #ms = 0;

  /** Keeps the beaten boss in the air while it blows up. */
  wreckBoss(): void {
    const sprite = [...this.#sprites.values()].find(({ boss }) => boss);
    if (sprite) this.#wreck = { sprite, atMs: this.#ms };
  }

  advance(enemies: Enemy[], boss: Boss | undefined, ship: Point, ms: number, progress: number): void {
    const known = this.#sprites;
    this.#ms += ms;
    this.#ship = ship;
    this.#sprites = new Map();
    for (const enemy of enemies) {
      const [x, y] = [enemy.x - enemy.dx * (1 - progress), enemy.y - enemy.dy * (1 - progress)];
      const sprite: EnemySprite = { enemy, x, y, angle: 0, boss: enemy.id === boss?.id ? boss : undefined };
      const heading = headingOf(sprite, ship);
      sprite.angle = approachAngle(known.get(enemy.id)?.angle ?? heading, heading, ms, sprite.boss ? 260 : 60);
      this.#sprites.set(enemy.id, sprite);
    }
    if (!this.#wreck) return;
    const { sprite, atMs } = this.#wreck;
    sprite.angle += ms / 6000;
    if (this.#ms - atMs > BOSS_DEATH_MS + 80) this.#wreck = undefined;
    else this.#sprites.set(sprite.enemy.id, sprite);
  }

  /** Badly damaged enemies trail fire. */
  smoulder(explosions: Explosions, ms: number): void {
    if (this.#ms % SMOKE_EVERY_MS >= ms) return;
    for (const { enemy, boss, x, y } of this.#sprites.values()) {
      if (boss)
        for (const [across, down] of woundsOf(boss.name, boss.phase)) explosions.smoulder(x + across, y + down, 5);
      else if (enemy.health < 0.5 && enemy.halfWidth >= LARGE) explosions.smoulder(x + 5, y - 4, 3.5);
    }
  }

  paintTurrets(graphics: Graphics, stage: number): void {
    for (const { enemy, x, y, angle } of this.#sprites.values()) {
      if (enemy.kind !== "turret") continue;
      graphics.drawAt(x, y, 0, flashOf(enemy), () => {
        graphics.drawSprite(TURRET_BASES[stage - 1]);
        graphics.drawSprite(GUN, 0, 0, { angle });
      });
    }
  }

  paintShadows(graphics: Graphics): void {
    for (const sprite of this.#flying())
      graphics.drawShadow(sprite.x, sprite.y, sprite.angle, () => this.#paintEnemy(graphics, sprite));
  }

  paintFlying(graphics: Graphics): void {
    for (const sprite of this.#flying()) {
      graphics.drawAt(sprite.x, sprite.y, sprite.angle, flashOf(sprite.enemy), () =>
        this.#paintEnemy(graphics, sprite),
      );
    }
  }

  #flying(): EnemySprite[] {
    return [...this.#sprites.values()].filter(({ enemy }) => enemy.kind !== "turret");
  }

  #paintEnemy(graphics: Graphics, { enemy, boss, x, y, angle }: EnemySprite): void {
    const seconds = this.#ms / 1000;
    const aimFrom = (across: number, down: number): number =>
      angleOf(this.#ship.x - x - across, this.#ship.y - y - down) - angle;
    if (boss) paintBoss(graphics, boss.name, { phase: boss.phase, seconds, aimFrom });
    else paintAircraft(graphics, enemy.kind, seconds + enemy.id);
  }
}

/** A hit's glow lasts over a third of a second, so that constant fire cannot make it strobe. */
function flashOf({ kind, halfWidth, ticksSinceHit }: Enemy): number {
  const strength = kind === "boss" ? 0.13 : halfWidth >= LARGE ? 0.3 : 0.45;
  return strength * clamp((24 - ticksSinceHit) / 8);
}

import type { Point } from "../../engine/point.ts";
import type { BossName, EnemyKind } from "../../engine/shooter/names.ts";
import type { Boss, Enemy } from "../../engine/shooter/types.ts";
import { approachAngle, clamp } from "../motion.ts";
import * as art from "./art/enemies.ts";
import { SCOUT } from "./art/fighters.ts";
import { paintBoss, woundsOf } from "./bosses/index.ts";
import type { Brush } from "./brush.ts";
import { BOSS_DEATH_MS } from "./effects.ts";
import type { Fire } from "./fire.ts";

const SMOKE_EVERY_MS = 70;
/** The half-width from which an enemy is large. */
const LARGE = 15;

/** An enemy as it is drawn. */
interface Craft {
  enemy: Enemy;
  x: number;
  y: number;
  /** Of its nose or its gun, from straight down. */
  angle: number;
  boss?: { readonly name: BossName; readonly phase: number };
}

function angleOf(dx: number, dy: number): number {
  return Math.atan2(-dx, dy);
}

function headingOf({ enemy: { kind, dx, dy }, x, y }: Craft, ship: Point): number {
  const speed = Math.hypot(dx, dy);
  if (kind === "turret" || (kind === "diver" && speed < 1.2)) return angleOf(ship.x - x, ship.y - y);
  // The heavy ones only lean into a turn.
  if (kind === "boss" || kind === "gunship" || kind === "spinner") return clamp(-dx * 0.05, -0.14, 0.14);
  return speed > 0.05 ? angleOf(dx, dy) : 0;
}

function paintAircraft(brush: Brush, kind: EnemyKind, seconds: number): void {
  const propeller = (x: number, y: number, size: number): void =>
    brush.stamp(art.PROPELLER, x, y, { size, squeeze: 0.8 + 0.2 * Math.sin(seconds * 52) });
  const exhaust = (x: number, y: number): void =>
    brush.stamp(art.EXHAUST, x, y, { size: 0.7 + 0.1 * Math.sin(seconds * 47) });
  switch (kind) {
    case "plane":
    case "scout":
      brush.stamp(kind === "plane" ? art.PLANE : SCOUT);
      propeller(0, kind === "plane" ? 17 : 14, 0.8);
      break;
    case "diver":
      for (const x of [-3.5, 3.5]) exhaust(x, -16);
      brush.stamp(art.DIVER);
      break;
    case "weaver":
      brush.stamp(art.WEAVER, 0, 0, { squeeze: 0.92 + 0.08 * Math.sin(seconds * 7) });
      propeller(0, -13, 0.7);
      break;
    case "gunship":
    case "carrier":
      brush.stamp(kind === "gunship" ? art.GUNSHIP : art.CARRIER);
      for (const side of [-1, 1]) propeller(side * (kind === "gunship" ? 15 : 17), kind === "gunship" ? 15 : 11, 0.8);
      break;
    case "spinner":
      brush.stamp(art.SPINNER_BLADES, 0, 0, { angle: seconds * 3 });
      brush.stamp(art.SPINNER_HUB);
      break;
  }
}

/** The enemies: where each is between ticks, and which way it faces. */
export class Fleet {
  #crafts = new Map<number, Craft>();
  #wreck: { readonly craft: Craft; readonly atMs: number } | undefined;
  #ship: Point = { x: 0, y: 0 };
  #ms = 0;

  /** Keeps the beaten boss in the air while it blows up. */
  wreckBoss(): void {
    const craft = [...this.#crafts.values()].find(({ boss }) => boss);
    if (craft) this.#wreck = { craft, atMs: this.#ms };
  }

  advance(enemies: Enemy[], boss: Boss | undefined, ship: Point, ms: number, progress: number): void {
    const known = this.#crafts;
    this.#ms += ms;
    this.#ship = ship;
    this.#crafts = new Map();
    for (const enemy of enemies) {
      const [x, y] = [enemy.x - enemy.dx * (1 - progress), enemy.y - enemy.dy * (1 - progress)];
      const craft: Craft = { enemy, x, y, angle: 0, boss: enemy.id === boss?.id ? boss : undefined };
      const heading = headingOf(craft, ship);
      craft.angle = approachAngle(known.get(enemy.id)?.angle ?? heading, heading, ms, craft.boss ? 260 : 60);
      this.#crafts.set(enemy.id, craft);
    }
    if (!this.#wreck) return;
    const { craft, atMs } = this.#wreck;
    craft.angle += ms / 6000;
    if (this.#ms - atMs > BOSS_DEATH_MS + 80) this.#wreck = undefined;
    else this.#crafts.set(craft.enemy.id, craft);
  }

  /** The badly hurt trail fire. */
  smoulder(fire: Fire, ms: number): void {
    if (this.#ms % SMOKE_EVERY_MS >= ms) return;
    for (const { enemy, boss, x, y } of this.#crafts.values()) {
      if (boss) for (const [across, down] of woundsOf(boss.name, boss.phase)) fire.smoulder(x + across, y + down, 5);
      else if (enemy.health < 0.5 && enemy.halfWidth >= LARGE) fire.smoulder(x + 5, y - 4, 3.5);
    }
  }

  paintTurrets(brush: Brush, stage: number): void {
    for (const { enemy, x, y, angle } of this.#crafts.values()) {
      if (enemy.kind !== "turret") continue;
      brush.place(x, y, 0, flashOf(enemy), () => {
        brush.stamp(art.TURRET_BASES[stage - 1]);
        brush.stamp(art.GUN, 0, 0, { angle });
      });
    }
  }

  paintShadows(brush: Brush): void {
    for (const craft of this.#flying()) brush.cast(craft.x, craft.y, craft.angle, () => this.#paintCraft(brush, craft));
  }

  paintFlying(brush: Brush): void {
    for (const craft of this.#flying()) {
      brush.place(craft.x, craft.y, craft.angle, flashOf(craft.enemy), () => this.#paintCraft(brush, craft));
    }
  }

  #flying(): Craft[] {
    return [...this.#crafts.values()].filter(({ enemy }) => enemy.kind !== "turret");
  }

  #paintCraft(brush: Brush, { enemy, boss, x, y, angle }: Craft): void {
    const seconds = this.#ms / 1000;
    const aimFrom = (across: number, down: number): number =>
      angleOf(this.#ship.x - x - across, this.#ship.y - y - down) - angle;
    if (boss) paintBoss(brush, boss.name, { phase: boss.phase, seconds, aimFrom });
    else paintAircraft(brush, enemy.kind, seconds + enemy.id);
  }
}

/** Hits come many times a second, so the glow outlasts a third of one: steady under fire, and never a strobe. */
function flashOf({ kind, halfWidth, ticksSinceHit }: Enemy): number {
  const strength = kind === "boss" ? 0.13 : halfWidth >= LARGE ? 0.3 : 0.45;
  return strength * clamp((24 - ticksSinceHit) / 8);
}

import type { Point } from "../../engine/point.ts";
import type { Boss, Enemy } from "../../engine/shooter/types.ts";
import { approachAngle, clamp } from "../motion.ts";
import { paintBoss, woundsOf } from "./bosses.ts";
import { BOSS_DEATH_MS, type Explosions } from "./effects.ts";
import type { Graphics } from "./graphics.ts";
import { GUN, paintAircraft, TURRET_BASES } from "./sprites.ts";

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
  boss?: Boss;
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
      if (boss) for (const wound of woundsOf(boss.name, boss.phase)) explosions.smoulder(x + wound.x, y + wound.y, 4);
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
      const { enemy, x, y, angle } = sprite;
      graphics.drawAt(x, y, angle, flashOf(enemy), () => this.#paintEnemy(graphics, sprite));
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

import type { Point } from "../../engine/point.ts";
import type { Player } from "../../engine/shooter/types.ts";
import { approach, clamp, idleTime, lerp } from "../motion.ts";
import type { Graphics } from "./graphics.ts";
import { HERO_BODY, HERO_WINGS } from "./poster-sprites.ts";
import { EXHAUST, HITBOX, MUZZLE, PROPELLER, SHIELD } from "./sprites.ts";

/** The guns glow for as long as they fire: a flash for each shot would strobe. */
const GLOW = { holdMs: 240, fadeMs: 120 };
/** A longer move in one tick is a respawn, and is not interpolated. */
const LONGEST_MOVE = 40;

/** The player's plane, and how it moves between ticks. */
export class Ship {
  at: Point;
  #player: Player;
  #before: Point;
  #ms = 0;
  #shotAtMs = -Infinity;
  #bank = 0;
  #focus = 0;
  #shield = 0;

  constructor(player: Player) {
    this.#player = this.#before = this.at = player;
  }

  follow(player: Player, shot: boolean): void {
    const flew = Math.hypot(player.x - this.#player.x, player.y - this.#player.y) < LONGEST_MOVE;
    this.#before = flew ? this.#player : player;
    this.#player = player;
    if (shot) this.#shotAtMs = this.#ms;
  }

  /** `lift` carries it up the field, away into the ending. */
  advance(ms: number, progress: number, lift: number): void {
    const [before, player] = [this.#before, this.#player];
    this.#ms += ms;
    this.at = { x: lerp(before.x, player.x, progress), y: lerp(before.y, player.y, progress) - lift };
    this.#bank = approach(this.#bank, clamp((player.x - before.x) / 3, -1, 1), ms, 55);
    this.#focus = approach(this.#focus, Number(player.focused), ms, 35);
    this.#shield = approach(this.#shield, Number(player.shield), ms, 60);
  }

  paintShadow(graphics: Graphics): void {
    graphics.drawShadow(this.at.x, this.at.y, this.#bank * 0.1, () => this.#paintPlane(graphics));
  }

  paint(graphics: Graphics, alpha = 1): void {
    const { x, y } = this.at;
    const { safeTicks } = this.#player;
    graphics.drawAt(x, y, this.#bank * 0.1, 0, () => {
      // Under three blinks a second, and never quite gone.
      graphics.context.globalAlpha = alpha * (0.7 + 0.3 * Math.cos(safeTicks * 0.3));
      this.#paintPlane(graphics);
      const glow = clamp(1 - (this.#ms - this.#shotAtMs - GLOW.holdMs) / GLOW.fadeMs);
      for (const side of [-1, 1]) graphics.drawSprite(MUZZLE, side * 9.5, -14, { size: 0.4 + glow / 4, alpha: glow });
    });
    if (this.#shield < 0.02) return;
    graphics.drawSprite(SHIELD, x, y, {
      angle: idleTime(this.#ms, graphics.config.preferences) / 500,
      size: 1.5 - this.#shield / 2,
      alpha: alpha * this.#shield,
    });
  }

  /** Painted over the bullets, so that it shows among them. */
  paintHitbox(graphics: Graphics): void {
    if (this.#focus > 0.02)
      graphics.drawSprite(HITBOX, this.at.x, this.at.y, { angle: this.#ms / 900, alpha: this.#focus });
  }

  #paintPlane(graphics: Graphics): void {
    const bank = this.#bank;
    const flutter = Math.sin(idleTime(this.#ms, graphics.config.preferences) / 70);
    const thrust = 0.62 + 0.08 * flutter + clamp((this.#before.y - this.#player.y) / 12, -0.15, 0.3);
    for (const side of [-1, 1]) graphics.drawSprite(EXHAUST, side * 5.5, 9, { size: thrust });
    graphics.drawSprite(HERO_WINGS, -bank, 0, { squeeze: 1 - Math.abs(bank) * 0.28, angle: bank * 0.09 });
    graphics.drawSprite(HERO_BODY, bank * 1.2, 0);
    graphics.drawSprite(PROPELLER, bank * 1.2, -17, { squeeze: 0.8 + 0.2 * flutter });
  }
}
